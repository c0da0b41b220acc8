//! What a card says, and the ranges that bound it.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A sum or a difference that is never negative.
///
/// ```
/// use bigtiles::games::sums::{Fact, Sign};
///
/// let fact = Fact::new(9, Sign::Minus, 3).unwrap();
/// assert_eq!((fact.to_string(), fact.value()), ("9 − 3".to_owned(), 6));
/// assert_eq!(Fact::new(3, Sign::Minus, 9), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Fact {
    sign: Sign,
    first: u8,
    second: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sign {
    Plus,
    Minus,
}

impl Fact {
    pub fn new(first: u8, sign: Sign, second: u8) -> Option<Self> {
        let value = match sign {
            Sign::Plus => first.checked_add(second)?,
            Sign::Minus => first.checked_sub(second)?,
        };
        (first.max(value) <= Range::Hundred.limit()).then_some(Self { sign, first, second })
    }

    pub fn first(self) -> u8 {
        self.first
    }

    pub fn sign(self) -> Sign {
        self.sign
    }

    pub fn second(self) -> u8 {
        self.second
    }

    pub fn value(self) -> u8 {
        match self.sign {
            Sign::Plus => self.first + self.second,
            Sign::Minus => self.first - self.second,
        }
    }

    /// The largest of its three numbers.
    pub fn largest(self) -> u8 {
        self.first.max(self.value())
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let sign = if self.sign == Sign::Plus { '+' } else { '−' };
        write!(formatter, "{} {sign} {}", self.first, self.second)
    }
}

impl From<Fact> for String {
    fn from(fact: Fact) -> Self {
        fact.to_string()
    }
}

impl TryFrom<String> for Fact {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let read = |(between, sign)| {
            let (first, second) = text.split_once(between)?;
            Self::new(first.parse().ok()?, sign, second.parse().ok()?)
        };
        [(" + ", Sign::Plus), (" − ", Sign::Minus)]
            .into_iter()
            .find_map(read)
            .ok_or_else(|| format!("{text:?} is not a card"))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Range {
    Five,
    #[default]
    Ten,
    Twenty,
    Hundred,
    Classic,
}

impl Range {
    pub const ALL: [Self; 5] = [Self::Five, Self::Ten, Self::Twenty, Self::Hundred, Self::Classic];
    /// Classic's left column draws both numbers up to this.
    pub(super) const CLASSIC_DRAW: u8 = 19;

    /// No number on a card, and no value, is larger.
    pub fn limit(self) -> u8 {
        match self {
            Self::Five => 5,
            Self::Ten => 10,
            Self::Twenty => 20,
            Self::Hundred => 100,
            Self::Classic => 2 * Self::CLASSIC_DRAW,
        }
    }

    /// What to practise once this one is easy.
    pub fn next(self) -> Option<Self> {
        match self {
            Self::Five => Some(Self::Ten),
            Self::Ten => Some(Self::Twenty),
            Self::Twenty | Self::Classic => Some(Self::Hundred),
            Self::Hundred => None,
        }
    }

    pub(super) fn allows_on_left(self, fact: Fact) -> bool {
        match self {
            Self::Classic => fact.second <= fact.first && fact.first <= Self::CLASSIC_DRAW,
            _ => fact.largest() <= self.limit(),
        }
    }
}
