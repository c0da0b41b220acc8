//! The ring and the die.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::games::{Random, random_stream};

/// A square of the ring, numbered from 1, clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Square(u8);

impl Square {
    pub const COUNT: u8 = 18;
    pub const START: Self = Self(1);
    const GIFTS: [u8; 6] = [3, 6, 9, 12, 15, 17];

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn has_gift(self) -> bool {
        Self::GIFTS.contains(&self.0)
    }

    pub fn after(self, steps: u8) -> Self {
        Self((self.0 - 1 + steps % Self::COUNT) % Self::COUNT + 1)
    }
}

impl TryFrom<u8> for Square {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        Self::all().find(|square| square.0 == number).ok_or(format!("no square {number}"))
    }
}

impl From<Square> for u8 {
    fn from(square: Square) -> Self {
        square.0
    }
}

/// Every throw follows from the seed, so that reopening the app cannot change one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Die {
    seed: u64,
    throws: u64,
}

impl Die {
    pub const FACES: u8 = 6;

    pub fn new(seed: u64) -> Self {
        Self { seed, throws: 0 }
    }

    pub fn throw(&mut self) -> u8 {
        self.throws = self.throws.wrapping_add(1);
        self.luck().0
    }

    /// The face on top; `None` before the first throw.
    pub fn face(&self) -> Option<u8> {
        (self.throws > 0).then(|| self.luck().0)
    }

    /// Randomness that belongs to the last throw, for its prize.
    pub fn prize_luck(&self) -> Random {
        self.luck().1
    }

    fn luck(&self) -> (u8, Random) {
        let mut random = random_stream(self.seed, self.throws);
        (random.random_range(1..=Self::FACES), random)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ring_closes() {
        assert_eq!(Square::START.after(17).number(), 18);
        assert_eq!(Square::START.after(17).after(3).number(), 3);
    }

    #[test]
    fn the_die_is_fair() {
        let (mut die, mut counts) = (Die::new(7), [0; 6]);
        for _ in 0..6000 {
            counts[usize::from(die.throw()) - 1] += 1;
        }
        assert!(counts.iter().all(|count| (900..1100).contains(count)), "{counts:?}");
    }
}
