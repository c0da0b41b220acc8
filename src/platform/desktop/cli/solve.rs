//! `bigtiles solve`

use std::time::{Duration, Instant};

use serde::Serialize;

use super::args::{Solve, Task};
use super::{Failure, board, print};
use crate::games::link::{Pair, Rules, Solver, Verdict};
use crate::games::{Cell, Grid, Job, board_file, pop};

/// Kept back from `--seconds` for starting, printing and exiting, but never over a tenth of it.
const RESERVE: Duration = Duration::from_millis(40);

pub fn run(request: &Solve) -> Result<(), Failure> {
    let start = Instant::now();
    let budget = |task: &Task| task.seconds - RESERVE.min(task.seconds / 10);
    let json = match request {
        Solve::Link { task, rules } => {
            let grid = board::load(&task.file, board_file::read_link, budget(task))?;
            serde_json::to_string(&solve_link(&grid, rules.into(), start, budget(task)))
        }
        Solve::Pop { task, scoring } => {
            let grid = board::load(&task.file, board_file::read_pop, budget(task))?;
            let pop::Solution { score, left, moves } =
                pop::solve_timed(&grid, *scoring, budget(task), || start.elapsed());
            serde_json::to_string(&PopAnswer { score, left, moves })
        }
    };
    print(&(json.map_err(Failure::other)? + "\n"))
}

#[derive(Serialize)]
struct LinkAnswer {
    verdict: &'static str,
    moves: Vec<[u8; 4]>,
}

#[derive(Serialize)]
struct PopAnswer {
    score: i32,
    left: usize,
    moves: Vec<Cell>,
}

fn solve_link(grid: &Grid, rules: Rules, start: Instant, budget: Duration) -> LinkAnswer {
    let mut solver = Solver::new(grid, rules);
    let mut steps = std::iter::from_fn(|| (start.elapsed() < budget).then(|| solver.step()));
    let (verdict, moves) = match steps.find_map(|answer| answer) {
        Some(Verdict::Clearable(moves)) => ("clearable", moves),
        Some(Verdict::Impossible) => ("impossible", Vec::new()),
        Some(Verdict::Unknown) | None => ("unknown", Vec::new()),
    };
    let moves = moves.into_iter().map(|Pair(a, b)| [a.row, a.col, b.row, b.col]).collect();
    LinkAnswer { verdict, moves }
}
