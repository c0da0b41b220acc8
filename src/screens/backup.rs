//! The household to one file, and back.

use std::sync::mpsc::{Receiver, TryRecvError};

use slint::ComponentHandle;

use super::agenda::Slot;
use super::photos::POLL;
use super::{Core, Wires, nav, notices, settings};
use crate::files::NO_DIALOG;
use crate::household::Household;
use crate::store::ImportError;
use crate::ui::{AppWindow, Backup, Notice, Notices, Page, Question};

pub fn wire(ui: &AppWindow, wires: &Wires) {
    ui.global::<Backup>().on_export(wires.on(|core| {
        let (name, file) = (format!("big-tiles-{}.json", core.today()), core.household.export());
        wait_for(core, core.files.export(&name, file), |core, ()| {
            notices::show(core, Notice::Exported)
        });
    }));
    ui.global::<Backup>().on_import(wires.on(|core| wait_for(core, core.files.import(), offer)));
}

fn wait_for<T: 'static>(
    core: &mut Core,
    answer: Receiver<Result<T, String>>,
    done: fn(&mut Core, T),
) {
    match answer.try_recv() {
        Err(TryRecvError::Disconnected) => {}
        Err(TryRecvError::Empty) => {
            core.after(Slot::Transfer, POLL, move |core| wait_for(core, answer, done))
        }
        Ok(Ok(value)) => done(core, value),
        Ok(Err(cause)) if cause == NO_DIALOG => notices::show(core, Notice::NoDialog),
        Ok(Err(cause)) => {
            core.ui.global::<Notices>().set_cause(cause.into());
            notices::show(core, Notice::FileFailed);
        }
    }
}

fn offer(core: &mut Core, file: Vec<u8>) {
    match Household::inspect(&file) {
        Err(ImportError::NotAHousehold) => notices::show(core, Notice::NotAHousehold),
        Err(ImportError::FromNewerVersion) => notices::show(core, Notice::FileTooNew),
        Err(ImportError::TooLarge) => notices::show(core, Notice::FileTooLarge),
        Ok(shelf) => nav::ask_if(core, true, Question::Import, move |core| {
            nav::restart(core, Page::Home, |core| {
                let replaced = core.household.replace_with(&shelf);
                core.faces.clear();
                settings::apply(core);
                notices::show(core, if replaced { Notice::Imported } else { Notice::ImportFailed });
            });
        }),
    }
}
