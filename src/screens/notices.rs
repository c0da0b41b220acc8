//! Banners, one at a time, and the store's news that some of them carry.

use std::collections::VecDeque;
use std::time::Duration;

use slint::ComponentHandle;

use super::agenda::Slot;
use super::{Core, Wires, nav};
use crate::store;
use crate::ui::{AppWindow, Notice, Notices};

const STORE_POLL: Duration = Duration::from_millis(100);

/// The banner in front, and those waiting behind it.
#[derive(Default)]
pub struct State(VecDeque<Notice>);

pub fn wire(ui: &AppWindow, wires: &Wires) {
    ui.global::<Notices>().on_dismiss(wires.on(dismiss));
}

pub fn show(core: &mut Core, notice: Notice) {
    if !core.notices.0.contains(&notice) {
        core.notices.0.push_back(notice);
    }
    if core.notices.0.front() == Some(&notice) {
        paint(core);
    }
}

/// A failed write is known only once it has settled, so this looks again until then.
pub fn watch_store(core: &mut Core) {
    let settled = core.household.is_settled();
    for notice in core.household.take_notices() {
        let notice = match notice {
            store::Notice::Repaired { .. } => Notice::Repaired,
            store::Notice::Lost { .. } => Notice::Lost,
            store::Notice::CannotSave => Notice::CannotSave,
            store::Notice::SavingAgain => Notice::SavingAgain,
            store::Notice::OpenElsewhere => Notice::OpenElsewhere,
            store::Notice::FromNewerVersion => Notice::NewerVersion,
        };
        show(core, notice);
    }
    if !settled && !core.agenda.has(Slot::Store) {
        // Every update ends here, so waking is enough.
        core.after(Slot::Store, STORE_POLL, |_| {});
    }
}

fn dismiss(core: &mut Core) {
    core.notices.0.pop_front();
    paint(core);
}

/// A notice is timed only while someone can see it.
pub fn paint(core: &mut Core) {
    let notice = core.notices.0.front().copied().unwrap_or(Notice::None);
    core.ui.global::<Notices>().set_notice(notice);
    let time = match notice {
        Notice::None => return core.agenda.cancel(Slot::Notice),
        _ if nav::is_in_background(core) => return,
        Notice::Redealt | Notice::SavingAgain | Notice::Exported | Notice::Imported => {
            core.timing(|it| it.get_short_notice())
        }
        _ => core.timing(|it| it.get_long_notice()),
    };
    core.after(Slot::Notice, time, dismiss);
}
