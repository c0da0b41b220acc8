//! The household's race.

use serde::{Deserialize, Serialize};

use super::{Creature, all_differ, require};
use crate::games::dice::race::Race;
use crate::store::Document;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RaceSave {
    pub table: Option<RaceTable>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RaceTable {
    pub race: Race,
    /// In turn order. `None` is the app.
    pub racers: Vec<Option<Creature>>,
    /// Its winner was shown, so the next visit starts a new race.
    pub seen: bool,
}

impl RaceTable {
    /// The app joins a player who would otherwise race alone.
    pub fn new(people: &[Creature], laps: u8, seed: u64) -> Option<Self> {
        let mut racers: Vec<_> = people.iter().copied().map(Some).collect();
        if racers.len() == 1 {
            racers.push(None);
        }
        Some(Self { race: Race::new(racers.len(), laps, seed)?, racers, seen: false })
    }

    pub fn people(&self) -> Vec<Creature> {
        self.racers.iter().flatten().copied().collect()
    }

    pub fn has_progress(&self) -> bool {
        self.race.die().face().is_some() && self.race.winner().is_none()
    }

    pub fn is_apps_turn(&self) -> bool {
        self.race.winner().is_none() && self.racers.get(self.race.turn()) == Some(&None)
    }
}

impl Document for RaceSave {
    fn check(&self) -> Result<(), String> {
        let possible = |RaceTable { race, racers, .. }: &RaceTable| {
            race.is_possible() && racers.len() == race.racers() && all_differ(racers)
        };
        require(self.table.iter().all(possible), "race")
    }
}
