//! One player's Sums.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::require;
use crate::games::sums::{Game, Memory, Setup};
use crate::store::Document;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SumsSave {
    /// How the next game is dealt.
    pub setup: Setup,
    /// Until the first tap, the board points out a move.
    pub tapped: bool,
    pub table: Option<SumsTable>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SumsTable {
    pub game: Game,
    pub played: Duration,
}

impl SumsTable {
    pub fn new(setup: Setup, seed: u64, memory: Option<&Memory>) -> Self {
        Self { game: Game::new(setup, seed, memory), played: Duration::ZERO }
    }

    /// `None` in Practice.
    pub fn time_left(&self) -> Option<Duration> {
        Some(self.game.time_allowed()?.saturating_sub(self.played))
    }

    pub fn is_over(&self) -> bool {
        self.game.is_won() || self.time_left() == Some(Duration::ZERO)
    }

    /// No time passes between rounds, while there is nothing to tap.
    pub fn is_running(&self) -> bool {
        !self.is_over() && self.game.cards_left() > 0
    }

    pub fn has_progress(&self) -> bool {
        self.game.pairs_linked() > 0 && !self.is_over()
    }
}

impl Document for SumsSave {
    fn check(&self) -> Result<(), String> {
        require(self.table.iter().all(|table| table.game.is_possible()), "Sums game")
    }
}

impl Document for Memory {
    fn check(&self) -> Result<(), String> {
        require(self.is_possible(), "review")
    }
}
