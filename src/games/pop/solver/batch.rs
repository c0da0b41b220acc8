//! Several positions side by side, word by word.
//!
//! The compiler turns a loop over their slots into vector instructions, as long as its body has
//! no loop or call of its own. So whatever repeats goes round such a loop, until all are done.

use super::bits::Bits;
use super::board::{Board, Links};
use super::unroll::unroll;

/// A set of cells in each of `N` slots.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Sets<const W: usize, const N: usize>([[u64; N]; W]);

impl<const W: usize, const N: usize> Sets<W, N> {
    pub const NONE: Self = Self([[0; N]; W]);

    #[inline(always)]
    pub fn get(&self, slot: usize) -> Bits<W> {
        let mut bits = Bits([0; W]);
        unroll!(i in W => bits.0[i] = self.0[i][slot]);
        bits
    }

    #[inline(always)]
    pub fn set(&mut self, slot: usize, bits: Bits<W>) {
        unroll!(i in W => self.0[i][slot] = bits.0[i]);
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        let mut any = 0;
        for slot in 0..N {
            any |= self.get(slot).merged();
        }
        any == 0
    }
}

#[derive(Clone, Copy)]
pub struct Boards<const W: usize, const N: usize>([Sets<W, N>; 3]);

impl<const W: usize, const N: usize> Boards<W, N> {
    pub const EMPTY: Self = Self([Sets::NONE; 3]);

    #[inline(always)]
    pub fn get(&self, slot: usize) -> Board<W> {
        Board([self.0[0].get(slot), self.0[1].get(slot), self.0[2].get(slot)])
    }

    #[inline(always)]
    pub fn set(&mut self, slot: usize, board: Board<W>) {
        self.0[0].set(slot, board.0[0]);
        self.0[1].set(slot, board.0[1]);
        self.0[2].set(slot, board.0[2]);
    }

    /// Takes these tiles off and packs the rest.
    #[inline(always)]
    pub fn remove(&mut self, mut gone: Sets<W, N>) {
        loop {
            let mut more = 0;
            for slot in 0..N {
                let (board, rest) = self.get(slot).without_lowest(gone.get(slot));
                self.set(slot, board);
                gone.set(slot, rest);
                more |= rest.merged();
            }
            if more == 0 {
                break;
            }
        }
        loop {
            let mut gaps = 0;
            for slot in 0..N {
                gaps |= self.get(slot).gaps().merged();
            }
            if gaps == 0 {
                break;
            }
            for slot in 0..N {
                self.set(slot, self.get(slot).without_first_gap());
            }
        }
    }
}

/// Traces one group after another, in every slot at once.
pub struct Tracer<const W: usize, const N: usize> {
    up: Sets<W, N>,
    right: Sets<W, N>,
    seeds: Sets<W, N>,
    /// The latest group; none in a slot that has run out.
    pub groups: Sets<W, N>,
}

impl<const W: usize, const N: usize> Tracer<W, N> {
    pub const IDLE: Self =
        Self { up: Sets::NONE, right: Sets::NONE, seeds: Sets::NONE, groups: Sets::NONE };

    /// Asks for the groups that have a tile among `seeds`.
    #[inline(always)]
    pub fn set(&mut self, slot: usize, links: &Links<W>, seeds: Bits<W>) {
        self.up.set(slot, links.up);
        self.right.set(slot, links.right);
        self.seeds.set(slot, seeds);
    }

    /// Moves on to the next groups, or answers `false` when every slot has run out.
    #[inline(always)]
    pub fn advance(&mut self) -> bool {
        if self.seeds.is_empty() {
            return false;
        }
        for slot in 0..N {
            self.groups.set(slot, self.links(slot).spread(self.seeds.get(slot).first()));
        }
        loop {
            let mut growth = 0;
            for slot in 0..N {
                let group = self.groups.get(slot);
                let grown = self.links(slot).spread(group);
                self.groups.set(slot, grown);
                growth |= (grown ^ group).merged();
            }
            if growth == 0 {
                break;
            }
        }
        for slot in 0..N {
            self.seeds.set(slot, self.seeds.get(slot) & !self.groups.get(slot));
        }
        true
    }

    #[inline(always)]
    fn links(&self, slot: usize) -> Links<W> {
        Links { up: self.up.get(slot), right: self.right.get(slot) }
    }
}
