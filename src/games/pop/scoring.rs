//! What a group is worth, and what the tiles left at the end add or cost.

use serde::{Deserialize, Serialize};

use crate::games::Grid;

/// A group of n tiles is worth this times n² in Classic and Levels.
const POINTS_PER_SQUARE: i32 = 5;
const LEVELS_BONUS: i32 = 2000;
/// With m tiles left, the Levels bonus shrinks by this times m².
const LEVELS_LOSS_PER_SQUARE: i32 = 20;
const SAMEGAME_BONUS: i32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scoring {
    /// 5·n² a group.
    Classic,
    /// 5·n² a group, and max(0, 2000 − 20·m²) for m tiles left.
    Levels,
    /// (n − 2)² a group; 1000 for an empty board, or else −(k − 2)² for each colour with k left.
    SameGame,
}

impl Scoring {
    /// The points for popping a group of this many tiles; 0 for fewer than two.
    pub fn points(self, tiles: usize) -> i32 {
        let Curve { factor, free } = self.curve();
        if tiles < 2 { 0 } else { factor.saturating_mul(square(tiles - usize::from(free))) }
    }

    pub(super) fn curve(self) -> Curve {
        match self {
            Self::Classic | Self::Levels => Curve { factor: POINTS_PER_SQUARE, free: 0 },
            Self::SameGame => Curve { factor: 1, free: 2 },
        }
    }

    /// The end bonus for an empty board.
    pub(super) fn full_bonus(self) -> i32 {
        self.bonus_for(&[])
    }

    /// What is added to the score when the game ends on this board.
    pub fn end_bonus(self, grid: &Grid) -> i32 {
        let mut left = vec![0; usize::from(grid.highest_kind())];
        for (_, kind) in grid.tiles() {
            left[kind.index()] += 1;
        }
        self.bonus_for(&left)
    }

    /// The end bonus, from the number of tiles left of each colour.
    pub(super) fn bonus_for(self, left: &[usize]) -> i32 {
        let total = left.iter().sum();
        match self {
            Self::Classic => 0,
            Self::Levels => (LEVELS_BONUS - LEVELS_LOSS_PER_SQUARE * square(total)).max(0),
            Self::SameGame if total == 0 => SAMEGAME_BONUS,
            Self::SameGame => {
                -left.iter().filter(|&&k| k > 0).map(|k| square(k.abs_diff(2))).sum::<i32>()
            }
        }
    }
}

/// A group of n tiles is worth `factor` · (n − `free`)².
#[derive(Clone, Copy)]
pub(super) struct Curve {
    factor: i32,
    free: u8,
}

impl Curve {
    /// `Scoring::points` in a form that the solver can work out for many groups at once.
    #[inline(always)]
    pub(super) fn points(self, tiles: f32) -> f32 {
        let counted = if tiles < 2.0 { 0.0 } else { tiles - f32::from(self.free) };
        self.factor as f32 * counted * counted
    }
}

fn square(count: usize) -> i32 {
    i32::try_from(count.saturating_mul(count)).unwrap_or(i32::MAX)
}

#[cfg(test)]
mod tests {
    use crate::games::pop::reference::{SCORINGS, board};

    #[test]
    fn groups_score_by_their_size() {
        let points = |tiles| SCORINGS.map(|scoring| scoring.points(tiles));
        assert_eq!(points(1), [0, 0, 0]);
        assert_eq!(points(2), [20, 20, 0]);
        assert_eq!(points(7), [245, 245, 25]);
    }

    #[test]
    fn the_end_bonus_depends_on_what_is_left() {
        let bonus = |rows| SCORINGS.map(|scoring| scoring.end_bonus(&board(rows)));
        assert_eq!(bonus("000"), [0, 2000, 1000]);
        assert_eq!(bonus("300"), [0, 1980, -1]);
        assert_eq!(bonus("131313131"), [0, 380, -9 - 4]);
        assert_eq!(bonus("12121212121"), [0, 0, -16 - 9]);
    }

    #[test]
    fn names_are_lowercase() {
        assert_eq!(serde_json::to_string(&SCORINGS).unwrap(), r#"["classic","levels","samegame"]"#);
    }
}
