//! Pop's figures in docs/performance.md.
//!
//! `cargo bench --bench pop -- [levels] [search] [stars] [deals] [FOLDER]` runs the named parts, or
//! all of them. FOLDER, or else `SAMEGAME_BOARDS`, holds SameGame boards as `*.txt`, a digit a tile.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use bigtiles::games::pop::{self, MAX_KINDS, MAX_SIDE, Par, Scoring, Search, Solution};
use bigtiles::games::{Grid, Job, Kind, Size, random};
use rand::RngExt;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;
type Part = (&'static str, fn() -> Outcome);

const PARTS: [Part; 4] =
    [("levels", levels), ("search", search), ("stars", stars), ("deals", deals)];
const LEVELS_BOARDS: u64 = 100;
const LEVELS_TIME: Duration = Duration::from_millis(250);
const SAMEGAME_TIME: Duration = Duration::from_secs(2);
const STAR_BOARDS: u64 = 60;
/// Casual games played on each of those boards.
const STAR_GAMES: u64 = 20;
const TEN_BY_TEN: Size = Size::new(10, 10);

fn main() -> Outcome {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    for (name, part) in PARTS {
        if words.is_empty() || words.iter().any(|word| word == name) {
            part()?;
        }
    }
    let named = words.iter().find(|word| PARTS.iter().all(|(name, _)| name != word));
    match named.map(PathBuf::from).or(std::env::var_os("SAMEGAME_BOARDS").map(PathBuf::from)) {
        Some(folder) => samegame(&folder)?,
        None => println!("SameGame: skipped, as no folder of boards was given"),
    }
    Ok(())
}

fn levels() -> Outcome {
    for (name, is_even) in [("each tile drawn at random", false), ("20 of each colour", true)] {
        let mut grids = Vec::new();
        for seed in 0..LEVELS_BOARDS {
            let mut grid = pop::deal(TEN_BY_TEN, MAX_KINDS, seed)?;
            let mut random = random(seed);
            for cell in TEN_BY_TEN.cells().filter(|_| !is_even) {
                grid.set(cell, Kind::new(random.random_range(1..=MAX_KINDS)));
            }
            grids.push(grid);
        }
        solve_all(&format!("levels, 10 × 10, {name}"), &grids, Scoring::Levels, LEVELS_TIME)?;
    }
    Ok(())
}

fn samegame(folder: &Path) -> Outcome {
    let entries = folder.read_dir().map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
    paths.sort();
    if paths.is_empty() {
        return Err(format!("{} holds no *.txt boards", folder.display()).into());
    }
    let read =
        |path: &PathBuf| read_board(path).map_err(|error| format!("{}: {error}", path.display()));
    let grids = paths.iter().map(read).collect::<Result<Vec<_>, _>>()?;
    let scores = solve_all("SameGame", &grids, Scoring::SameGame, SAMEGAME_TIME)?;
    println!("  total {}: {scores:?}", scores.iter().sum::<i32>());
    Ok(())
}

fn read_board(path: &Path) -> Outcome<Grid> {
    let text = std::fs::read_to_string(path)?;
    let row = |line: &str| line.bytes().map(|digit| digit.wrapping_sub(b'0')).collect();
    let grid = Grid::try_from(text.split_whitespace().map(row).collect::<Vec<Vec<u8>>>())?;
    pop::check(&grid)?;
    Ok(grid)
}

fn solve_all(name: &str, grids: &[Grid], scoring: Scoring, time: Duration) -> Outcome<Vec<i32>> {
    let (mut scores, mut cleared, mut slowest) = (Vec::new(), 0, Duration::ZERO);
    for grid in grids {
        let start = Instant::now();
        let found = pop::solve_timed(grid, scoring, time, || start.elapsed());
        slowest = slowest.max(start.elapsed());
        let game = pop::replay(grid, scoring, &found.moves).ok_or("the line is illegal")?;
        scores.push(game.score);
        cleared += usize::from(game.left == 0);
    }
    let (mean, boards) = (mean(scores.iter().copied()), grids.len());
    println!(
        "{name}: mean {mean:.0}, {cleared} of {boards} cleared, slowest {slowest:.1?} of {time:?}"
    );
    Ok(scores)
}

/// The time of a hint or a par, and of one of its steps.
fn search() -> Outcome {
    const BOARDS: u32 = 5;
    for (rows, cols, kinds) in [(8, 6, 4), (6, 10, 4), (10, 10, 5), (16, 16, 5)] {
        let mut steps = Vec::new();
        for seed in 0..BOARDS {
            let grid = pop::deal(Size::new(rows, cols), kinds, seed.into())?;
            let mut search = Search::new(&grid, Scoring::Levels);
            let mut answer = None;
            while answer.is_none() {
                let start = Instant::now();
                answer = search.step();
                steps.push(start.elapsed());
            }
        }
        steps.sort();
        let (each, step) = (steps.iter().sum::<Duration>() / BOARDS, steps[steps.len() * 99 / 100]);
        println!("search, {rows} × {cols}: {each:.1?}; 99 % of steps within {step:.0?}");
    }
    Ok(())
}

/// What taking the largest group each time earns, in stars and in levels passed.
fn stars() -> Outcome {
    let modes = [
        ("Large", Size::new(8, 6), 4, Scoring::Levels),
        ("Large", Size::new(6, 10), 4, Scoring::Levels),
        ("Levels", Size::new(8, 6), 5, Scoring::Levels),
        ("Levels", Size::new(6, 10), 5, Scoring::Levels),
        ("Levels", TEN_BY_TEN, 5, Scoring::Levels),
        ("Classic", TEN_BY_TEN, 4, Scoring::Classic),
    ];
    for (mode, size, kinds, scoring) in modes {
        let mut games: Vec<(Par, i32)> = Vec::new();
        for seed in 0..STAR_BOARDS {
            let (grid, best) = board_and_best(mode == "Large", size, kinds, scoring, seed)?;
            let par = Par::new(&grid, scoring, best);
            let mut random = random(u64::MAX - seed);
            let game = |_| (par.clone(), pop::casual_score(&grid, scoring, &mut random));
            games.extend((0..STAR_GAMES).map(game));
        }
        let average = |of: &dyn Fn(&Par, i32) -> i32| {
            mean(games.iter().map(|(par, score)| of(par, *score))).round()
        };
        let stars =
            [1, 2, 3].map(|n| average(&|par, score| 100 * i32::from(par.stars(score) == n)));
        let (best, casual) = (average(&|par, _| par.best.score), average(&|_, score| score));
        println!(
            "{mode}, {} × {}: par {best}, casual {casual}, 1 to 3 stars {stars:?} %",
            size.rows, size.cols
        );
        for level in [1, 5, 10, 20, 50].into_iter().filter(|_| mode == "Levels") {
            let target = average(&|par, _| par.target(level));
            let passed = average(&|par, score| 100 * i32::from(score >= par.target(level)));
            println!("  level {level}: target {target}, reached in {passed} %");
        }
    }
    Ok(())
}

fn board_and_best(
    clearable: bool,
    size: Size,
    kinds: u8,
    scoring: Scoring,
    seed: u64,
) -> Outcome<(Grid, Solution)> {
    let (grid, search) = if clearable {
        let deal = pop::deal_clearable(size, kinds, seed)?;
        let search = Search::new(&deal.grid, scoring).with_known(&deal.solution).clearing();
        (deal.grid, search)
    } else {
        let grid = pop::deal(size, kinds, seed)?;
        let search = Search::new(&grid, scoring);
        (grid, search)
    };
    Ok((grid, search.finish()))
}

fn deals() -> Outcome {
    const DEALS: u32 = 200;
    let timed = |size, kinds, seed| -> Outcome<Duration> {
        let start = Instant::now();
        let deal = pop::deal_clearable(size, kinds, seed)?;
        let time = start.elapsed();
        let game = pop::replay(&deal.grid, Scoring::Levels, &deal.solution);
        game.filter(|game| game.left == 0).map(|_| time).ok_or("a deal does not clear".into())
    };
    for (rows, cols, kinds) in [(8, 6, 4), (10, 12, 4), (10, 12, 5)] {
        let times = (0..DEALS).map(|seed| timed(Size::new(rows, cols), kinds, seed.into()));
        let times = times.collect::<Outcome<Vec<_>>>()?;
        let each = times.iter().sum::<Duration>() / DEALS;
        let slowest = times.into_iter().max().unwrap_or_default();
        println!(
            "clearable deal, {rows} × {cols}, {kinds} colours: mean {each:.1?}, slowest {slowest:.1?}"
        );
    }
    let mut slowest = (Duration::ZERO, 0, 0, 0);
    for corner in Size::new(MAX_SIDE, MAX_SIDE).cells().skip(1) {
        let (rows, cols) = (corner.row + 1, corner.col + 1);
        for kinds in 1..=MAX_KINDS {
            slowest = slowest.max((timed(Size::new(rows, cols), kinds, 0)?, rows, cols, kinds));
        }
    }
    let (time, rows, cols, kinds) = slowest;
    println!(
        "clearable deal, slowest of every shape: {time:.1?} for {rows} × {cols}, {kinds} colours"
    );
    Ok(())
}

fn mean(values: impl ExactSizeIterator<Item = i32>) -> f64 {
    let count = values.len() as f64;
    values.map(f64::from).sum::<f64>() / count
}
