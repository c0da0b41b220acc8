//! Family photos: adding them, and taking them away.

use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::Duration;

use slint::ComponentHandle;

use super::agenda::Slot;
use super::{Core, List, Wires, faces, int, link_setup, nav, notices};
use crate::household::{Face, Household, PhotoRefusal, PictureSet};
use crate::photos::{MAX_FILE_BYTES, MAX_MEGAPIXELS, Photo, Progress, Skip};
use crate::ui::{AppWindow, Notice, Page, Person, Photos, Portrait, Question, SkipReason, Skipped};

/// How often a file dialog or an import is looked in on.
pub const POLL: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct State {
    marked: Vec<u64>,
    portraits: List<Portrait>,
    skipped: List<Skipped>,
}

pub fn wire(ui: &AppWindow, wires: &Wires) {
    let photos = ui.global::<Photos>();
    photos.set_most(int(Household::MOST_PHOTOS));
    photos.set_megapixels(int(MAX_MEGAPIXELS));
    photos.set_megabytes(int(MAX_FILE_BYTES >> 20));
    photos.on_add(wires.on(add));
    photos.on_play(wires.on(|core| link_setup::play_with(core, PictureSet::Photos)));
    photos.on_mark(wires.with_index(|core, index| {
        let Some(&id) = core.household.photos().get(index) else { return };
        match core.photos.marked.iter().position(|&other| other == id) {
            Some(place) => drop(core.photos.marked.remove(place)),
            None => core.photos.marked.push(id),
        }
        enter(core);
    }));
    photos.on_remove_marked(wires.on(|core| remove(core, core.photos.marked.clone())));
    photos.on_remove_all(wires.on(remove_all));
    photos.on_ask_to_remove_all(
        wires.on(|core| nav::ask_if(core, true, Question::RemovePhotos, remove_all)),
    );
}

pub fn enter(core: &mut Core) {
    let ids = core.household.photos().to_vec();
    core.photos.marked.retain(|id| ids.contains(id));
    let portrait = |&id: &u64| Portrait {
        person: Person { face: faces::face(core, Face::Photo(id)), ..Person::default() },
        on: core.photos.marked.contains(&id),
        taken: false,
    };
    let portraits: Vec<_> = ids.iter().map(portrait).collect();
    core.photos.portraits.set(portraits);
    let photos = core.ui.global::<Photos>();
    photos.set_photos(core.photos.portraits.model());
    photos.set_skipped(core.photos.skipped.model());
    photos.set_any_marked(!core.photos.marked.is_empty());
    photos.set_folder(core.files.photo_folder().unwrap_or_default().into());
}

fn add(core: &mut Core) {
    core.photos.skipped.set([]);
    let photos = core.ui.global::<Photos>();
    photos.set_importing(true);
    photos.set_done(0);
    photos.set_total(0);
    follow(core, core.files.pick_photos());
}

/// Takes one message at a time, so that no frame waits for a pile of them.
fn follow(core: &mut Core, import: Receiver<Progress>) {
    let photos = core.ui.global::<Photos>();
    let mut wait = Duration::ZERO;
    match import.try_recv() {
        Err(TryRecvError::Disconnected) => return photos.set_importing(false),
        Err(TryRecvError::Empty) => wait = POLL,
        Ok(Progress::NoDialog) => notices::show(core, Notice::NoDialog),
        Ok(Progress::Started { total: 0 }) => {
            notices::show(core, Notice::NoPhotos);
            // A platform may only now have found that it has no picker, and name a folder.
            enter(core);
        }
        Ok(Progress::Started { total }) => photos.set_total(int(total)),
        Ok(Progress::Done { name, photo }) => {
            photos.set_done(photos.get_done() + 1);
            if let Err(reason) = keep(core, photo) {
                core.photos.skipped.0.push(Skipped { name: name.into(), reason });
            }
            enter(core);
        }
    }
    core.after(Slot::Photos, wait, |core| follow(core, import));
}

fn keep(core: &mut Core, photo: Result<Photo, Skip>) -> Result<(), SkipReason> {
    let photo = photo.map_err(|skip| match skip {
        Skip::Broken => SkipReason::Broken,
        Skip::Unsupported => SkipReason::Unsupported,
        Skip::TooLarge => SkipReason::TooLarge,
        Skip::Unreadable => SkipReason::Unreadable,
    })?;
    core.faces.remove(&Face::Photo(photo.id));
    core.household.add_photo(&photo).map_err(|refusal| match refusal {
        PhotoRefusal::AlreadyThere => SkipReason::AlreadyThere,
        PhotoRefusal::Full => SkipReason::Full,
    })
}

fn remove_all(core: &mut Core) {
    remove(core, core.household.photos().to_vec());
}

fn remove(core: &mut Core, ids: Vec<u64>) {
    for id in ids {
        core.household.remove_photo(id);
        core.faces.remove(&Face::Photo(id));
    }
    core.photos.skipped.set([]);
    nav::open(core, Page::Photos);
}
