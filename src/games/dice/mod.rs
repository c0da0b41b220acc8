//! Dice: a ring of squares, a few rolls a day, and a race round the same ring.

mod allowance;
pub mod race;
mod ring;

pub use allowance::Allowance;
pub use ring::{Die, Square};
