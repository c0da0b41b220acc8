//! Randomness that is the same on every platform.

use rand::SeedableRng;

/// Draw only fixed-width integers from it: a `usize` is narrower on the web and on armv7.
pub type Random = rand_chacha::ChaCha8Rng;

pub fn random(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// The `index`th of many independent sequences that come from one seed.
pub fn random_stream(seed: u64, index: u64) -> Random {
    let mut random = random(seed);
    random.set_stream(index);
    random
}

/// The seed of a day's boards: the date's digits, as in 20261225.
pub fn daily_seed(day: jiff::civil::Date) -> u64 {
    (i64::from(day.year()) * 10_000 + i64::from(day.month()) * 100 + i64::from(day.day())) as u64
}
