//! Race, and the sheet that sets one up.

use std::time::Duration;

use slint::ComponentHandle;

use super::agenda::Slot;
use super::ring::{self, Beat};
use super::{Core, List, Wires, faces, int, nav};
use crate::games::dice::Square;
use crate::games::dice::race::{HOP, LAPS, RACERS, Surprise};
use crate::household::{Creature, RaceTable};
use crate::ui::{
    AppWindow, Dial, Ending, Outcome, Page, Portrait, Question, Race, RaceSetup, Ring, SquareKind,
};

/// The set-up, before it is started.
#[derive(Default)]
pub struct State {
    joined: Vec<Creature>,
    laps: u8,
    portraits: List<Portrait>,
}

pub fn wire(ui: &AppWindow, wires: &Wires) {
    let setup = ui.global::<RaceSetup>();
    setup.on_toggle(wires.with_index(toggle));
    setup.on_step_laps(wires.with(|core, by| {
        let laps = core.race.laps.saturating_add_signed(by as i8);
        core.race.laps = laps.clamp(*LAPS.start(), *LAPS.end());
        paint_setup(core);
    }));
    setup.on_start(wires.on(|core| {
        let seed = core.new_seed();
        let Some(new) = RaceTable::new(&core.race.joined, core.race.laps, seed) else { return };
        nav::ask_if(
            core,
            table(core).is_some_and(RaceTable::has_progress),
            Question::NewGame,
            |core| {
                nav::restart(core, Page::Race, |core| core.household.race.table = Some(new));
            },
        );
    }));
}

pub fn enter(core: &mut Core) {
    if let Some(won) = table(core).filter(|table| table.seen).cloned() {
        core.household.race.table = RaceTable::new(&won.people(), won.race.laps(), core.new_seed());
    }
    leave(core);
    next_turn(core);
}

pub fn note_result_seen(core: &mut Core) {
    if let Some(table) = &mut core.household.race.table {
        table.seen = true;
    }
}

/// Shows the race at rest.
pub fn leave(core: &mut Core) {
    let Some(table) = table(core).cloned() else { return };
    let people = table.racers.iter().map(|&racer| faces::racer(core, racer));
    ring::reset(core, kind, people.zip(table.race.squares()).collect(), Some(table.race.die()));
    core.ui.global::<Race>().set_surprise(SquareKind::Plain);
    paint_turn(core);
}

pub fn roll(core: &mut Core) {
    if !ring::is_busy(core) && table(core).is_some_and(|table| !table.is_apps_turn()) {
        take_turn(core);
    }
}

fn take_turn(core: &mut Core) {
    let Some(table) = &mut core.household.race.table else { return };
    let Some(turn) = table.race.roll() else { return };
    let walk = |steps| (0..steps).map(|_| Beat::Step { pawn: turn.racer });
    let mut beats: Vec<_> = walk(turn.steps).collect();
    beats.extend(turn.surprise.map(|surprise| Beat::Announce(surprise_kind(surprise))));
    match turn.surprise {
        Some(Surprise::Hop) => beats.extend(walk(HOP)),
        Some(Surprise::Swap) => beats.push(Beat::Jump(table.race.squares())),
        Some(Surprise::Again) | None => {}
    }
    core.ui.global::<Race>().set_surprise(SquareKind::Plain);
    ring::replay(core, turn.face, beats, next_turn);
}

fn next_turn(core: &mut Core) {
    paint_turn(core);
    let race = core.ui.global::<Race>();
    // "Roll again" stays up until the racer does.
    if race.get_surprise() != SquareKind::Again {
        race.set_surprise(SquareKind::Plain);
    }
    let Some(table) = table(core) else { return };
    if let Some(&winner) = table.race.winner().and_then(|winner| table.racers.get(winner)) {
        let person = faces::racer(core, winner);
        let outcome = Outcome { ending: Ending::RaceWon, person, ..Outcome::default() };
        nav::conclude(core, Duration::ZERO, outcome);
    } else if table.is_apps_turn() {
        core.after(Slot::Animation, core.timing(|it| it.get_apps_turn()), take_turn);
    }
}

fn paint_turn(core: &Core) {
    let Some(table @ RaceTable { race, .. }) = table(core) else { return };
    core.ui.global::<Ring>().set_turn(int(race.turn()));
    core.ui.global::<Ring>().set_can_roll(race.winner().is_none() && !table.is_apps_turn());
    core.ui.global::<Race>().set_lap(race.lap(race.turn()).into());
    core.ui.global::<Race>().set_laps(race.laps().into());
}

fn kind(square: Square) -> SquareKind {
    let plain = if square == Square::START { SquareKind::Finish } else { SquareKind::Plain };
    Surprise::on(square).map_or(plain, surprise_kind)
}

fn surprise_kind(surprise: Surprise) -> SquareKind {
    match surprise {
        Surprise::Hop => SquareKind::Hop,
        Surprise::Again => SquareKind::Again,
        Surprise::Swap => SquareKind::Swap,
    }
}

fn table(core: &Core) -> Option<&RaceTable> {
    core.household.race.table.as_ref()
}

/// Starts from the last race, or from everyone in the household.
pub fn begin_setup(core: &mut Core) {
    let everyone = core.household.roster().players().iter().map(|profile| profile.creature);
    let first_time = (everyone.take(*RACERS.end()).collect(), *LAPS.start());
    let last_time = table(core).map(|table| (table.people(), table.race.laps()));
    (core.race.joined, core.race.laps) = last_time.unwrap_or(first_time);
}

fn toggle(core: &mut Core, index: usize) {
    let Some(&creature) = candidates(core).get(index) else { return };
    let joined = &mut core.race.joined;
    if joined.contains(&creature) {
        joined.retain(|&other| other != creature);
    } else if joined.len() < *RACERS.end() {
        joined.push(creature);
    }
    paint_setup(core);
}

/// The players, and then spare creatures for guests.
fn candidates(core: &Core) -> Vec<Creature> {
    const SHOWN: usize = 6;
    let players: Vec<_> = core.household.roster().players().iter().map(|it| it.creature).collect();
    let last = table(core).map(RaceTable::people).unwrap_or_default();
    let mut creatures: Vec<_> = Creature::all().collect();
    creatures.sort_by_key(|creature| (!players.contains(creature), !last.contains(creature)));
    let wanted = creatures.iter().filter(|it| players.contains(it) || last.contains(it)).count();
    creatures.truncate(wanted.max(SHOWN));
    creatures
}

pub fn paint_setup(core: &Core) {
    let State { joined, laps, portraits } = &core.race;
    portraits.set(candidates(core).into_iter().map(|creature| {
        let on = joined.contains(&creature);
        let taken = !on && joined.len() == *RACERS.end();
        Portrait { person: faces::racer(core, Some(creature)), on, taken }
    }));
    let setup = core.ui.global::<RaceSetup>();
    setup.set_racers(portraits.model());
    setup.set_joined(int(joined.len()));
    setup.set_laps(Dial {
        value: (*laps).into(),
        can_lower: laps > LAPS.start(),
        can_raise: laps < LAPS.end(),
    });
}
