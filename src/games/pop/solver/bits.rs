//! A set of cells in a few machine words, so that one operation covers the whole board.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::unroll::unroll;
use crate::games::Size;

/// Enough words for 12 rows of 10 columns.
pub const SMALL: usize = 2;
/// Enough words for 16 rows of 16 columns.
pub const LARGE: usize = 4;

/// A column is a lane of bits, its bottom cell lowest. Column c is lane c / W of word c % W,
/// which makes a step sideways little more than a renaming of the words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bits<const W: usize>(pub(super) [u64; W]);

/// Works out each word from its index.
macro_rules! words {
    (|$index:ident| $word:expr) => {{
        let mut words = [0; W];
        unroll!($index in W => words[$index] = $word);
        Bits(words)
    }};
}

impl<const W: usize> Bits<W> {
    pub const NONE: Self = Self([0; W]);

    const ROWS: usize = if W == SMALL { 12 } else { 16 };
    const LANES: usize = 64 / Self::ROWS;
    const LANE: u64 = (1 << Self::ROWS) - 1;
    const USED: u64 = u64::MAX >> (64 % Self::ROWS);
    const BOTTOMS: u64 = Self::USED / Self::LANE;
    const TOPS: u64 = Self::BOTTOMS << (Self::ROWS - 1);
    /// Multiplying by this lines up the lowest W bits of all lanes, from bit 48 on.
    const GATHER: u64 = {
        let (mut gather, mut lane) = (0, 0);
        while lane < Self::LANES {
            gather |= 1 << (48 - (Self::ROWS - W) * lane);
            lane += 1;
        }
        gather
    };

    pub fn fits(size: Size) -> bool {
        usize::from(size.rows) <= Self::ROWS && usize::from(size.cols) <= Self::LANES * W
    }

    /// The cell `height` above the bottom of a column.
    pub fn cell(col: u8, height: u8) -> Self {
        let mut bits = Self::NONE;
        let col = usize::from(col);
        bits.0[col % W] = 1 << (col / W * Self::ROWS + usize::from(height));
        bits
    }

    #[inline(always)]
    pub fn bottom_rows(count: u32) -> Self {
        Self([Self::BOTTOMS * ((1 << count) - 1); W])
    }

    /// Of a set of bottom cells: the column of the leftmost, and all columns to its right.
    #[inline(always)]
    pub fn onward(self) -> Self {
        let (mut any, mut so_far) = (self.merged(), 0);
        any |= any.wrapping_neg();
        words!(|i| {
            so_far |= self.0[i];
            (so_far | so_far.wrapping_neg() | any << Self::ROWS) & Self::USED
        })
    }

    /// All the words on top of each other: 0 only for an empty set.
    #[inline(always)]
    pub fn merged(self) -> u64 {
        let mut any = 0;
        unroll!(i in W => any |= self.0[i]);
        any
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.merged() == 0
    }

    /// This set, or none of it.
    #[inline(always)]
    pub fn only_if(self, condition: bool) -> Self {
        words!(|i| self.0[i] & (condition as u64).wrapping_neg())
    }

    #[inline(always)]
    pub fn count(self) -> u32 {
        let mut count = 0;
        unroll!(i in W => count += self.0[i].count_ones());
        count
    }

    /// The sum of the column numbers of these cells.
    #[inline(always)]
    pub fn column_sum(self) -> u32 {
        // The lanes whose number has bit 0, bit 1 and bit 2 set.
        let ones = Self::LANE << Self::ROWS | Self::LANE << (3 * Self::ROWS);
        let twos = Self::LANE << (2 * Self::ROWS) | Self::LANE << (3 * Self::ROWS);
        let fours = Self::USED & !(Self::LANE | ones | twos);
        let mut sum = 0;
        unroll!(i in W => {
            let word = self.0[i];
            let lanes = (word & ones).count_ones()
                + 2 * (word & twos).count_ones()
                + 4 * (word & fours).count_ones();
            sum += lanes * W as u32 + word.count_ones() * i as u32;
        });
        sum
    }

