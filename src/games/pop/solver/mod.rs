//! Searching for a good line by seeded playouts.

use std::time::Duration;

use rand::RngExt;

use super::solution::play_out;
use super::{Scoring, Solution, groups, replay};
use crate::games::{Cell, Grid, Job, random};

const PLAYOUTS: u64 = 50;

/// A fixed amount of search.
pub struct Search {
    grid: Grid,
    scoring: Scoring,
    clearing: bool,
    found: Vec<Solution>,
    played: u64,
}

impl Search {
    pub fn new(grid: &Grid, scoring: Scoring) -> Self {
        Self { grid: grid.clone(), scoring, clearing: false, found: Vec::new(), played: 0 }
    }

    pub fn with_known(mut self, moves: &[Cell]) -> Self {
        self.found.extend(replay(&self.grid, self.scoring, moves));
        self
    }

    pub fn clearing(mut self) -> Self {
        self.clearing = true;
        self
    }
}

impl Job for Search {
    type Output = Solution;

    fn step(&mut self) -> Option<Solution> {
        self.found.push(playout(&self.grid, self.scoring, self.played));
        self.played += 1;
        if self.played < PLAYOUTS {
            return None;
        }
        self.found.drain(..).max_by_key(|line| (self.clearing && line.left == 0, line.score))
    }
}

pub fn solve_timed(
    grid: &Grid,
    scoring: Scoring,
    budget: Duration,
    mut elapsed: impl FnMut() -> Duration,
) -> Solution {
    let more = (1..).take_while(|_| elapsed() < budget / 2).map(|n| playout(grid, scoring, n));
    more.fold(playout(grid, scoring, 0), |a, b| if b.score > a.score { b } else { a })
}

pub(super) fn clear_quickly(grid: &Grid) -> Option<Vec<Cell>> {
    Some(playout(grid, Scoring::Levels, 0)).filter(|line| line.left == 0).map(|line| line.moves)
}

fn playout(grid: &Grid, scoring: Scoring, seed: u64) -> Solution {
    let mut random = random(seed);
    play_out(grid, scoring, |grid| {
        groups(grid).iter().map(|group| group[0]).max_by_key(|_| random.random::<u32>())
    })
}
