//! The rules once more, on bit planes, for speed.

use super::bits::Bits;
use crate::games::Grid;
use crate::games::pop::{MAX_KINDS, Scoring};

pub const KINDS: usize = MAX_KINDS as usize;

/// A packed position. Plane i holds the tiles whose colour number has bit i set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board<const W: usize>(pub(super) [Bits<W>; 3]);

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

    /// The tiles of the colour with this index, found without a look-up.
    #[inline(always)]
    pub fn colour(&self, index: u32) -> Bits<W> {
        let ([one, two, four], all, number) = (self.0, !Bits::NONE, index + 1);
        (one ^ all.only_if(number & 1 == 0))
            & (two ^ all.only_if(number & 2 == 0))
            & (four ^ all.only_if(number & 4 == 0))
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
        while !gone.is_empty() {
            (self, gone) = self.without_lowest(gone);
        }
        while reaches_bottom && !self.gaps().is_empty() {
            self = self.without_first_gap();
        }
        self
    }

    /// Takes the lowest of these tiles out of every column. Also answers where the others now are.
    #[inline(always)]
    pub fn without_lowest(self, gone: Bits<W>) -> (Self, Bits<W>) {
        let ([a, b, c], falls) = (self.0, gone.and_above());
        (self.replaced(falls, [a.down(), b.down(), c.down()]), gone.down() & falls)
    }

    /// The bottom cells of the empty columns that have tiles just to their right.
    #[inline(always)]
    pub fn gaps(&self) -> Bits<W> {
        let bottom = self.tiles() & Bits::bottom_rows(1);
        bottom.left() & !bottom
    }

    #[inline(always)]
    pub fn without_first_gap(self) -> Self {
        let [a, b, c] = self.0;
        self.replaced(self.gaps().onward(), [a.left(), b.left(), c.left()])
    }

    #[inline(always)]
    fn replaced(self, part: Bits<W>, [x, y, z]: [Bits<W>; 3]) -> Self {
        let [a, b, c] = self.0;
        Self([a ^ ((a ^ x) & part), b ^ ((b ^ y) & part), c ^ ((c ^ z) & part)])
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

    #[inline(always)]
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

    #[inline(always)]
    pub fn groups(self) -> impl Iterator<Item = Bits<W>> {
        let mut seeds = self.up | self.right;
        std::iter::from_fn(
            #[inline(always)]
            move || {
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
            },
        )
    }

    /// These tiles and some more of their groups, if there are any more.
    #[inline(always)]
    pub fn spread(&self, tiles: Bits<W>) -> Bits<W> {
        (tiles | (tiles & self.right).right() | (tiles.left() & self.right)).spread_along(self.up)
    }
}
