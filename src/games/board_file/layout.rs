//! Finds the rectangle of cells among a file's titles, blank lines and spare separators.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::line::{Line, digits};
use super::{BoardFileError, Cause, excerpt};

pub struct Row<'a> {
    pub line: usize,
    /// The digits of each cell; none for an empty spreadsheet cell.
    pub cells: Vec<&'a str>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    /// `1 12 0`
    Separated,
    /// `120`, one digit a cell.
    Packed,
}

impl Spelling {
    pub fn of(lines: &[Line]) -> Self {
        /// No kind has more digits.
        const LONGEST_KIND: usize = 2;
        let is_packed = |line: &&Line| {
            line.lone_run().is_some_and(|run| !line.is_delimited || run.len() > LONGEST_KIND)
        };
        let (packed, others): (Vec<_>, Vec<_>) = lines.iter().partition(is_packed);
        let is_row = |line: &&Line| !line.is_blank() && Self::Separated.row(line).is_ok();
        if packed.is_empty() || others.iter().any(is_row) { Self::Separated } else { Self::Packed }
    }

    fn fields<'a>(self, line: &Line<'a>) -> Vec<&'a str> {
        match self {
            Self::Separated => line.fields.clone(),
            Self::Packed => {
                line.fields.iter().flat_map(|run| run.split_inclusive(|_| true)).collect()
            }
        }
    }

    fn row<'a>(self, line: &Line<'a>) -> Result<Row<'a>, BoardFileError> {
        let cell =
            |field| digits(field).ok_or_else(|| Cause::BadCell(excerpt(field)).at(line.number));
        let cells = self.fields(line).into_iter().map(cell).collect::<Result<_, _>>()?;
        Ok(Row { line: line.number, cells })
    }
}

/// The rows of the board, all of one length. There is at least one.
pub fn rows<'a>(lines: &[Line<'a>], spelling: Spelling) -> Result<Vec<Row<'a>>, BoardFileError> {
    let is_row = |line: &Line| !line.is_blank() && spelling.row(line).is_ok();
    let first_row = lines.iter().position(is_row).ok_or_else(|| no_board(lines))?;
    let last_row = lines.iter().rposition(|line| !line.is_blank()).unwrap_or(first_row);
    let (above, body) = lines[..=last_row].split_at(first_row);
    if let Some((line, cell)) = body.iter().find_map(|line| Some((line, line.decimal_comma()?))) {
        return Err(Cause::DecimalComma(excerpt(cell)).at(line.number));
    }

    let filled = body.iter().filter(|line| !line.is_blank());
    let mut rows = filled.map(|line| spelling.row(line)).collect::<Result<Vec<_>, _>>()?;
    let width = common_width(&rows)?;
    let titles: Vec<_> = above.iter().filter(|line| !line.is_blank()).collect();
    for line in titles.iter().filter(|line| is_damaged_row(line, spelling, width)) {
        spelling.row(line)?;
    }

    // A line of bare separators is an empty row, unless the file has another way to write one.
    let is_sheet = body.iter().any(|line| line.is_delimited && !line.is_blank());
    if is_sheet && !rows.iter().any(|row| row.cells.contains(&"0")) {
        let sheet = if titles.is_empty() { &lines[..=last_row] } else { body };
        let is_empty_row =
            |line: &&Line| line.is_blank() && line.is_delimited && line.fields.len() >= width;
        let empty = sheet.iter().filter(is_empty_row);
        rows.extend(empty.map(|line| Row { line: line.number, cells: vec![""; width] }));
        rows.sort_by_key(|row| row.line);
    }
    for row in &mut rows {
        row.cells.truncate(width);
    }
    Ok(rows)
}

/// Why a file without a single row is refused: the fault of the line that comes closest.
fn no_board(lines: &[Line]) -> BoardFileError {
    let digit_count = |line: &&Line| line.text.chars().filter(char::is_ascii_digit).count();
    let filled = lines.iter().filter(|line| !line.is_blank());
    let closest = filled.min_by_key(|line| Reverse(digit_count(line)));
    let fault = closest.and_then(|line| Spelling::Separated.row(line).err());
    fault.unwrap_or(Cause::Empty.in_whole_file())
}

/// The width up to the last column in which anything is written.
fn common_width(rows: &[Row]) -> Result<usize, BoardFileError> {
    let written =
        |row: &Row| row.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |i| i + 1);
    let width = rows.iter().map(written).max().unwrap_or(0);
    if rows.iter().all(|row| row.cells.len() >= width) {
        return Ok(width);
    }
    // The usual length is taken to be the right one, so that the odd row out gets the blame.
    let length = |row: &Row| row.cells.len().min(width);
    let mut counts = BTreeMap::new();
    for row in rows {
        *counts.entry(length(row)).or_insert(0) += 1;
    }
    let usual = rows.iter().min_by_key(|row| Reverse(counts[&length(row)])).unwrap_or(&rows[0]);
    let odd = rows.iter().find(|row| length(row) != length(usual)).unwrap_or(usual);
    let cause =
        Cause::Ragged { found: length(odd), expected: length(usual), other_line: usual.line };
    Err(cause.at(odd.line))
}

/// Whether a line above the board is more likely its first row with a slip than a title.
fn is_damaged_row(line: &Line, spelling: Spelling, width: usize) -> bool {
    let fields = spelling.fields(line);
    let numbers = fields.iter().filter_map(|field| digits(field)).filter(|d| !d.is_empty()).count();
    let (is_as_wide, is_mostly_numbers) = (fields.len() == width, 2 * numbers > width);
    if line.starts_with_word() {
        // One word among cells, as in `NaN,2,,3`, unless it is a heading such as `Board 1`.
        let words = fields.iter().filter(|field| digits(field).is_none()).count();
        let is_heading = numbers == 1 && !(line.is_delimited && is_as_wide);
        let is_one_slip = words == 1 && numbers > 0 && fields.len() >= width && !is_heading;
        let is_in_columns = is_as_wide
            || (line.is_delimited
                && numbers + 1 >= width
                && fields.len() > width
                && spelling == Spelling::Separated);
        is_one_slip || (is_in_columns && is_mostly_numbers && !is_heading)
    } else {
        // A slip may also run two cells together, as in `1 2 3x4`.
        let runs = line.text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
        let has_a_run_a_cell = runs.count() >= width && (numbers > 0 || is_as_wide);
        let is_labels = numbers == 0 && line.text.contains(char::is_alphabetic);
        is_mostly_numbers || (is_as_wide && numbers > 0) || (has_a_run_a_cell && !is_labels)
    }
}
