//! The time, from the browser. It knows the time zone, so the download carries no database of them.

use std::time::Duration;

use jiff::civil::DateTime;
use jiff::{Timestamp, tz::Offset};
use web_time::Instant;

use crate::app::Clock;

const MILLISECONDS_A_MINUTE: f64 = 60_000.0;

pub struct BrowserClock(Instant);

impl BrowserClock {
    pub fn start() -> Self {
        Self(Instant::now())
    }
}

impl Clock for BrowserClock {
    fn uptime(&self) -> Duration {
        self.0.elapsed()
    }

    fn local_time(&self) -> DateTime {
        let now = js_sys::Date::new_0();
        let local = now.get_time() - now.get_timezone_offset() * MILLISECONDS_A_MINUTE;
        Offset::UTC.to_datetime(Timestamp::from_millisecond(local as i64).unwrap_or_default())
    }
}
