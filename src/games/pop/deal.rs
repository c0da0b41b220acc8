//! New boards from a seed.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::rules::{LimitError, check_limits};
use super::solver::clear_quickly;
use crate::games::{Cell, Grid, Kind, Random, Size, random};

/// A board and one way to empty it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub grid: Grid,
    pub solution: Vec<Cell>,
}

/// A full board, fairly shuffled, with the colours as even as possible.
pub fn deal(size: Size, kinds: u8, seed: u64) -> Result<Grid, DealError> {
    check_request(size, kinds)?;
    Ok(shuffled(size, kinds, &mut random(seed)))
}

/// The first fair shuffle that a quick search can empty.
///
/// A board too small for two tiles of every colour gets fewer colours.
pub fn deal_clearable(size: Size, kinds: u8, seed: u64) -> Result<Deal, DealError> {
    check_request(size, kinds)?;
    let kinds = usize::from(kinds).min(size.area() / 2) as u8;
    if kinds == 0 {
        return Err(DealError::LoneTile);
    }
    let mut random = random(seed);
    loop {
        let grid = shuffled(size, kinds, &mut random);
        if let Some(solution) = clear_quickly(&grid) {
            return Ok(Deal { grid, solution });
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DealError {
    #[error(transparent)]
    Limit(#[from] LimitError),
    #[error("a Pop board needs at least one row and one column")]
    NoCells,
    #[error("a Pop board needs at least one colour")]
    NoKinds,
    #[error("a board of one tile cannot be cleared")]
    LoneTile,
}

fn check_request(size: Size, kinds: u8) -> Result<(), DealError> {
    check_limits(size, kinds)?;
    match (size.area(), kinds) {
        (0, _) => Err(DealError::NoCells),
        (_, 0) => Err(DealError::NoKinds),
        _ => Ok(()),
    }
}

fn shuffled(size: Size, kinds: u8, random: &mut Random) -> Grid {
    // Starting at any colour shares out the odd tiles fairly.
    let first = usize::from(random.random_range(0..kinds));
    let mut numbers: Vec<u8> = (1..=kinds).cycle().skip(first).take(size.area()).collect();
    numbers.shuffle(random);
    let mut grid = Grid::empty(size);
    for (cell, number) in size.cells().zip(numbers) {
        grid.set(cell, Kind::new(number));
    }
    grid
}
