//! The moves of one position, the most promising first.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::super::Slide;
use super::super::board::{Board, Move};
use crate::games::Random;

/// An open board has thousands of moves and nearly any will do, so they are found in batches.
const BATCH: usize = 24;

pub struct Moves {
    /// The best is last.
    batch: Vec<Move>,
    /// The tiles whose partners are still to be found, counted round the end of the list.
    unscanned: std::ops::Range<usize>,
}

impl Moves {
    /// `first` must be legal. It comes up again in its own turn.
    pub fn new(board: &Board, first: Option<Move>, random: &mut Random) -> Self {
        if let Some(safe) = safe_move(board) {
            return Self { batch: vec![safe], unscanned: 0..0 };
        }
        let count = board.tiles().len();
        let start = random.random_range(0..count as u32) as usize;
        Self { batch: first.into_iter().collect(), unscanned: start..start + count }
    }

    pub fn none() -> Self {
        Self { batch: Vec::new(), unscanned: 0..0 }
    }

    pub fn next(&mut self, board: &Board, random: &mut Random, work: &mut u64) -> Option<Move> {
        if self.batch.is_empty() && !self.unscanned.is_empty() {
            self.find_batch(board, work);
            self.batch.shuffle(random);
        }
        self.batch.pop()
    }

    fn find_batch(&mut self, board: &Board, work: &mut u64) {
        let sights = board.sights();
        let mut tests = 0;
        while self.batch.len() < BATCH
            && let Some(next) = self.unscanned.next()
        {
            let a = next % sights.len();
            for b in board.later_twins(a) {
                tests += 1;
                if board.occupancy().joins(&sights[a], &sights[b]) {
                    self.batch.push(Move::new(a, b));
                }
            }
        }
        *work += tests / 8;
    }
}

/// While nothing slides, taking the last two tiles of a kind only makes room, so it cannot lose.
fn safe_move(board: &Board) -> Option<Move> {
    if board.slide() != Slide::None {
        return None;
    }
    let mut end = 0;
    board.tiles().chunk_by(|a, b| a.kind == b.kind).find_map(|twins| {
        end += twins.len();
        (twins.len() == 2).then(|| Move::new(end - 2, end - 1)).filter(|&mv| board.is_legal(mv))
    })
}
