//! A search against the clock: the command line and the benchmark.

use std::time::Duration;

use super::beam;
use super::judge::{Judge, Taste};
use crate::games::pop::solution::finish_casually;
use crate::games::pop::{Scoring, Solution, play};
use crate::games::{Cell, Grid};

/// A narrow pass for each colour that might be worth hoarding, if there is more than one.
const SCOUT: Attempt = Attempt { share: 9, kept_percent: 0, ambition: 0.5 };
/// A colour is scouted if it has this many tiles for every 100 of the most numerous.
const CONTENDER_PERCENT: usize = 92;
/// Then one wide pass hoards the colour that did best, and others start from further and further
/// along the best line, where mending a bad ending is cheap.
const PLAN: [Attempt; 4] = [
    Attempt { share: 50, kept_percent: 0, ambition: 0.5 },
    Attempt { share: 22, kept_percent: 15, ambition: 0.35 },
    Attempt { share: 14, kept_percent: 32, ambition: 0.25 },
    Attempt { share: 4, kept_percent: 52, ambition: 0.1 },
];
/// If time is left over, it is all done again with every colour scouted and the ambitions scaled.
const ROUNDS: [f32; 4] = [1.0, 0.5, 1.5, 0.0];
/// With less than one part in this many of the budget left, another round could not win.
const LAST_ROUND_PARTS: u32 = 8;
/// Setting up a pass or writing up its answer is allowed as long as this many casual games.
const CLOSING_GAMES: u32 = 4;
/// One part in this many of the budget is kept for freeing memory and for the caller's work.
const SPARE_PARTS: u32 = 100;

struct Attempt {
    /// Of the time, against the shares of the attempts after it.
    share: u32,
    /// It follows the best line so far until this many of the tiles have gone.
    kept_percent: usize,
    ambition: f32,
}

/// The best line that one thread finds before `elapsed` reaches `budget`.
///
/// It returns sooner when it has tried everything. However small the budget, it plays one casual
/// game, about a millisecond on the largest board, so as to have an answer.
pub fn solve_timed(
    grid: &Grid,
    scoring: Scoring,
    budget: Duration,
    mut elapsed: impl FnMut() -> Duration,
) -> Solution {
    let began = elapsed();
    let best = finish_casually(grid, scoring, &[]);
    let closing = elapsed().saturating_sub(began).saturating_mul(CLOSING_GAMES);
    let spare = budget / SPARE_PARTS;
    let deadline = budget.saturating_sub(closing).saturating_sub(spare);
    let mut race = Race { grid, scoring, elapsed, deadline, spare, shares: 0, best };
    for (round, zeal) in ROUNDS.into_iter().enumerate() {
        let is_late = round > 0 && race.time_left().1 < budget / LAST_ROUND_PARTS;
        let percent = if round == 0 { CONTENDER_PERCENT } else { 0 };
        if is_late || race.round(&contenders(grid, percent), zeal).is_none() {
            break;
        }
    }
    race.best
}

struct Race<'a, Clock> {
    grid: &'a Grid,
    scoring: Scoring,
    elapsed: Clock,
    deadline: Duration,
    spare: Duration,
    /// Of the attempts still to come in this round.
    shares: u32,
    best: Solution,
}

impl<Clock: FnMut() -> Duration> Race<'_, Clock> {
    /// `None` when there is nothing more to be done.
    fn round(&mut self, contenders: &[usize], zeal: f32) -> Option<()> {
        let scouts = if contenders.len() > 1 { contenders } else { &[] };
        let planned: u32 = PLAN.iter().map(|attempt| attempt.share).sum();
        self.shares = planned + SCOUT.share * scouts.len() as u32;
        let mut winner = None;
        for &kind in scouts {
            let found = self.attempt(&SCOUT, Some(kind), zeal)?;
            // Whether a narrow pass wins an all-or-nothing bonus says little about a wide one.
            let is_lucky = self.scoring == Scoring::SameGame && found.left == 0;
            let merit = found.score - if is_lucky { self.scoring.full_bonus() } else { 0 };
            winner = winner.max(Some((merit, kind)));
        }
        for attempt in &PLAN {
            let hoard = winner.filter(|_| attempt.kept_percent == 0).map(|(_, kind)| kind);
            self.attempt(attempt, hoard, zeal)?;
        }
        Some(())
    }

    /// The line of one pass. `None` if there is no time for it, or if it is proved the best.
    fn attempt(&mut self, attempt: &Attempt, hoard: Option<usize>, zeal: f32) -> Option<Solution> {
        let (now, left) = self.time_left();
        if left.is_zero() {
            return None;
        }
        let time = left / self.shares * attempt.share;
        self.shares -= attempt.share;
        let taste = Taste::Points { hoard, ambition: attempt.ambition * zeal };
        let judge = Judge { scoring: self.scoring, taste, clearing: false };
        let (mut line, position) = opening(self.grid, &self.best.moves, attempt.kept_percent);
        let mut pass = beam::start(&position, judge, nanos(time) / 1000)?;

        let aim = now + time;
        let finished = loop {
            let now = (self.elapsed)();
            if now >= self.deadline {
                break false;
            }
            if !pass.advance(nanos(aim.saturating_sub(now))) {
                break true;
            }
        };
        let is_proved = finished && line.is_empty() && pass.is_exhaustive();
        line.extend(pass.line());
        let found = finish_casually(self.grid, self.scoring, &line);
        if found.score > self.best.score {
            self.best = found.clone();
        }
        (!is_proved).then_some(found)
    }

    /// The time now, and how much there is to share out.
    fn time_left(&mut self) -> (Duration, Duration) {
        let now = (self.elapsed)();
        // Aiming a little short leaves time to play the last moves well after a hiccup.
        (now, self.deadline.saturating_sub(self.spare).saturating_sub(now))
    }
}

/// The first moves of a line, until so many percent of the tiles have gone, and where they lead.
fn opening(grid: &Grid, moves: &[Cell], percent: usize) -> (Vec<Cell>, Grid) {
    let enough_left = grid.tile_count() * (100 - percent) / 100;
    let mut position = grid.clone();
    let played = moves.iter().copied().take_while(|&cell| {
        position.tile_count() > enough_left && play(&mut position, cell).is_some()
    });
    (played.collect(), position)
}

/// The indices of the colours with at least this many tiles for every 100 of the most numerous.
fn contenders(grid: &Grid, percent: usize) -> Vec<usize> {
    let count = |index| grid.tiles().filter(|(_, kind)| kind.index() == index).count();
    let counts: Vec<usize> = (0..usize::from(grid.highest_kind())).map(count).collect();
    let enough = counts.iter().max().map_or(0, |most| most * percent).max(1);
    (0..counts.len()).filter(|&index| counts[index] * 100 >= enough).collect()
}

fn nanos(time: Duration) -> u64 {
    u64::try_from(time.as_nanos()).unwrap_or(u64::MAX)
}
