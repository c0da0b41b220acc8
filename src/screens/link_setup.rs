//! A Link board of the player's own choosing, and Link's pictures.

use slint::ComponentHandle;

use super::{Core, List, Wires, faces, index_of, int, link, model, nav};
use crate::games::link::{Edge, Slide};
use crate::household::{Custom, Face, LinkMode, PictureSet, Preset, Spacing, Sticker};
use crate::ui::{AppWindow, Dial, LinkSetup, Page, PageChoice};

#[derive(Default)]
pub struct State {
    /// The board being set up. It is saved when it is started.
    board: Custom,
    pages: List<PageChoice>,
}

/// In the order of the sheet.
const DIALS: usize = 5;

pub fn wire(ui: &AppWindow, wires: &Wires) {
    let setup = ui.global::<LinkSetup>();
    setup.on_step(wires.with_two(|core, dial, by| {
        core.link_setup.board =
            turned(core.link_setup.board, dial, by).unwrap_or(core.link_setup.board);
        paint_board(core);
    }));
    setup.on_pick_edge(wires.with_index(|core, index| {
        core.link_setup.board.rules.edge = Edge::ALL.get(index).copied().unwrap_or_default();
        paint_board(core);
    }));
    setup.on_pick_slide(wires.with_index(|core, index| {
        core.link_setup.board.rules.slide = Slide::ALL.get(index).copied().unwrap_or_default();
        paint_board(core);
    }));
    setup.on_start(wires.on(|core| {
        let custom = core.link_setup.board;
        link::start(core, LinkMode::Relaxed, move |core| {
            (core.household.me.link.preset, core.household.me.link.custom) =
                (Preset::Custom, custom);
        });
    }));
    setup.on_pick_pictures(wires.with_index(|core, index| match sets(core).get(index) {
        Some(PictureSet::Photos) if core.household.photos().is_empty() => {
            nav::open(core, Page::Photos)
        }
        Some(&set) => play_with(core, set),
        None => {}
    }));
}

pub fn begin(core: &mut Core) {
    core.link_setup.board = core.household.me.link.custom;
}

pub fn enter_pictures(core: &mut Core) {
    let sets = sets(core);
    let thing = faces::face(core, Face::Picture(0)).image;
    let mut cover = |set: &PictureSet| {
        let PictureSet::Page(page) = *set else { return None };
        let first = Face::Sticker(Sticker::on_page(page).next()?);
        Some(PageChoice { page: page.into(), cover: faces::face(core, first).image })
    };
    let pages: Vec<_> = sets.iter().filter_map(&mut cover).collect();
    core.link_setup.pages.set(pages);
    let setup = core.ui.global::<LinkSetup>();
    setup.set_pictures(index_of(&sets, &core.household.me.link.pictures));
    setup.set_thing(thing);
    setup.set_photos(int(core.household.photos().len()));
    setup.set_pages(core.link_setup.pages.model());
}

/// Goes to the Relaxed board, which keeps its place and changes its pictures.
pub fn play_with(core: &mut Core, set: PictureSet) {
    let (seed, photos) = (core.new_seed(), core.household.photos().to_vec());
    core.household.me.link.choose_pictures(set, &photos, seed);
    link::go_to(core, LinkMode::Relaxed);
}

fn sets(core: &Core) -> Vec<PictureSet> {
    let pages = (0..Sticker::PAGES).filter(|&page| core.household.me.album.is_page_finished(page));
    let always = [PictureSet::Creatures, PictureSet::Things, PictureSet::Photos];
    always.into_iter().chain(pages.map(PictureSet::Page)).collect()
}

/// The board after one step of a dial, if that is a board.
fn turned(mut board: Custom, dial: i32, by: i32) -> Option<Custom> {
    let mut spacing = board.spacing.unwrap_or_default();
    let (value, step) = match dial {
        0 => (&mut board.size.rows, 1),
        1 => (&mut board.size.cols, 1),
        2 => (&mut board.kinds, 1),
        3 => (&mut spacing.tile, Spacing::TILE_STEP),
        _ => (&mut spacing.gap, Spacing::GAP_STEP),
    };
    *value = (i32::from(*value) + by * i32::from(step)).try_into().ok()?;
    if dial < 2 {
        board.kinds = board.kinds.min(Custom::most_kinds(board.size));
    }
    Some(Custom { spacing: Some(spacing), ..board }).filter(|board| board.is_possible())
}

pub fn paint_board(core: &Core) {
    let board = core.link_setup.board;
    let spacing = board.spacing.unwrap_or_default();
    let values: [u8; DIALS] =
        [board.size.rows, board.size.cols, board.kinds, spacing.tile, spacing.gap];
    let setup = core.ui.global::<LinkSetup>();
    setup.set_dials(model((0..).zip(values).map(|(dial, value)| Dial {
        value: value.into(),
        can_lower: turned(board, dial, -1).is_some(),
        can_raise: turned(board, dial, 1).is_some(),
    })));
    setup.set_edge(index_of(&Edge::ALL, &board.rules.edge));
    setup.set_slide(index_of(&Slide::ALL, &board.rules.slide));
}
