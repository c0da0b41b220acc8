//! The rules once more, on bit planes, for speed.

use super::bits::Bits;
use crate::games::Grid;
use crate::games::pop::{MAX_KINDS, Scoring};

pub const KINDS: usize = MAX_KINDS as usize;

/// A packed position. Plane i holds the tiles whose colour number has bit i set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board<const W: usize>([Bits<W>; 3]);

impl<const W: usize> Board<W> {
    /// The grid must fit the words and Pop's limits, with no floating tile and no gap between columns.
    pub fn new(grid: &Grid) -> Self {
        let mut planes = [Bits::NONE; 3];
        for (cell, kind) in grid.tiles() {
            let tile = Bits::cell(cell.col, grid.size().rows - 1 - cell.row);
            for (bit, plane) in planes.iter_mut().enumerate() {
                if kind.number() >> bit & 1 == 1 {
                    *plane = *plane | tile;
                }
            }
        }
        Self(planes)
    }

    #[inline(always)]
    pub fn tiles(&self) -> Bits<W> {
        self.0[0] | self.0[1] | self.0[2]
    }

    #[inline(always)]
    pub fn colours(&self) -> [Bits<W>; KINDS] {
        let [one, two, four] = self.0;
        [one & !(two | four), two & !one, one & two, four & !one, four & one]
    }

    #[inline(always)]
    pub fn links(&self) -> Links<W> {
        let [a, b, c] = self.0;
        let tiles = self.tiles();
        Links {
            up: tiles & !((a ^ a.down()) | (b ^ b.down()) | (c ^ c.down())),
            right: tiles & !((a ^ a.left()) | (b ^ b.left()) | (c ^ c.left())),
        }
    }

    /// The position after these tiles have gone and the rest have packed.
    #[inline(always)]
    pub fn without(mut self, mut gone: Bits<W>) -> Self {
        let reaches_bottom = !(gone & Bits::bottom_rows(1)).is_empty();
        // Each round takes the lowest of them out of every column.
        while !gone.is_empty() {
            let falls = gone.and_above();
            for plane in &mut self.0 {
                *plane = *plane ^ ((*plane ^ plane.down()) & falls);
            }
            gone = gone.down() & falls;
        }
        if reaches_bottom {
            self.close_columns();
        }
        self
    }

    fn close_columns(&mut self) {
        let mut columns = self.tiles().columns();
        while columns & (columns + 1) != 0 {
            let gap = columns.trailing_ones();
            let stays = Bits::left_of(gap as usize);
            for plane in &mut self.0 {
                *plane = (*plane & stays) | (plane.left() & !stays);
            }
            columns = columns >> 1 | ((1 << gap) - 1);
        }
    }

    pub fn end_bonus(&self, scoring: Scoring) -> i32 {
        scoring.bonus_for(&self.colours().map(|colour| colour.count() as usize))
    }

    /// A hash of the tiles in one part of the board.
    #[inline(always)]
    pub fn hash_within(&self, part: Bits<W>, seed: u64) -> u64 {
        let [a, b, c] = self.0;
        (c & part).hash((b & part).hash((a & part).hash(seed)))
    }

    pub fn hash(&self) -> u64 {
        self.hash_within(!Bits::NONE, 0)
    }
}

/// Which tiles have the colour of their neighbour.
#[derive(Clone, Copy)]
pub struct Links<const W: usize> {
    pub up: Bits<W>,
    pub right: Bits<W>,
}

impl<const W: usize> Links<W> {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        (self.up | self.right).is_empty()
    }

    /// The tiles that belong to a group.
    #[inline(always)]
    pub fn grouped(&self) -> Bits<W> {
        self.up | self.up.up() | self.right | self.right.right()
    }

    /// How many groups and lone tiles these colours form, by Euler's formula.
    /// A group counts one less for each hole in it.
    #[inline(always)]
    pub fn pieces(&self, colours: Bits<W>) -> i32 {
        let run_tops = colours & !self.up;
        let joins = colours & self.right & !(self.up & self.up.left());
        run_tops.count() as i32 - joins.count() as i32
    }

    pub fn groups(self) -> impl Iterator<Item = Bits<W>> {
        self.groups_at(self.up | self.right)
    }

    /// The groups that have a tile among `seeds`.
    #[inline(always)]
    pub fn groups_at(self, mut seeds: Bits<W>) -> impl Iterator<Item = Bits<W>> {
        std::iter::from_fn(move || {
            if seeds.is_empty() {
                return None;
            }
            let mut group = self.spread(seeds.first());
            loop {
                let grown = self.spread(group);
                if (grown ^ group).is_empty() {
                    seeds = seeds & !group;
                    return Some(group);
                }
                group = grown;
            }
        })
    }

    #[inline(always)]
    fn spread(&self, tiles: Bits<W>) -> Bits<W> {
        (tiles | (tiles & self.right).right() | (tiles.left() & self.right)).spread_along(self.up)
    }
}
