//! The Pop board.

use slint::ComponentHandle;

use super::agenda::Slot;
use super::{Core, board, int, model, nav, records};
use crate::games::pop::{MAX_KINDS, MAX_SIDE, group};
use crate::games::{Cell, Piece};
use crate::household::{Contest, Mark, PopMode, PopTable};
use crate::sound::Sound;
use crate::ui::{Action, Board, Ending, Face, FaceSet, Outcome, Page, Pop, Question, Table};

#[derive(Default)]
pub struct State {
    /// A hint was asked for, and the board has not been touched since.
    wants_hint: bool,
}

pub fn enter(core: &mut Core) {
    let is_done = |table: &PopTable| table.seen && table.game.is_over();
    if core.household.me.pop.mode == PopMode::Today && table(core).is_some_and(is_done) {
        core.household.me.pop.mode = PopMode::Large;
    }
    if table(core).is_none_or(is_done) {
        let seed = core.new_seed();
        deal(core, seed);
    }
    let Some(size) = table(core).map(|table| table.game.play.grid().size()) else { return };
    let shape = |index: u8| Face { set: FaceSet::Shape, index: index.into(), ..Face::default() };
    core.ui.global::<Board>().set_faces(model((0..MAX_KINDS).map(shape)));
    board::reset(core, size, &pieces(core));
    board_changed(core);
}

pub fn leave(core: &mut Core) {
    board::settle(core, &pieces(core));
    paint(core);
}

pub fn note_result_seen(core: &mut Core) {
    if let Some(table) = core.household.me.pop.table_mut() {
        table.seen = true;
    }
}

pub fn start_seeded(core: &mut Core, seed: u64) {
    if core.household.me.pop.mode == PopMode::Today {
        core.household.me.pop.mode = PopMode::Large;
    }
    deal(core, seed);
}

/// Goes to a mode's board as it was left.
pub fn go_to(core: &mut Core, mode: PopMode) {
    nav::restart(core, Page::Pop, |core| core.household.me.pop.mode = mode);
}

/// Deals a new board in the given mode and goes to it, after asking if that loses progress.
pub fn start(core: &mut Core, mode: PopMode) {
    let risky = core.household.me.pop.table_of(mode).is_some_and(PopTable::has_progress);
    nav::ask_if(core, risky, Question::NewGame, move |core| {
        nav::restart(core, Page::Pop, |core| {
            core.household.me.pop.mode = mode;
            let seed = core.new_seed();
            deal(core, seed);
        });
    });
}

pub fn tap(core: &mut Core, piece: usize) {
    let Some(cell) = table(core).and_then(|it| it.game.play.position().cell_of(piece)) else {
        return;
    };
    if !core.household.me.pop.tapped {
        core.household.me.pop.tapped = true;
    }
    let confirmed = core.board.chosen.contains(&piece) || core.household.me.settings.one_tap_pop;
    board::note_tap(core, piece);
    board::unmark(core);
    let table = core.household.me.pop.table_mut().filter(|_| confirmed);
    if table.and_then(|table| table.game.pop(cell)).is_some() {
        core.play(Sound::Pop);
        board::follow(core, &pieces(core));
        return board_changed(core);
    }
    core.pop.wants_hint = false;
    core.board.chosen = group_at(core, cell);
    core.play(if core.board.chosen.is_empty() { Sound::Refuse } else { Sound::Choose });
    board::paint_marks(core);
    paint(core);
    board::offer_help(core, false, hint);
}

pub fn act(core: &mut Core, action: Action) {
    let Some(table) = core.household.me.pop.table_mut() else { return };
    match action {
        Action::Undo if table.game.play.can_undo() => table.game.play.undo(1),
        Action::Redo => table.game.play.redo(),
        Action::New => return start(core, core.household.me.pop.mode),
        Action::Hint => return hint(core),
        _ => return,
    }
    table.seen = false;
    if nav::page(core) == Page::Pop {
        board::settle(core, &pieces(core));
        board_changed(core);
    } else {
        nav::open(core, Page::Pop);
    }
}

fn board_changed(core: &mut Core) {
    core.pop.wants_hint = false;
    nav::call_off_result(core);
    // Par belongs to the first grid, so its search outlives a move. A hint's does not.
    if table(core).is_some_and(|table| table.game.par().is_some()) {
        core.agenda.cancel(Slot::Thinking);
    }
    think_on(core);
    board::offer_help(core, !core.household.me.pop.tapped, hint);
}

