//! The sheets where each game's mode is picked.

use slint::ComponentHandle;

use super::{Core, Wires, index_of, int, link, model, nav, pop, sums};
use crate::games::sums::{Difficulty, Range, Setup};
use crate::household::{LinkMode, PopMode, Preset};
use crate::ui::{AppWindow, BoardSize, Modes, Page};

pub fn wire(ui: &AppWindow, wires: &Wires) {
    let modes = ui.global::<Modes>();
    modes.on_pick_link_mode(wires.with_index(|core, index| {
        link::go_to(core, LinkMode::ALL.get(index).copied().unwrap_or_default());
    }));
    modes.on_pick_link_preset(wires.with_index(pick_preset));
    modes.on_pick_pop_mode(wires.with_index(|core, index| {
        pop::go_to(core, PopMode::ALL.get(index).copied().unwrap_or_default());
    }));
    modes.on_pick_sums_range(wires.with_index(|core, index| {
        let range = Range::ALL.get(index).copied().unwrap_or_default();
        pick_sums(core, Setup { range, ..core.household.me.sums.setup });
    }));
    modes.on_pick_sums_difficulty(wires.with_index(|core, index| {
        let difficulty = Difficulty::ALL.get(index).copied().unwrap_or_default();
        pick_sums(core, Setup { difficulty, ..core.household.me.sums.setup });
    }));
}

pub fn enter(core: &mut Core) {
    let (modes, me) = (core.ui.global::<Modes>(), &core.household.me);
    modes.set_link_mode(index_of(&LinkMode::ALL, &me.link.mode));
    modes.set_link_preset(index_of(&Preset::ALL, &me.link.preset));
    modes.set_challenge_level(int(me.link.next_level()));
    modes.set_wide(BoardSize { rows: Preset::WIDE.rows.into(), cols: Preset::WIDE.cols.into() });
    modes.set_pop_mode(index_of(&PopMode::ALL, &me.pop.mode));
    modes.set_large_level(int(me.pop.next_level(PopMode::LargeLevels)));
    modes.set_classic_level(int(me.pop.next_level(PopMode::ClassicLevels)));
    modes.set_sums_range(index_of(&Range::ALL, &me.sums.setup.range));
    modes.set_sums_difficulty(index_of(&Difficulty::ALL, &me.sums.setup.difficulty));
    modes.set_sums_rounds(model(Difficulty::ALL.map(|difficulty| difficulty.rounds().into())));
}

fn pick_preset(core: &mut Core, index: usize) {
    match Preset::ALL.get(index).copied().unwrap_or_default() {
        Preset::Custom => nav::open(core, Page::LinkBoard),
        preset if preset == core.household.me.link.preset => link::go_to(core, LinkMode::Relaxed),
        preset => {
            link::start(core, LinkMode::Relaxed, move |core| core.household.me.link.preset = preset)
        }
    }
}

fn pick_sums(core: &mut Core, setup: Setup) {
    if setup == core.household.me.sums.setup {
        nav::open(core, Page::Sums);
    } else {
        sums::start(core, setup);
    }
}
