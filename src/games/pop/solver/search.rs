//! A search with a fixed amount of work, in short steps: the hint and par.

use super::beam::{self, Pass};
use super::judge::{Judge, Taste};
use crate::games::pop::solution::finish_casually;
use crate::games::pop::{Scoring, Solution, replay};
use crate::games::{Cell, Grid, Job};

/// The work for a board of 100 tiles. It goes with the fourth power of the tiles, within bounds.
const WORK_FOR_100_TILES: u64 = 125_000;
const MIN_WORK: u64 = 2_000;
const MAX_WORK: u64 = WORK_FOR_100_TILES;
const WORK_PER_STEP: u64 = 100;
const AMBITION: f32 = 0.25;
/// What `clear_quickly` may spend for each tile.
const QUICK_WORK_PER_TILE: u64 = 20;

/// Finds a strong line to the end of the game, the same one on every platform.
///
/// ```
/// use bigtiles::games::pop::{Scoring, Search};
/// use bigtiles::games::{Grid, Job};
///
/// // Taking the 2s first brings all four 1s together.
/// let grid = Grid::try_from(vec![vec![1, 1, 2, 2, 1, 1]])?;
/// assert_eq!(Search::new(&grid, Scoring::Classic).finish().score, 20 + 80);
/// # Ok::<(), bigtiles::games::GridError>(())
/// ```
pub struct Search {
    grid: Grid,
    judge: Judge,
    work: u64,
    pass: Option<Box<dyn Pass>>,
    /// The known lines, then that of each pass.
    found: Vec<Solution>,
}

impl Search {
    pub fn new(grid: &Grid, scoring: Scoring) -> Self {
        let tiles = grid.tile_count() as u64;
        let work = (WORK_FOR_100_TILES * tiles.pow(4) / 100u64.pow(4)).clamp(MIN_WORK, MAX_WORK);
        let taste = Taste::Points { hoard: None, ambition: AMBITION };
        let judge = Judge { scoring, taste, clearing: false };
        Self { grid: grid.clone(), judge, work, pass: None, found: Vec::new() }
    }

    /// A line from this position that the answer must at least equal, and that it keeps on a tie.
    /// One that is illegal or stops short of the end is ignored.
    #[must_use]
    pub fn with_known(mut self, moves: &[Cell]) -> Self {
        self.found.extend(replay(&self.grid, self.judge.scoring, moves));
        self
    }

    /// Prefers any line that empties the board to every line that does not.
    #[must_use]
    pub fn clearing(mut self) -> Self {
        self.judge.clearing = true;
        self
    }

    /// After a pass: the answer, unless a second pass should try only to clear the board.
    fn conclude(&mut self, line: &[Cell], is_final: bool) -> Option<Solution> {
        self.found.push(finish_casually(&self.grid, self.judge.scoring, line));
        let merit = |line: &&Solution| (self.judge.clearing && line.left == 0, line.score);
        let best = self.found.iter().rev().max_by_key(merit)?;
        if is_final || !self.judge.clearing || best.left == 0 {
            return Some(best.clone());
        }
        self.judge.taste = Taste::Tidiness;
        None
    }
}

impl Job for Search {
    type Output = Solution;

    fn step(&mut self) -> Option<Solution> {
        let Some(pass) = &mut self.pass else {
            self.pass = beam::start(&self.grid, self.judge, self.work);
            return if self.pass.is_none() { self.conclude(&[], true) } else { None };
        };
        let pause = pass.work() + WORK_PER_STEP;
        while pass.advance(self.work.saturating_sub(pass.work())) {
            if pass.work() >= pause {
                return None;
            }
        }
        let is_final = pass.is_exhaustive() || matches!(self.judge.taste, Taste::Tidiness);
        let line = pass.line();
        self.pass = None;
        self.conclude(&line, is_final)
    }
}

/// A line that empties the board, if a very short search finds one. It needs no network,
/// so retuning does not change what a seed deals.
pub fn clear_quickly(grid: &Grid) -> Option<Vec<Cell>> {
    let judge = Judge { scoring: Scoring::Classic, taste: Taste::Tidiness, clearing: true };
    let work = QUICK_WORK_PER_TILE * grid.tile_count() as u64;
    let mut pass = beam::start(grid, judge, work)?;
    while pass.advance(work.saturating_sub(pass.work())) {}
    let solution = replay(grid, judge.scoring, &pass.line())?;
    (solution.left == 0).then_some(solution.moves)
}
