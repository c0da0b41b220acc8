//! A position in the form that playing, dealing and solving all work on.

use super::occupancy::{Occupancy, Sight, below};
use super::{Pair, Rules, Slide, fits};
use crate::games::{Cell, Grid, Kind, Size};

#[derive(Clone)]
pub(super) struct Board {
    size: Size,
    slide: Slide,
    /// Sorted by kind.
    tiles: Vec<Tile>,
    occupancy: Occupancy,
}

#[derive(Clone, Copy)]
pub(super) struct Tile {
    /// Its index on the board as first made. It stays the same when other tiles go.
    pub id: u16,
    pub cell: Cell,
    pub kind: Kind,
}

/// Two indices into [`Board::tiles`], the lower first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Move(u16, u16);

impl Move {
    pub fn new(a: usize, b: usize) -> Self {
        Self(a.min(b) as u16, a.max(b) as u16)
    }

    pub fn indices(self) -> [usize; 2] {
        [self.0.into(), self.1.into()]
    }
}

impl Board {
    /// `None` for a grid with a side over the limit.
    pub fn new(grid: &Grid, rules: Rules) -> Option<Self> {
        let size = Some(grid.size()).filter(|&size| fits(size))?;
        let mut occupancy = Occupancy::empty(size, rules.edge);
        let mut tiles: Vec<_> =
            grid.tiles().map(|(cell, kind)| Tile { id: 0, cell, kind }).collect();
        tiles.sort_by_key(|tile| tile.kind);
        for (id, tile) in (0..).zip(&mut tiles) {
            tile.id = id;
            occupancy.toggle(tile.cell);
        }
        Some(Self { size, slide: rules.slide, tiles, occupancy })
    }

    pub fn slide(&self) -> Slide {
        self.slide
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn occupancy(&self) -> &Occupancy {
        &self.occupancy
    }

    pub fn tiles_of(&self, mv: Move) -> [Tile; 2] {
        mv.indices().map(|index| self.tiles[index])
    }

    pub fn pair(&self, mv: Move) -> Pair {
        let [a, b] = self.tiles_of(mv);
        Pair(a.cell, b.cell)
    }

    /// The move that a pair of cells names, if they hold two tiles. It may not be legal.
    pub fn find(&self, pair: Pair) -> Option<Move> {
        let index = |cell| self.tiles.iter().position(|tile| tile.cell == cell);
        (pair.0 != pair.1).then_some(Move::new(index(pair.0)?, index(pair.1)?))
    }

    pub fn is_legal(&self, mv: Move) -> bool {
        let [a, b] = self.tiles_of(mv);
        let sight = |tile: Tile| self.occupancy.sight(tile.cell);
        a.kind == b.kind && self.occupancy.joins(&sight(a), &sight(b))
    }

    /// What each tile sees, in the order of [`Self::tiles`].
    pub fn sights(&self) -> Vec<Sight> {
        self.tiles.iter().map(|tile| self.occupancy.sight(tile.cell)).collect()
    }

    /// The tiles after this one that are of its kind.
    pub fn later_twins(&self, index: usize) -> impl Iterator<Item = usize> {
        let kind = self.tiles[index].kind;
        (index + 1..self.tiles.len()).take_while(move |&other| self.tiles[other].kind == kind)
    }

    /// The row or column that a cell's tile slides along, and how far the cell is from its end.
    pub fn lane_and_height(&self, cell: Cell) -> (u8, u8) {
        match self.slide {
            Slide::None | Slide::Up => (cell.col, cell.row),
            Slide::Down => (cell.col, self.size.rows - 1 - cell.row),
            Slide::Left => (cell.row, cell.col),
            Slide::Right => (cell.row, self.size.cols - 1 - cell.col),
        }
    }

    /// Takes two tiles away and packs the rest.
    pub fn take(&mut self, mv: Move) {
        for index in mv.indices().into_iter().rev() {
            self.occupancy.toggle(self.tiles.remove(index).cell);
        }
        let Size { rows, cols } = self.size;
        let before = |line: u64, at: u8| (line & below(at)).count_ones() as u8;
        let from = |line: u64, at: u8| (line >> at).count_ones() as u8;
        match self.slide {
            Slide::None => {}
            Slide::Up => self.pack(|old, c| Cell::new(before(old.col(c.col), c.row), c.col)),
            Slide::Down => self.pack(|old, c| Cell::new(rows - from(old.col(c.col), c.row), c.col)),
            Slide::Left => self.pack(|old, c| Cell::new(c.row, before(old.row(c.row), c.col))),
            Slide::Right => {
                self.pack(|old, c| Cell::new(c.row, cols - from(old.row(c.row), c.col)))
            }
        }
    }

    fn pack(&mut self, resting_place: impl Fn(&Occupancy, Cell) -> Cell) {
        let old = self.occupancy.clone();
        for tile in &mut self.tiles {
            let to = resting_place(&old, tile.cell);
            if to != tile.cell {
                self.occupancy.toggle(tile.cell);
                self.occupancy.toggle(to);
                tile.cell = to;
            }
        }
    }
}
