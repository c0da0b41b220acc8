//! The rules of the four games. Nothing here knows a screen, a clock, a file or a platform.

mod grid;
mod job;
mod seed;

pub use grid::{Cell, Grid, GridError, Kind, Shift, Size};
pub use job::Job;
pub use seed::{Random, random, random_stream};
