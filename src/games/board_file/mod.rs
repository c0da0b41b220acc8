//! Boards as text files: one row a line, top first. `docs/command-line.md` describes the format.

mod layout;
mod line;
#[cfg(test)]
mod tests;
mod text;

use std::fmt;

use layout::{Row, Spelling};

use super::link::BoardError;
use super::{Cell, Grid, Kind, Size, link, pop};

pub const MAX_BYTES: usize = 64 * 1024;

/// Reads a Link board, which then passes [`link::check`].
///
/// ```
/// use bigtiles::games::board_file::{read_link, write};
///
/// let grid = read_link("My board\r\n１，，２\r\n2;.;1\r\n".as_bytes())?;
/// assert_eq!(write(&grid), "1 0 2\n2 0 1\n");
/// # Ok::<(), bigtiles::games::board_file::BoardFileError>(())
/// ```
pub fn read_link(bytes: &[u8]) -> Result<Grid, BoardFileError> {
    read(bytes, |rows| {
        let grid = to_grid(rows, LINK)?;
        link::check(&grid).map_err(|error| {
            let line = match error {
                BoardError::TooLarge => None,
                BoardError::UnknownKind { cell, .. } | BoardError::OddCount { last: cell, .. } => {
                    Some(rows[usize::from(cell.row)].line)
                }
            };
            BoardFileError { line, cause: Cause::Link(error) }
        })?;
        Ok(grid)
    })
}

/// Reads a Pop board, which then passes [`pop::check`]. Tiles stay where the file has them, even
/// over a gap.
pub fn read_pop(bytes: &[u8]) -> Result<Grid, BoardFileError> {
    read(bytes, |rows| to_grid(rows, POP))
}

/// Numbers separated by spaces, which read back as the same grid.
pub fn write(grid: &Grid) -> String {
    let rows = Vec::<Vec<u8>>::from(grid.clone());
    // Without a separator, one column of two-digit kinds would be two columns of single digits.
    let looks_packed = rows.iter().all(|row| matches!(row[..], [kind] if kind > 9));
    let end = if looks_packed { ",\n" } else { "\n" };
    let line = |row: &Vec<u8>| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ") + end;
    rows.iter().map(line).collect()
}

/// Displays as one line, such as `line 3: "x" is not a cell …`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct BoardFileError {
    /// From 1. `None` when the fault is the whole file's.
    pub line: Option<usize>,
    pub cause: Cause,
}

impl fmt::Display for BoardFileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => self.cause.fmt(f),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("the file is empty")]
    Empty,
    #[error("the file is too large: the limit is {} KiB", MAX_BYTES / 1024)]
    TooManyBytes,
    #[error("the file is not text; save the board as plain text or CSV")]
    NotText,
    #[error("{0:?} is not a cell; write a whole number, with 0 or . for an empty cell")]
    BadCell(String),
    #[error("{0:?} could be one cell or two; save the numbers without decimals")]
    DecimalComma(String),
    #[error("ragged rows: this row's length is {found}, but line {other_line}'s is {expected}")]
    Ragged { found: usize, expected: usize, other_line: usize },
    #[error("too many rows: {found}, and the limit is {limit}")]
    TooManyRows { found: usize, limit: u8 },
    #[error("too many columns: {found}, and the limit is {limit}")]
    TooManyColumns { found: usize, limit: u8 },
    #[error("{noun} {number} is over the limit: {noun}s are numbered 1 to {limit}")]
    KindOverLimit { noun: &'static str, number: String, limit: u8 },
    #[error(transparent)]
    Link(BoardError),
}

impl Cause {
    fn at(self, line: usize) -> BoardFileError {
        BoardFileError { line: Some(line), cause: self }
    }

    fn in_whole_file(self) -> BoardFileError {
        BoardFileError { line: None, cause: self }
    }
}

#[derive(Clone, Copy)]
struct Limits {
    side: u8,
    kinds: u8,
    noun: &'static str,
}

const LINK: Limits = Limits { side: link::MAX_SIDE, kinds: link::MAX_KINDS, noun: "kind" };
const POP: Limits = Limits { side: pop::MAX_SIDE, kinds: pop::MAX_KINDS, noun: "colour" };

fn read(
    bytes: &[u8],
    board: impl Fn(&[Row]) -> Result<Grid, BoardFileError>,
) -> Result<Grid, BoardFileError> {
    if bytes.len() > MAX_BYTES {
        return Err(Cause::TooManyBytes.in_whole_file());
    }
    let text = text::decode(bytes)?;
    let lines: Vec<_> = (1..).zip(text.lines()).map(|(n, text)| line::Line::new(n, text)).collect();
    let spelling = Spelling::of(&lines);
    match layout::rows(&lines, spelling) {
        // Lone numbers of unequal length may be one column, such as 9 above 10.
        Err(ragged @ BoardFileError { cause: Cause::Ragged { .. }, .. })
            if spelling == Spelling::Packed =>
        {
            layout::rows(&lines, Spelling::Separated).and_then(|rows| board(&rows)).or(Err(ragged))
        }
        rows => board(&rows?),
    }
}

/// The rows must be of one length.
fn to_grid(rows: &[Row], limits: Limits) -> Result<Grid, BoardFileError> {
    let Limits { side, kinds, noun } = limits;
    let first = rows.first().ok_or(Cause::Empty.in_whole_file())?;
    if first.cells.len() > side.into() {
        return Err(Cause::TooManyColumns { found: first.cells.len(), limit: side }.at(first.line));
    }
    if let Some(extra) = rows.get(usize::from(side)) {
        return Err(Cause::TooManyRows { found: rows.len(), limit: side }.at(extra.line));
    }
    let mut grid = Grid::empty(Size::new(rows.len() as u8, first.cells.len() as u8));
    for (row, Row { line, cells }) in (0..).zip(rows) {
        for (col, digits) in (0..).zip(cells).filter(|(_, digits)| !digits.is_empty()) {
            let number =
                digits.parse().ok().filter(|&number| number <= kinds).ok_or_else(|| {
                    Cause::KindOverLimit { noun, number: excerpt(digits), limit: kinds }.at(*line)
                })?;
            grid.set(Cell::new(row, col), Kind::new(number));
        }
    }
    Ok(grid)
}

/// Enough of a piece of the file to find it by.
fn excerpt(text: &str) -> String {
    const LONGEST: usize = 20;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
