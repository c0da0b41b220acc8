//! The vocabulary that Link and Pop share: a rectangle of cells, each empty or holding a kind.

use serde::{Deserialize, Serialize};

/// A rectangle of tiles, row 0 on top.
///
/// ```
/// use bigtiles::games::{Cell, Grid, Kind};
///
/// let grid = Grid::try_from(vec![vec![1, 0], vec![2, 2]])?;
/// assert_eq!(grid.get(Cell::new(1, 0)), Kind::new(2));
/// assert_eq!(grid.tile_count(), 3);
/// # Ok::<(), bigtiles::games::GridError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<Vec<u8>>", into = "Vec<Vec<u8>>")]
pub struct Grid {
    size: Size,
    cells: Vec<Option<Kind>>,
}

impl Grid {
    /// No game has a longer side.
    pub const MAX_SIDE: u8 = 32;

    pub fn empty(size: Size) -> Self {
        Self { size, cells: vec![None; size.area()] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// `None` for an empty cell, and for one outside the grid.
    pub fn get(&self, cell: Cell) -> Option<Kind> {
        self.size.index(cell).and_then(|index| self.cells[index])
    }

    /// A cell outside the grid is left alone.
    pub fn set(&mut self, cell: Cell, kind: Option<Kind>) {
        if let Some(index) = self.size.index(cell) {
            self.cells[index] = kind;
        }
    }

    /// Every tile, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Kind)> + '_ {
        self.size.cells().zip(&self.cells).filter_map(|(cell, kind)| Some((cell, (*kind)?)))
    }

    pub fn tile_count(&self) -> usize {
        self.cells.iter().flatten().count()
    }

    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(Option::is_none)
    }

    /// The highest kind number on the grid; 0 when it is empty.
    pub fn highest_kind(&self) -> u8 {
        self.cells.iter().flatten().map(|kind| kind.number()).max().unwrap_or(0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GridError {
    #[error("the board has no cells")]
    NoCells,
    #[error("the rows differ in length")]
    Ragged,
    #[error("a side is longer than {}", Grid::MAX_SIDE)]
    TooLarge,
}

impl TryFrom<Vec<Vec<u8>>> for Grid {
    type Error = GridError;

    /// Rows top first, 0 for an empty cell.
    fn try_from(rows: Vec<Vec<u8>>) -> Result<Self, GridError> {
        let cols = rows.first().map_or(0, Vec::len);
        if rows.iter().any(|row| row.len() != cols) {
            return Err(GridError::Ragged);
        }
        let side = |length: usize| match u8::try_from(length) {
            Ok(0) => Err(GridError::NoCells),
            Ok(length) if length <= Self::MAX_SIDE => Ok(length),
            _ => Err(GridError::TooLarge),
        };
        let size = Size::new(side(rows.len())?, side(cols)?);
        Ok(Self { size, cells: rows.into_iter().flatten().map(Kind::new).collect() })
    }
}

impl From<Grid> for Vec<Vec<u8>> {
    fn from(grid: Grid) -> Self {
        let number = |row, col| grid.get(Cell::new(row, col)).map_or(0, Kind::number);
        (0..grid.size.rows)
            .map(|row| (0..grid.size.cols).map(|col| number(row, col)).collect())
            .collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Size {
    pub rows: u8,
    pub cols: u8,
}

impl Size {
    pub const fn new(rows: u8, cols: u8) -> Self {
        Self { rows, cols }
    }

    pub fn area(self) -> usize {
        usize::from(self.rows) * usize::from(self.cols)
    }

    /// The place of a cell in reading order, if it is inside.
    pub fn index(self, cell: Cell) -> Option<usize> {
        (cell.row < self.rows && cell.col < self.cols)
            .then(|| usize::from(cell.row) * usize::from(self.cols) + usize::from(cell.col))
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell::new(row, col)))
    }
}

/// A place on a grid, counted from 0. In JSON it is `[row, col]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[u8; 2]", into = "[u8; 2]")]
pub struct Cell {
    pub row: u8,
    pub col: u8,
}

impl Cell {
    pub const fn new(row: u8, col: u8) -> Self {
        Self { row, col }
    }
}

impl From<[u8; 2]> for Cell {
    fn from([row, col]: [u8; 2]) -> Self {
        Self { row, col }
    }
}

impl From<Cell> for [u8; 2] {
    fn from(cell: Cell) -> Self {
        [cell.row, cell.col]
    }
}

/// A picture in Link, a colour in Pop. Numbered from 1, as in board files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(std::num::NonZeroU8);

impl Kind {
    /// `None` for 0, which stands for an empty cell.
    pub fn new(number: u8) -> Option<Self> {
        std::num::NonZeroU8::new(number).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0.get()
    }

    /// From 0, for tables.
    pub fn index(self) -> usize {
        usize::from(self.0.get() - 1)
    }
}

/// One tile's journey when a board packs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift {
    pub from: Cell,
    pub to: Cell,
}
