//! Dealing a round: five values, each written two ways.

use rand::RngExt;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::{Fact, Range, Sign};
use crate::games::Random;

pub const CARDS: usize = 5;
/// So many cards of a round may be facts that are due again; the rest keep it fresh.
const MOST_REVIEWS: usize = 3;
/// Small ranges are full of "+ 0" and "− 0", so only one such draw in this many is kept.
const ZERO_RARITY: u32 = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub left: [Fact; CARDS],
    pub right: [Fact; CARDS],
}

impl Round {
    /// `due` is the facts to bring back, the most urgent first.
    pub fn deal(range: Range, due: &[Fact], random: &mut Random) -> Self {
        let mut pairs: Vec<[Fact; 2]> = Vec::new();
        let mut due = due.iter().copied().filter(|fact| fact.largest() <= range.limit());
        while pairs.len() < CARDS {
            let review = if pairs.len() < MOST_REVIEWS { due.next() } else { None };
            let fact = review.unwrap_or_else(|| draw(range, random));
            if pairs.iter().any(|[taken, _]| taken.value() == fact.value()) {
                continue;
            }
            let goes_left = range.allows_on_left(fact);
            let fits = |other| goes_left || range.allows_on_left(other);
            if let Some(other) = partner(fact, range, fits, random) {
                pairs.push(if goes_left { [fact, other] } else { [other, fact] });
            }
        }
        let [left, right] = [0, 1].map(|side| {
            pairs.shuffle(random);
            std::array::from_fn(|row| pairs[row][side])
        });
        Self { left, right }
    }

    pub(super) fn is_fair(&self, range: Range) -> bool {
        let matches = |column: &[Fact], fact: Fact| {
            column.iter().filter(|other| other.value() == fact.value()).count()
        };
        self.left.iter().all(|&fact| {
            range.allows_on_left(fact)
                && matches(&self.left, fact) == 1
                && matches(&self.right, fact) == 1
                && !self.right.contains(&fact)
        }) && self.right.iter().all(|fact| fact.largest() <= range.limit())
    }
}

fn draw(range: Range, random: &mut Random) -> Fact {
    loop {
        let sign = if random.random() { Sign::Plus } else { Sign::Minus };
        let [first, second] = [(); 2].map(|()| random.random_range(0..=range.limit()));
        if let Some(fact) = Fact::new(first, sign, second)
            && range.allows_on_left(fact)
            && is_kept(fact, random)
        {
            return fact;
        }
    }
}

/// Another way to write the value of `fact`.
fn partner(
    fact: Fact,
    range: Range,
    fits: impl Fn(Fact) -> bool,
    random: &mut Random,
) -> Option<Fact> {
    let value = fact.value();
    let sums = (0..=value).map(|second| Fact::new(value - second, Sign::Plus, second));
    let differences =
        (value..=range.limit()).map(|first| Fact::new(first, Sign::Minus, first - value));
    let mut ways: Vec<Fact> =
        sums.chain(differences).flatten().filter(|&other| other != fact && fits(other)).collect();
    ways.shuffle(random);
    ways.iter().copied().find(|&other| is_kept(other, random)).or(ways.first().copied())
}

fn is_kept(fact: Fact, random: &mut Random) -> bool {
    fact.first().min(fact.second()) > 0 || random.random_ratio(1, ZERO_RARITY)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::games::random;

    #[test]
    fn every_range_deals_five_values_each_written_two_ways_within_its_bounds() {
        for (range, limit) in Range::ALL.into_iter().zip([5, 10, 20, 100, 38]) {
            for seed in 0..200 {
                let Round { left, right } = Round::deal(range, &[], &mut random(seed));
                let values =
                    |side: &[Fact]| side.iter().map(|f| f.value()).collect::<BTreeSet<_>>();
                assert_eq!(values(&left).len(), CARDS);
                assert_eq!(values(&left), values(&right));
                assert!(left.iter().all(|fact| !right.contains(fact)));
                for fact in left.iter().chain(&right) {
                    assert!(fact.first().max(fact.second()).max(fact.value()) <= limit);
                }
                if range == Range::Classic {
                    assert!(left.iter().all(|f| f.first() <= 19 && f.second() <= f.first()));
                }
            }
        }
    }

    #[test]
    fn due_facts_are_dealt_unless_out_of_range_or_of_a_value_already_there() {
        let due = ["30 + 40", "3 + 4", "9 − 2", "8 − 3"].map(|t| t.to_owned().try_into().unwrap());
        for range in [Range::Ten, Range::Classic] {
            let round = Round::deal(range, &due, &mut random(1));
            assert!(round.is_fair(range));
            let dealt = |fact| round.left.contains(fact) || round.right.contains(fact);
            assert!(!dealt(&due[0]) && dealt(&due[1]) && dealt(&due[3]));
        }
    }
}
