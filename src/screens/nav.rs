//! Which page is in front. A page is entered when it gets there, and left when anything covers it.

use std::time::Duration;

use slint::ComponentHandle;

use super::agenda::Slot;
use super::{Core, Task, Wires, album, board, dice, facts, home, link, link_setup};
use super::{modes, notices, photos, players, pop, race, records, sums};
use crate::app::Launch;
use crate::games::Game;
use crate::sound::Sound;
use crate::ui::{
    Action, AppWindow, Board, Dialogs, Ending, Nav, Outcome, Page, Question, Results, Table,
};

#[derive(Default)]
pub struct State {
    /// The pages above Home: a game, if any, and then sheets and dialogs.
    stack: Vec<Page>,
    in_background: bool,
    /// What saying yes to the open question does.
    agreed: Option<Task>,
    /// A game has ended, and its result card has not been shown yet.
    owed: Option<(Page, Outcome)>,
}

pub fn wire(ui: &AppWindow, wires: &Wires) {
    let nav = ui.global::<Nav>();
    nav.on_open(wires.with(open));
    nav.on_back(wires.on(back));
    nav.on_act(wires.with(act));
    ui.global::<Board>().on_tapped(wires.with_index(tap));
    ui.global::<Board>().on_move_cursor(wires.with_two(board::move_cursor));
    ui.global::<Dialogs>().on_agree(wires.on(|core| {
        if let Some(agreed) = core.nav.agreed.take() {
            agreed(core);
        }
    }));
}

pub fn page(core: &Core) -> Page {
    core.nav.stack.last().copied().unwrap_or(Page::Home)
}

pub fn is_in_background(core: &Core) -> bool {
    core.nav.in_background
}

/// A game replaces whatever was open, so that Back from it goes Home.
pub fn open(core: &mut Core, page: Page) {
    let page = if page == Page::Race && core.household.race.table.is_none() {
        Page::RaceSetup
    } else {
        page
    };
    if !core.nav.stack.contains(&page) {
        match page {
            Page::LinkBoard => link_setup::begin(core),
            Page::RaceSetup => race::begin_setup(core),
            _ => {}
        }
    }
    change(core, |stack| {
        let replaces_all = page == Page::Home || is_game(page);
        let below = if replaces_all { Some(0) } else { stack.iter().position(|&it| it == page) };
        stack.truncate(below.unwrap_or(stack.len()));
        stack.extend((page != Page::Home).then_some(page));
    });
}

/// Changes what a page is about, and opens it. The page in front is left first, so that nothing
/// of the old board, such as its time or its result, is put down to the new one.
pub fn restart(core: &mut Core, page: Page, edit: impl FnOnce(&mut Core)) {
    leave(core);
    core.nav.stack.retain(|&below| !is_game(below));
    core.nav.owed = None;
    edit(core);
    open(core, page);
}

pub fn back(core: &mut Core) {
    change(core, |stack| {
        stack.pop();
    });
}

/// Opens a dialog that the player did not ask for, safe from taps that were meant for the board.
pub fn interrupt(core: &mut Core, dialog: Page) {
    shield(core);
    open(core, dialog);
}

fn shield(core: &Core) {
    core.taps.borrow_mut().shield(core.now() + core.timing(|it| it.get_dialog_shield()));
}

/// Runs `agreed` at once if there is nothing to lose, and otherwise asks first.
pub fn ask_if(
    core: &mut Core,
    risky: bool,
    question: Question,
    agreed: impl FnOnce(&mut Core) + 'static,
) {
    if !risky {
        return agreed(core);
    }
    core.ui.global::<Dialogs>().set_question(question);
    open(core, Page::Question);
    core.nav.agreed = Some(Box::new(agreed));
}

/// Shows the result card once the last move has had `wait` to play out or, if the player leaves
/// before that, when they come back to the game.
pub fn conclude(core: &mut Core, wait: Duration, outcome: Outcome) {
    core.nav.owed = Some((game(core), outcome));
    core.after(Slot::Ending, wait + core.timing(|it| it.get_before_result()), show_result);
}

/// The game goes on after all.
pub fn call_off_result(core: &mut Core) {
    core.agenda.cancel(Slot::Ending);
    let game = game(core);
    core.nav.owed.take_if(|owed| owed.0 == game);
}

fn show_result(core: &mut Core) {
    let Some((_, outcome)) = core.nav.owed.take() else { return };
    if !matches!(outcome.ending, Ending::TimeOut | Ending::LevelMissed) {
        core.play(Sound::Win);
    }
    core.ui.global::<Results>().set_outcome(outcome);
    interrupt(core, Page::Result);
}

