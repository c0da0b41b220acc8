//! A whole game, scored by the plain rules.

use serde::{Deserialize, Serialize};

use super::{Scoring, groups, has_move, play};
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

impl Solution {
    fn ending_on(grid: &Grid, scoring: Scoring, points: i32, moves: Vec<Cell>) -> Self {
        Self { score: points + scoring.end_bonus(grid), left: grid.tile_count(), moves }
    }
}

/// Scores a line. `None` if a move is illegal, or if a group is still there after the last.
pub fn replay(grid: &Grid, scoring: Scoring, moves: &[Cell]) -> Option<Solution> {
    let mut grid = grid.clone();
    let mut score = 0;
    for &cell in moves {
        score += scoring.points(play(&mut grid, cell)?.tiles.len());
    }
    (!has_move(&grid)).then(|| Solution::ending_on(&grid, scoring, score, moves.to_vec()))
}

/// Plays these moves, and then the largest group each time until the game is over.
pub(super) fn finish_casually(grid: &Grid, scoring: Scoring, moves: &[Cell]) -> Solution {
    let mut moves = moves.iter().copied();
    play_out(grid, scoring, |grid| {
        moves.next().or_else(|| Some(groups(grid).into_iter().max_by_key(Vec::len)?[0]))
    })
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
    Solution::ending_on(&grid, scoring, score, moves)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::pop::reference::board;

    #[test]
    fn only_a_legal_line_to_the_end_has_a_score() {
        let grid = board("122113");
        let replay = |cols: &[u8]| {
            let moves: Vec<Cell> = cols.iter().map(|&col| Cell::new(0, col)).collect();
            replay(&grid, Scoring::Levels, &moves).map(|line| (line.score, line.left))
        };
        assert_eq!(replay(&[1, 0]), Some((20 + 45 + 1980, 1)));
        assert_eq!(replay(&[1]), None, "it stops short");
        assert_eq!(replay(&[0, 1, 0]), None, "it taps a lone tile");
        assert_eq!(replay(&[1, 0, 0]), None, "it goes on after the end");
    }
}
