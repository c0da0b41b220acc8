//! Each player's bests, and the household's rankings.

use std::cmp::Reverse;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Household, Profile, require};
use crate::games::Size;
use crate::games::link::Rules;
use crate::games::pop::Scoring;
use crate::games::sums::Setup;
use crate::store::Document;

/// Timed Sums keeps this many results, so that even one player has a ranking.
const SUMS_KEPT: usize = 5;

/// Sorted by contest, and the best first within each.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Records(Vec<(Contest, Mark)>);

/// Results are compared only with those of the same size and rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Contest {
    Challenge,
    Relaxed { size: Size, rules: Rules },
    Pop { size: Size, colours: u8, scoring: Scoring },
    PopLevels { classic: bool },
    Sums(Setup),
    TodayLink(Date),
    TodayPop(Date),
}

/// A result. Of two in one contest, the greater is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    /// The highest level won.
    Level(u32),
    /// How many boards were cleared.
    Boards(u32),
    Score {
        points: i32,
        stars: u8,
    },
    Pairs {
        pairs: u32,
        millis_left: u32,
    },
    Seconds(Reverse<u32>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placing<'a> {
    /// From 1; equal results share a place.
    pub place: usize,
    pub profile: &'a Profile,
    pub mark: Mark,
}

impl Records {
    pub fn best(&self, contest: Contest) -> Option<Mark> {
        self.marks(contest).next()
    }

    /// Whether the result beats an earlier best.
    pub fn enter(&mut self, contest: Contest, mark: Mark) -> bool {
        let beaten = self.best(contest).is_some_and(|best| mark > best);
        let mut marks: Vec<_> = self.marks(contest).chain([mark]).collect();
        marks.sort_by_key(|&mark| Reverse(mark));
        marks.truncate(if matches!(contest, Contest::Sums(_)) { SUMS_KEPT } else { 1 });
        self.0.retain(|&(other, _)| !contest.supersedes(other));
        self.0.extend(marks.into_iter().map(|mark| (contest, mark)));
        self.0.sort_by_key(|&(contest, _)| contest);
        beaten
    }

    /// Adds one to the boards cleared, and gives the new count.
    pub fn count_board(&mut self, contest: Contest) -> u32 {
        let before = if let Some(Mark::Boards(count)) = self.best(contest) { count } else { 0 };
        let count = before.saturating_add(1);
        self.enter(contest, Mark::Boards(count));
        count
    }

    fn marks(&self, contest: Contest) -> impl Iterator<Item = Mark> {
        self.0.iter().filter(move |(other, _)| *other == contest).map(|&(_, mark)| mark)
    }
}

impl Contest {
    /// Only one day's boards are remembered.
    fn supersedes(self, other: Self) -> bool {
        match (self, other) {
            (Self::TodayLink(_), Self::TodayLink(_)) | (Self::TodayPop(_), Self::TodayPop(_)) => {
                true
            }
            _ => self == other,
        }
    }

    fn is_measured_in(self, mark: Mark) -> bool {
        match self {
            Self::Challenge | Self::PopLevels { .. } => matches!(mark, Mark::Level(1..)),
            Self::Relaxed { .. } => matches!(mark, Mark::Boards(1..)),
            Self::Pop { .. } | Self::TodayPop(_) => {
                matches!(mark, Mark::Score { stars: 1..=3, .. })
            }
            Self::Sums(_) => matches!(mark, Mark::Pairs { .. }),
            Self::TodayLink(_) => matches!(mark, Mark::Seconds(_)),
        }
    }
}

impl Household {
    /// Every contest that anyone has a result in.
    pub fn contests(&self) -> Vec<Contest> {
        let entries = self.everyone().flat_map(|(_, player)| &player.records.0);
        let mut contests: Vec<_> = entries.map(|&(contest, _)| contest).collect();
        contests.sort();
        contests.dedup();
        contests
    }

    /// The household's results, with up to `each` from one player.
    pub fn ranking(&self, contest: Contest, each: usize) -> Vec<Placing<'_>> {
        let mut results: Vec<_> = self
            .everyone()
            .flat_map(|(profile, player)| {
                player.records.marks(contest).take(each).map(move |mark| (profile, mark))
            })
            .collect();
        results.sort_by_key(|&(_, mark)| Reverse(mark));
        let place = |mark| 1 + results.iter().filter(|&&(_, other)| other > mark).count();
        results
            .iter()
            .map(|&(profile, mark)| Placing { place: place(mark), profile, mark })
            .collect()
    }
}

impl Document for Records {
    fn check(&self) -> Result<(), String> {
        require(self.0.iter().all(|&(contest, mark)| contest.is_measured_in(mark)), "record")?;
        require(self.0.is_sorted_by_key(|&(contest, mark)| (contest, Reverse(mark))), "ranking")
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::store::{MemoryShelf, Store};

    #[test]
    fn sums_rank_by_pairs_and_then_by_time_left() {
        let mut household = Household::open(Store::new(Box::new(MemoryShelf::new())));
        let contest = Contest::Sums(Setup::default());
        let mark = |pairs, millis_left| Mark::Pairs { pairs, millis_left };
        household.me.records.enter(contest, mark(9, 0));
        assert!(household.me.records.enter(contest, mark(10, 500)));
        let second = household.add_player().unwrap();
        household.switch_to(second);
        household.me.records.enter(contest, mark(10, 900));
        household.me.records.enter(contest, mark(9, 0));
        let ranking = household.ranking(contest, 5);
        let places: Vec<_> = ranking.iter().map(|it| (it.place, it.profile.id)).collect();
        assert_eq!(places, [(1, 2), (2, 1), (3, 1), (3, 2)]);
    }

    #[test]
    fn a_year_of_daily_boards_leaves_one_record() {
        let mut records = Records::default();
        for day in date(2026, 1, 1).series(jiff::Span::new().days(1)).take(365) {
            records.enter(Contest::TodayLink(day), Mark::Seconds(Reverse(60)));
        }
        assert_eq!(records.0.len(), 1);
    }
}
