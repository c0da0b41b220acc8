//! Trains one of the networks of Pop's solver by self-play. See docs/solvers.md.

mod learner;
mod self_play;

use std::collections::VecDeque;
use std::error::Error;

use bigtiles::games::pop::tuning::Network;
use bigtiles::games::pop::{self, MAX_KINDS, MAX_SIDE, Scoring};
use bigtiles::games::{Grid, Kind, Random, Size, random};
use learner::{Learner, Sample};
use rand::RngExt;
use rand::seq::IndexedRandom;

const USAGE: &str = "usage: tune_pop classic|levels|samegame GAMES FILE";
const SEED: u64 = 1;
/// Falls steadily to nothing over the run.
const LEARNING_RATE: f32 = 0.0008;
const BATCH: usize = 256;
/// How many of the latest positions are kept to learn from.
const MEMORY: usize = 300_000;
/// How many times a position is learned from, on average.
const REUSE: usize = 1;
/// The search's width in each third of the games: the first lessons need no finesse.
const WIDTHS: [usize; 3] = [1, 2, 4];
const REPORTS: u32 = 9;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [scoring, games, file] = arguments.as_slice() else { return Err(USAGE.into()) };
    let scoring = serde_json::from_value(scoring.as_str().into()).map_err(|_| USAGE)?;
    let mut network = train(scoring, games.parse().map_err(|_| USAGE)?)?;
    let bytes: Vec<u8> = network.parameters().flat_map(|weight| weight.to_le_bytes()).collect();
    Ok(std::fs::write(file, bytes)?)
}

fn train(scoring: Scoring, games: u32) -> Result<Network, pop::DealError> {
    let mut random = random(SEED);
    let mut learner = Learner::new(learner::untrained(&mut random));
    let mut memory = VecDeque::new();
    let mut lessons_owed = 0;
    let mut total = 0.0;
    let report_every = games.div_ceil(REPORTS);
    for game in 1..=games {
        let grid = practice_board(scoring, &mut random)?;
        let width = WIDTHS[(game - 1) as usize * WIDTHS.len() / games as usize];
        let (samples, score) = self_play::play(&grid, scoring, &learner.network, width);
        if memory.len() > MEMORY / 10 {
            lessons_owed += samples.len() * REUSE;
        }
        memory.extend(samples);
        memory.drain(..memory.len().saturating_sub(MEMORY));
        while lessons_owed >= BATCH {
            lessons_owed -= BATCH;
            let mut pick = || &memory[random.random_range(0..memory.len() as u32) as usize];
            let batch: Vec<&Sample> = (0..BATCH).map(|_| pick()).collect();
            learner.learn(&batch, LEARNING_RATE * (1.0 - game as f32 / games as f32));
        }
        total += f64::from(score);
        if game.is_multiple_of(report_every) {
            println!("{game} games: mean {:.0} at width {width}", total / f64::from(report_every));
            total = 0.0;
        }
    }
    Ok(learner.network)
}

/// Mostly the boards that the scoring is played on, and one in four of any shape.
fn practice_board(scoring: Scoring, random: &mut Random) -> Result<Grid, pop::DealError> {
    let usual: &[(u8, u8, u8)] = match scoring {
        Scoring::Classic => &[(10, 10, 4)],
        Scoring::Levels => &[(10, 10, 5), (10, 10, 5), (10, 10, 5), (8, 6, 4), (6, 10, 4)],
        Scoring::SameGame => &[(15, 15, 5)],
    };
    let (rows, cols, kinds) = match usual.choose(random) {
        Some(&board) if random.random_ratio(3, 4) => board,
        _ => (
            random.random_range(4..=MAX_SIDE),
            random.random_range(4..=MAX_SIDE),
            random.random_range(3..=MAX_KINDS),
        ),
    };
    let mut grid = pop::deal(Size::new(rows, cols), kinds, random.random())?;
    // A board from a file need not have its colours even.
    if random.random() {
        for cell in grid.size().cells() {
            grid.set(cell, Kind::new(random.random_range(1..=kinds)));
        }
    }
    Ok(grid)
}
