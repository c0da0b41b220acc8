//! Time on a board, for Link and Sums. It passes only while the board is in front.

use std::time::Duration;

use slint::ComponentHandle;

use super::agenda::Slot;
use super::{Core, int};
use crate::household::Player;
use crate::ui::Table;

const TICK: Duration = Duration::from_millis(250);
/// A kill gives back at most this much of a running clock.
const SAVE_EVERY: Duration = Duration::from_secs(3);

/// How the clock reaches one game's save.
pub struct BoardClock {
    /// The time played, while the game is not over.
    pub played: fn(&mut Player) -> Option<&mut Duration>,
    /// The time left, and what a full bar stands for. `None` for an untimed game.
    pub left: fn(&Player) -> Option<(Duration, Duration)>,
    pub time_out: fn(&mut Core),
}

impl BoardClock {
    /// Adds the time that has passed to the save. Whether the game is still on.
    pub fn count(&self, core: &mut Core) -> bool {
        let now = core.now();
        let passed = now.saturating_sub(std::mem::replace(&mut core.counted_until, now));
        let Some(played) = (self.played)(&mut core.household.me) else { return false };
        *played = played.saturating_add(passed);
        let timed_out = (self.left)(&core.household.me).is_some_and(|(left, _)| left.is_zero());
        if timed_out {
            core.agenda.cancel(Slot::Clock);
            core.ui.global::<Table>().set_seconds_left(0);
            (self.time_out)(core);
        }
        !timed_out
    }

    /// Shows the clock and keeps it going, if the game has one.
    pub fn run(&'static self, core: &mut Core) {
        let Some((saved, full)) = (self.left)(&core.household.me) else { return };
        let uncounted = core.now().saturating_sub(core.counted_until);
        let left = saved.saturating_sub(uncounted);
        let table = core.ui.global::<Table>();
        table.set_timed(true);
        table.set_seconds_left(int(left.as_millis().div_ceil(1000)));
        table.set_time_share(left.div_duration_f32(full).min(1.0));
        if (left.is_zero() || uncounted >= SAVE_EVERY) && !self.count(core) {
            return;
        }
        core.after(Slot::Clock, left.min(TICK), |core| self.run(core));
    }
}
