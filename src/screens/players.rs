//! Choosing, adding, changing and removing players.

use slint::{ComponentHandle, SharedString};

use super::{Core, List, Wires, faces, int, nav, settings};
use crate::household::{Creature, PlayerId, Roster};
use crate::ui::{AppWindow, Dialogs, Page, Person, Players, Portrait, Question};

#[derive(Default)]
pub struct State {
    everyone: List<Portrait>,
    creatures: List<Portrait>,
}

pub fn wire(ui: &AppWindow, wires: &Wires) {
    let players = ui.global::<Players>();
    players.set_longest_name(int(Roster::LONGEST_NAME));
    players.on_pick(wires.with_index(|core, index| {
        if let Some(id) = core.household.roster().players().get(index).map(|profile| profile.id) {
            switch(core, id, Page::Home);
        }
    }));
    players.on_add(wires.on(|core| {
        if let Some(id) = core.household.add_player() {
            switch(core, id, Page::Player);
        }
    }));
    players.on_restore(wires.on(|core| {
        core.household.restore_player();
        enter(core);
    }));
    players.on_rename(wires.with(|core, name: SharedString| {
        core.household.rename(core.household.me.id(), &name);
        enter(core);
    }));
    players.on_dress(wires.with_index(|core, index| {
        core.household
            .dress(core.household.me.id(), Creature::all().nth(index).unwrap_or_default());
        enter(core);
    }));
    players.on_remove(wires.on(|core| ask_to_remove(core, true)));
    players.on_ask_to_remove(wires.on(|core| ask_to_remove(core, false)));
}

pub fn enter(core: &mut Core) {
    let (roster, me) = (core.household.roster(), core.household.me.id());
    core.players.everyone.set(roster.players().iter().map(|profile| Portrait {
        person: faces::person(profile),
        on: profile.id == me,
        taken: false,
    }));
    core.players.creatures.set(Creature::all().map(|creature| Portrait {
        person: Person { face: faces::creature(creature), ..Person::default() },
        on: roster.profile(me).is_some_and(|profile| profile.creature == creature),
        taken: !roster.is_free_for(me, creature),
    }));
    let players = core.ui.global::<Players>();
    players.set_everyone(core.players.everyone.model());
    players.set_creatures(core.players.creatures.model());
    players.set_current(faces::me(core));
    players.set_can_add(!roster.is_full());
    players.set_can_restore(roster.restorable().is_some());
    players.set_removed(roster.restorable().map(faces::person).unwrap_or_default());
}

fn switch(core: &mut Core, id: PlayerId, then: Page) {
    nav::restart(core, then, |core| {
        core.household.switch_to(id);
        settings::apply(core);
    });
}

/// A hold is consent enough, unless it would erase the player who was removed before.
fn ask_to_remove(core: &mut Core, held: bool) {
    let Some(forgotten) = core.household.roster().removed().map(faces::person) else {
        return nav::ask_if(core, !held, Question::RemovePlayer, remove);
    };
    core.ui.global::<Dialogs>().set_forgotten(forgotten);
    nav::ask_if(core, true, Question::RemoveAnotherPlayer, remove);
}

fn remove(core: &mut Core) {
    core.household.remove_player(core.household.me.id());
    switch(core, core.household.me.id(), Page::Players);
}