pub fn launch(core: &mut Core, Launch { game, seed, board }: Launch) {
    let page = match game {
        Game::Link => Page::Link,
        Game::Pop => Page::Pop,
        Game::Sums => Page::Sums,
        Game::Dice => Page::Dice,
    };
    restart(core, page, |core| match (game, board, seed) {
        (Game::Link, Some(grid), _) => {
            core.household.me.link.start_on(grid, seed.unwrap_or_default())
        }
        (Game::Pop, Some(grid), _) => core.household.me.pop.start_on(grid),
        (Game::Link, None, Some(seed)) => link::start_seeded(core, seed),
        (Game::Pop, None, Some(seed)) => pop::start_seeded(core, seed),
        (Game::Sums, _, Some(seed)) => sums::start_seeded(core, seed),
        (Game::Dice, _, Some(seed)) => dice::start_seeded(core, seed),
        (_, _, None) => {}
    });
}

pub fn pause(core: &mut Core) {
    // A stopped clock hides its board, and waits for the player to be ready.
    act(core, Action::Pause);
    leave(core);
    core.agenda.cancel(Slot::Notice);
    core.nav.in_background = true;
    core.speaker.silence();
    core.household.flush();
}

pub fn resume(core: &mut Core) {
    if std::mem::take(&mut core.nav.in_background) {
        notices::paint(core);
        enter(core);
    }
}

pub fn enter(core: &mut Core) {
    core.counted_until = core.now();
    core.ui.global::<Table>().set_timed(false);
    match page(core) {
        game if core.nav.owed.as_ref().is_some_and(|owed| owed.0 == game) => show_result(core),
        Page::Home => home::enter(core),
        Page::Link => link::enter(core),
        Page::Pop => pop::enter(core),
        Page::Sums => sums::enter(core),
        Page::Dice => dice::enter(core),
        Page::Race => race::enter(core),
        Page::LinkModes | Page::PopModes | Page::SumsModes => modes::enter(core),
        Page::LinkBoard => link_setup::paint_board(core),
        Page::LinkPictures => link_setup::enter_pictures(core),
        Page::RaceSetup => race::paint_setup(core),
        Page::Facts => facts::enter(core),
        Page::Album => album::enter(core),
        Page::Today => records::enter_today(core),
        Page::Records => records::enter(core),
        Page::Players | Page::Player => players::enter(core),
        Page::Photos => photos::enter(core),
        Page::Result if game(core) == Page::Pop => pop::note_result_seen(core),
        Page::Result if game(core) == Page::Race => race::note_result_seen(core),
        Page::Result if core.ui.global::<Results>().get_outcome().moves_on => {
            core.after(Slot::Ending, core.timing(|it| it.get_next_board()), |core| {
                // A tap meant for the card must not land on the new board.
                shield(core);
                back(core);
            });
        }
        _ => {}
    }
}

fn leave(core: &mut Core) {
    if is_in_background(core) {
        return;
    }
    match page(core) {
        Page::Link => link::leave(core),
        Page::Pop => pop::leave(core),
        Page::Sums => sums::leave(core),
        Page::Dice => dice::leave(core),
        Page::Race => race::leave(core),
        _ => {}
    }
    core.agenda.leave_page();
}

fn change(core: &mut Core, edit: impl FnOnce(&mut Vec<Page>)) {
    leave(core);
    edit(&mut core.nav.stack);
    core.nav.agreed = None;
    if page(core) != core.ui.global::<Nav>().get_page() {
        core.ui.invoke_hold_focus();
    }
    let nav = core.ui.global::<Nav>();
    nav.set_game(game(core));
    nav.set_page(page(core));
    if !core.nav.in_background {
        enter(core);
    }
}

fn game(core: &Core) -> Page {
    core.nav.stack.first().copied().filter(|&page| is_game(page)).unwrap_or(Page::Home)
}

fn is_game(page: Page) -> bool {
    matches!(page, Page::Link | Page::Pop | Page::Sums | Page::Dice | Page::Race)
}

fn act(core: &mut Core, action: Action) {
    match game(core) {
        _ if action == Action::Pause && core.agenda.has(Slot::Clock) => open(core, Page::Paused),
        _ if action == Action::Pause => {}
        Page::Link => link::act(core, action),
        Page::Pop => pop::act(core, action),
        Page::Sums => sums::act(core, action),
        Page::Dice if action == Action::Roll => dice::roll(core),
        Page::Race if action == Action::Roll => race::roll(core),
        Page::Race if action == Action::New => open(core, Page::RaceSetup),
        _ => {}
    }
}

fn tap(core: &mut Core, piece: usize) {
    match page(core) {
        Page::Link => link::tap(core, piece),
        Page::Pop => pop::tap(core, piece),
        Page::Sums => sums::tap(core, piece),
        _ => {}
    }
}