    /// One cell of the set, or none of an empty set.
    #[inline(always)]
    pub fn first(self) -> Self {
        let (mut none_yet, mut lowest) = (true, 0);
        words!(|i| {
            none_yet &= lowest == 0;
            lowest = self.0[i] & !self.0[i].wrapping_sub(none_yet as u64);
            lowest
        })
    }

    /// The column and height of one cell of a set that is not empty.
    #[inline(always)]
    pub fn place(self) -> (u8, u8) {
        let word = self.0.iter().position(|&word| word != 0).unwrap_or(0);
        let bit = self.0[word].trailing_zeros() as usize;
        ((bit / Self::ROWS * W + word) as u8, (bit % Self::ROWS) as u8)
    }

    #[inline(always)]
    pub fn up(self) -> Self {
        words!(|i| (self.0[i] & !Self::TOPS) << 1)
    }

    #[inline(always)]
    pub fn down(self) -> Self {
        words!(|i| (self.0[i] & !Self::BOTTOMS) >> 1)
    }

    #[inline(always)]
    pub fn left(self) -> Self {
        words!(|i| if i + 1 < W { self.0[(i + 1) % W] } else { self.0[0] >> Self::ROWS })
    }

    #[inline(always)]
    pub fn right(self) -> Self {
        words!(|i| if i > 0 {
            self.0[(i + W - 1) % W]
        } else {
            (self.0[W - 1] << Self::ROWS) & Self::USED
        })
    }

    /// The cells to the left and to the right of these.
    #[inline(always)]
    pub fn beside(self) -> Self {
        self.left() | self.right()
    }

    /// These cells with the ones just above and just below.
    #[inline(always)]
    pub fn taller(self) -> Self {
        self | self.up() | self.down()
    }

    /// Spreads these cells one step down and all the way up, through cells joined to the one above.
    #[inline(always)]
    pub fn spread_along(self, joined: Self) -> Self {
        // The carry of an addition runs up a whole chain at once. No top cell is joined upwards.
        words!(|i| {
            let (word, chain) = (self.0[i], joined.0[i]);
            word | (((word & chain) + chain) ^ chain) | ((word >> 1) & chain)
        })
    }

    /// These cells and every cell above them.
    #[inline(always)]
    pub fn and_above(self) -> Self {
        // x | −x in every lane, with the top bit held back so that no borrow leaves the lane.
        words!(|i| {
            let word = self.0[i];
            word | (Self::TOPS - (word & !Self::TOPS)) ^ Self::TOPS
        })
    }

    /// These cells and every cell under them.
    #[inline(always)]
    pub fn and_under(self) -> Self {
        words!(|i| Self::fill(Self::fill(Self::fill(Self::fill(self.0[i], 1), 2), 4), 8))
    }

    #[inline(always)]
    fn fill(word: u64, by: u32) -> u64 {
        word | (word >> by) & (Self::BOTTOMS * (Self::LANE >> by))
    }

    /// Bit c is set if column c has a member.
    #[inline(always)]
    pub fn columns(self) -> u32 {
        let filled = self.and_above();
        let mut lanes = 0;
        unroll!(i in W => lanes |= (filled.0[i] & Self::TOPS) >> (Self::ROWS - 1 - i));
        (lanes.wrapping_mul(Self::GATHER) >> 48) as u32 & ((1 << (Self::LANES * W)) - 1)
    }

    /// Mixes this set into a running hash.
    #[inline(always)]
    pub fn hash(self, mut hash: u64) -> u64 {
        let mut i = 0;
        while i < W {
            let product = (self.0[i] ^ hash ^ 0x9E37_79B9_7F4A_7C15) as u128
                * (self.0[i + 1] ^ 0xD1B5_4A32_D192_ED03) as u128;
            hash = product as u64 ^ (product >> 64) as u64;
            i += 2;
        }
        hash
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, $sign:tt) => {
        impl<const W: usize> $name for Bits<W> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                words!(|i| self.0[i] $sign other.0[i])
            }
        }
    };
}

operator!(BitAnd, bitand, &);
operator!(BitOr, bitor, |);
operator!(BitXor, bitxor, ^);

impl<const W: usize> Not for Bits<W> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        words!(|i| self.0[i] ^ Self::USED)
    }
}
