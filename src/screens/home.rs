//! Home, and the turn of the day.

use std::time::Duration;

use slint::ComponentHandle;

use super::agenda::Slot;
use super::{Core, faces, index_of};
use crate::games::sums::Range;
use crate::household::{LinkTable, Mark, PopTable, SumsTable};
use crate::ui::Home;

/// The wall clock can be set, and the device can sleep, so midnight is not the only time to look.
const DATE_CHECK: Duration = Duration::from_secs(60);

pub fn enter(core: &mut Core) {
    each_new_day(core, paint);
}

/// Paints now, and again whenever the date changes while this page is in front.
pub fn each_new_day(core: &mut Core, paint: fn(&mut Core)) {
    let today = core.today();
    if core.household.me.dice.is_stale(today) {
        core.household.me.dice.store_date(today);
    }
    paint(core);
    watch(core, today, paint);
}

fn watch(core: &mut Core, day: jiff::civil::Date, paint: fn(&mut Core)) {
    let now = core.clock.local_time();
    let until_midnight = now.duration_until(now.end_of_day()).unsigned_abs();
    core.after(Slot::Midnight, until_midnight.min(DATE_CHECK), move |core| {
        if core.today() == day { watch(core, day, paint) } else { each_new_day(core, paint) }
    });
}

fn paint(core: &mut Core) {
    let (home, me) = (core.ui.global::<Home>(), &core.household.me);
    home.set_player(faces::me(core));
    home.set_link_started(me.link.table().is_some_and(LinkTable::has_progress));
    home.set_pop_started(me.pop.table().is_some_and(PopTable::has_progress));
    home.set_pop_best(match me.pop.table().and_then(|table| me.records.best(table.contest())) {
        Some(Mark::Score { points, .. }) => points,
        _ => 0,
    });
    home.set_sums_started(me.sums.table.as_ref().is_some_and(SumsTable::has_progress));
    home.set_sums_range(index_of(&Range::ALL, &me.sums.setup.range));
    let rolls = me.rolls_left(core.today());
    home.set_rolls_limited(rolls.is_some());
    home.set_rolls_left(rolls.unwrap_or_default().into());
}
