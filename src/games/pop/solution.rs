//! A whole game, scored by the plain rules.

use serde::{Deserialize, Serialize};

use super::{Scoring, has_move, play};
use crate::games::{Cell, Grid};

/// A line of play from some position to the end of the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    /// The points of these moves and the end bonus.
    pub score: i32,
    /// Tiles still on the board at the end.
    pub left: usize,
    /// Each names a tile on the board as it stands at that move.
    pub moves: Vec<Cell>,
}

/// Scores a line. `None` if a move is illegal, or if a group is still there after the last.
pub fn replay(grid: &Grid, scoring: Scoring, moves: &[Cell]) -> Option<Solution> {
    let mut legal = moves.iter().copied();
    let mut end = None;
    let solution = play_out(grid, scoring, |grid| {
        end = Some(has_move(grid));
        legal.next()
    });
    (solution.moves.len() == moves.len() && end == Some(false)).then_some(solution)
}

/// Plays what `choose` picks until it picks nothing, or no group.
pub(super) fn play_out(
    grid: &Grid,
    scoring: Scoring,
    mut choose: impl FnMut(&Grid) -> Option<Cell>,
) -> Solution {
    let mut grid = grid.clone();
    let mut score = 0;
    let mut moves = Vec::new();
    while let Some(cell) = choose(&grid)
        && let Some(popped) = play(&mut grid, cell)
    {
        score += scoring.points(popped.tiles.len());
        moves.push(cell);
    }
    Solution { score: score + scoring.end_bonus(&grid), left: grid.tile_count(), moves }
}