fn hint(core: &mut Core) {
    if table(core).is_some_and(|table| !table.game.is_over()) {
        core.pop.wants_hint = true;
        board::unmark(core);
        core.ui.global::<Table>().set_thinking(true);
        think_on(core);
    }
}

/// Works out par first, since both the result and the first hints rest on it.
fn think_on(core: &mut Core) {
    paint(core);
    let Some(game) = table(core).map(|table| &table.game) else { return };
    if core.agenda.has(Slot::Thinking) {
        return;
    }
    if game.par().is_none() {
        core.think(game.par_search(), |core, best| {
            if let Some(table) = core.household.me.pop.table_mut() {
                table.game.set_par(best);
            }
            think_on(core);
        });
    } else if game.is_over() {
        finish(core);
    } else if core.pop.wants_hint {
        match game.known_hint() {
            Some(cell) => board::hint(core, group_at(core, cell)),
            None => core.think(game.hint_search(), |core, best| {
                if let Some(table) = core.household.me.pop.table_mut() {
                    table.game.advise(best);
                }
                think_on(core);
            }),
        }
    }
}

fn finish(core: &mut Core) {
    let Some(table) = table(core).cloned() else { return };
    let Some(par) = table.game.par() else { return };
    let (points, contest) = (table.game.score(), table.contest());
    let stars = par.stars(points);
    let ending = match table.level {
        None => Ending::Scored,
        Some(_) if table.meets_target() => Ending::LevelWon,
        Some(_) => Ending::LevelMissed,
    };
    let replayed = table.day.is_some() && core.household.me.records.best(contest).is_some();
    let earns = !table.rewarded && !replayed && table.game.play.can_undo();
    let mut outcome = Outcome {
        level: table.level.map_or(0, int),
        stars: if ending == Ending::LevelMissed { 0 } else { stars.into() },
        score: points,
        bonus: table.game.bonus(),
        par: par.best.score,
        target: table.target().unwrap_or_default(),
        ..records::outcome(core, ending, earns)
    };
    let me = &mut core.household.me;
    outcome.new_best = me.records.enter(contest, Mark::Score { points, stars });
    if let Some(level) = table.level.filter(|_| table.meets_target()) {
        let classic = me.pop.mode == PopMode::ClassicLevels;
        me.records.enter(Contest::PopLevels { classic }, Mark::Level(level));
    }
    if let Some(table) = me.pop.table_mut() {
        table.rewarded = true;
        table.passed |= table.meets_target();
    }
    if table.day.is_some() {
        outcome.ranking = records::ranking(core, contest, None);
    }
    let falling = core.timing(|it| it.get_fall_delay() + it.get_fall() + it.get_close_up());
    nav::conclude(core, falling, outcome);
}

fn paint(core: &Core) {
    let Some(table) = table(core) else { return };
    board::paint_history(core, &table.game.play);
    let (pop, marked) = (core.ui.global::<Pop>(), core.board.chosen.len());
    pop.set_score(table.game.score());
    pop.set_marked(int(marked));
    pop.set_marked_points(if marked > 0 { table.game.play.rules().points(marked) } else { 0 });
    pop.set_par(table.game.par().map_or(0, |par| par.best.score));
    pop.set_level(table.level.map_or(0, int));
    pop.set_target(table.target().unwrap_or_default());
}

fn deal(core: &mut Core, seed: u64) {
    let fitted = board::fitted(core, |layout| layout.get_pop_board(), MAX_SIDE);
    let today = core.today();
    core.household.me.pop.deal(fitted, today, seed);
}

fn table(core: &Core) -> Option<&PopTable> {
    core.household.me.pop.table()
}

fn pieces(core: &Core) -> Vec<Piece> {
    table(core).map(|table| table.game.play.position().pieces().to_vec()).unwrap_or_default()
}

fn group_at(core: &Core, cell: Cell) -> Vec<usize> {
    let Some(position) = table(core).map(|table| table.game.play.position()) else {
        return Vec::new();
    };
    group(position.grid(), cell).into_iter().filter_map(|cell| position.piece_at(cell)).collect()
}
