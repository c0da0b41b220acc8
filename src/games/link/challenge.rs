//! Challenge: one board size against a clock that tightens level by level.

use std::time::Duration;

use crate::games::Size;

pub const SIZE: Size = Size::new(6, 7);
pub const KINDS: u8 = 21;

const FIRST_LIMIT: u64 = 200;
/// While the limit is over the first number, a win takes the second off it.
const TIGHTENING: [(u64, u64); 3] = [(100, 10), (50, 5), (10, 1)];

/// ```
/// use bigtiles::games::link::challenge::time_limit;
///
/// let seconds = [1, 2, 11, 21, 61, u32::MAX].map(|level| time_limit(level).as_secs());
/// assert_eq!(seconds, [200, 190, 100, 50, 10, 10]);
/// ```
pub fn time_limit(level: u32) -> Duration {
    let mut seconds = FIRST_LIMIT;
    for _ in 1..level {
        let Some((_, cut)) = TIGHTENING.iter().find(|(floor, _)| seconds > *floor) else { break };
        seconds -= cut;
    }
    Duration::from_secs(seconds)
}
