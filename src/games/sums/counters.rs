//! A fact laid out as things to count: ten-frames up to 20, tens and ones above.

use super::{Fact, Range, Sign};

/// The counters in a full frame, and in a rod.
pub const FRAME: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counters {
    /// Rods of ten.
    pub tens: Vec<Counter>,
    /// Single counters, which fill frames in this order.
    pub ones: Vec<Counter>,
}

/// `ui/screens/counters.slint` numbers them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counter {
    /// Part of the first number.
    Had,
    Added,
    TakenAway,
}

impl Counters {
    pub fn of(fact: Fact) -> Self {
        let in_tens = fact.largest() > Range::Twenty.limit();
        let split = |number: u8| {
            let number = usize::from(number);
            if in_tens { (number / FRAME, number % FRAME) } else { (0, number) }
        };
        // A difference is its value with the part taken away beside it, which breaks a ten
        // into ones exactly when the subtraction has to borrow.
        let (kept, other) = match fact.sign() {
            Sign::Plus => (split(fact.first()), Counter::Added),
            Sign::Minus => (split(fact.value()), Counter::TakenAway),
        };
        let second = split(fact.second());
        let row = |kept, second| [vec![Counter::Had; kept], vec![other; second]].concat();
        Self { tens: row(kept.0, second.0), ones: row(kept.1, second.1) }
    }
}

#[cfg(test)]
mod tests {
    use super::Counter::{Added, Had, TakenAway};
    use super::*;

    fn counters(text: &str) -> Counters {
        Counters::of(text.to_owned().try_into().unwrap())
    }

    #[test]
    fn small_sums_are_single_counters() {
        let ones = [vec![Had; 7], vec![Added; 13]].concat();
        assert_eq!(counters("7 + 13"), Counters { tens: vec![], ones });
    }

    #[test]
    fn a_borrow_breaks_one_ten_into_ones() {
        let ones = [vec![Had; 5], vec![TakenAway; 7]].concat();
        assert_eq!(counters("42 − 17"), Counters { tens: vec![Had, Had, TakenAway], ones });
    }
}
