//! Sums: two columns of cards, joined by equal values.

mod counters;
mod deal;
mod fact;
mod game;
mod memory;

pub use counters::{Counter, Counters, FRAME};
pub use deal::{CARDS, Round};
pub use fact::{Fact, Range, Sign};
pub use game::{Card, Difficulty, Game, Setup, Side};
pub use memory::{Answer, Memory, Standing};
