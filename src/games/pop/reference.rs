//! For tests: the rules and the best score, written as plainly as possible, and boards to try.

use rand::RngExt;

use super::{Scoring, groups, play};
use crate::games::{Cell, Grid, Kind, Random, Size};

pub const SCORINGS: [Scoring; 3] = [Scoring::Classic, Scoring::Levels, Scoring::SameGame];

/// Rows of digits, top first, separated by spaces.
pub fn board(rows: &str) -> Grid {
    let digits = |row: &str| row.bytes().map(|digit| digit - b'0').collect::<Vec<_>>();
    Grid::try_from(rows.split(' ').map(digits).collect::<Vec<_>>()).unwrap()
}

/// Up to this size, with up to five colours. With `holes`, tiles float and columns are missing.
pub fn any_board(most: Size, holes: bool, random: &mut Random) -> Grid {
    let size = Size::new(random.random_range(1..=most.rows), random.random_range(1..=most.cols));
    let kinds = random.random_range(1..=5);
    let mut grid = Grid::empty(size);
    for cell in size.cells() {
        grid.set(cell, Kind::new(random.random_range(u8::from(!holes)..=kinds)));
    }
    grid
}

/// The group and the board after it, by growing a set until it stops and rebuilding the columns.
pub fn pop(grid: &Grid, start: Cell) -> Option<(Vec<Cell>, Grid)> {
    let (size, kind) = (grid.size(), grid.get(start)?);
    let mut group = vec![start];
    loop {
        let touches = |cell: Cell| {
            group.iter().any(|tile| tile.row.abs_diff(cell.row) + tile.col.abs_diff(cell.col) <= 1)
        };
        let grown: Vec<Cell> =
            size.cells().filter(|&cell| grid.get(cell) == Some(kind) && touches(cell)).collect();
        if grown == group {
            break;
        }
        group = grown;
    }
    let column = |col| -> Vec<Kind> {
        let cells = (0..size.rows).rev().map(|row| Cell::new(row, col));
        cells.filter(|cell| !group.contains(cell)).filter_map(|cell| grid.get(cell)).collect()
    };
    let mut after = Grid::empty(size);
    for (col, kinds) in (0..).zip((0..size.cols).map(column).filter(|kinds| !kinds.is_empty())) {
        for (row, kind) in (0..size.rows).rev().zip(kinds) {
            after.set(Cell::new(row, col), Some(kind));
        }
    }
    (group.len() >= 2).then_some((group, after))
}

/// The score of every complete game, and whether it empties the board.
pub fn outcomes(grid: &Grid, scoring: Scoring) -> Vec<(bool, i32)> {
    let mut all = Vec::new();
    for group in groups(grid) {
        let mut after = grid.clone();
        play(&mut after, group[0]);
        let rest = outcomes(&after, scoring).into_iter();
        all.extend(rest.map(|(cleared, score)| (cleared, score + scoring.points(group.len()))));
    }
    if all.is_empty() {
        all.push((grid.is_empty(), scoring.end_bonus(grid)));
    }
    all
}
