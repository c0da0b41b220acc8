//! Pop's solver: a beam search over bit planes, guided by a small network. See docs/solvers.md.

mod batch;
mod beam;
mod bits;
mod board;
mod cpu;
mod features;
mod judge;
mod layer;
mod memory;
mod network;
mod search;
#[cfg(test)]
mod tests;
mod timed;
mod unroll;

pub use search::{Search, clear_quickly};
pub use timed::solve_timed;

/// The parts that `examples/tune_pop` needs to train the networks. Not a stable interface.
#[doc(hidden)]
pub mod tuning {
    pub use super::bits::LARGE;
    pub use super::board::Board;
    pub use super::features::{Features, INPUTS, STAKES};
    pub use super::judge::{Judge, Taste};
    pub use super::network::{Dense, HIDDEN, Network, rectify};
}
