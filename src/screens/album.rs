//! The album of stickers.

use slint::ComponentHandle;

use super::{Core, faces, int, model};
use crate::household::{Face, Sticker};
use crate::ui::{Album, AlbumPage, Slot};

pub fn enter(core: &mut Core) {
    let pages = model((0..Sticker::PAGES).map(|number| page(core, number)));
    let album = core.ui.global::<Album>();
    album.set_found(int(core.household.me.album.count()));
    album.set_total(Sticker::COUNT.into());
    album.set_pages(pages);
}

fn page(core: &mut Core, number: u8) -> AlbumPage {
    let slot = |sticker| {
        let stars = core.household.me.album.stars(sticker);
        let face = faces::face(core, Face::Sticker(sticker));
        Slot { face, found: stars.is_some(), stars: stars.map_or(0, int) }
    };
    let slots: Vec<_> = Sticker::on_page(number).map(slot).collect();
    AlbumPage { found: int(slots.iter().filter(|slot| slot.found).count()), slots: model(slots) }
}
