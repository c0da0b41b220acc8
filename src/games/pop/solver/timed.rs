//! A search against the clock: the command line and the benchmark.

use std::time::Duration;

use super::beam;
use super::judge::{Judge, Taste};
use crate::games::pop::solution::finish_casually;
use crate::games::pop::{Scoring, Solution, play};
use crate::games::{Cell, Grid};

/// Whether an opening works out shows only at the end, so several narrow passes beat one wide
/// one: a few from the start, and then some from further and further along the best line.
const PLAN: [Attempt; 7] = [
    Attempt { share: 22, kept_percent: 0, hoard_rank: None, ambition: 0.5 },
    Attempt { share: 15, kept_percent: 0, hoard_rank: Some(1), ambition: 0.5 },
    Attempt { share: 15, kept_percent: 0, hoard_rank: Some(2), ambition: 0.5 },
    Attempt { share: 19, kept_percent: 14, hoard_rank: None, ambition: 0.7 },
    Attempt { share: 15, kept_percent: 28, hoard_rank: None, ambition: 0.3 },
    Attempt { share: 10, kept_percent: 43, hoard_rank: None, ambition: 0.6 },
    Attempt { share: 4, kept_percent: 58, hoard_rank: None, ambition: 0.1 },
];
/// The plan is repeated with other colours, this many times in all, if it leaves time over.
const ROUNDS: usize = 4;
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
    /// Which colour to hoard, from 0 for the most numerous; `None` leaves that to the search.
    hoard_rank: Option<usize>,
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
    let mut best = finish_casually(grid, scoring, &[]);
    let closing = elapsed().saturating_sub(began).saturating_mul(CLOSING_GAMES);
    let spare = budget / SPARE_PARTS;
    let deadline = budget.saturating_sub(closing).saturating_sub(spare);
    let kinds = kinds_by_count(grid);

    for (round, index) in (0..ROUNDS).flat_map(|round| (0..PLAN.len()).map(move |i| (round, i))) {
        let now = elapsed();
        // Aiming a little short leaves time to play the last moves well after a hiccup.
        let left = deadline.saturating_sub(spare).saturating_sub(now);
        if left.is_zero() || (round > 0 && index == 0 && left < budget / LAST_ROUND_PARTS) {
            break;
        }
        let attempt = &PLAN[index];
        let time = left / PLAN[index..].iter().map(|later| later.share).sum() * attempt.share;
        let hoard = attempt.hoard_rank.and_then(|rank| kinds.iter().cycle().nth(rank + 2 * round));
        let taste = Taste::Points { hoard: hoard.copied(), ambition: attempt.ambition };
        let judge = Judge { scoring, taste, clearing: false };
        let (mut line, position) = opening(grid, &best.moves, attempt.kept_percent);
        let Some(mut pass) = beam::start(&position, judge, nanos(time) / 1000) else { break };

        let aim = now + time;
        let finished = loop {
            let now = elapsed();
            if now >= deadline {
                break false;
            }
            if !pass.advance(nanos(aim.saturating_sub(now))) {
                break true;
            }
        };
        let is_proved = finished && line.is_empty() && pass.is_exhaustive();
        line.extend(pass.line());
        let found = finish_casually(grid, scoring, &line);
        if found.score > best.score {
            best = found;
        }
        if is_proved {
            break;
        }
    }
    best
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

/// The indices of the colours on the board, the most numerous first.
fn kinds_by_count(grid: &Grid) -> Vec<usize> {
    let count = |index| grid.tiles().filter(|(_, kind)| kind.index() == index).count();
    let mut kinds: Vec<usize> =
        (0..usize::from(grid.highest_kind())).filter(|&index| count(index) > 0).collect();
    kinds.sort_by_key(|&index| std::cmp::Reverse(count(index)));
    kinds
}

fn nanos(time: Duration) -> u64 {
    u64::try_from(time.as_nanos()).unwrap_or(u64::MAX)
}
