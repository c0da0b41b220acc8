//! The Link board.

use std::cmp::Reverse;
use std::time::Duration;

use slint::ComponentHandle;

use super::agenda::Slot;
use super::clock::BoardClock;
use super::{Core, board, faces, index_of, int, model, nav, notices, records};
use crate::games::link::{Hint, MAX_SIDE, Pair, Path, Refusal, Slide, legal_pairs};
use crate::games::{Piece, Size};
use crate::household::{Contest, LinkMode, LinkTable, Mark};
use crate::sound::Sound;
use crate::ui::{Action, Board, Dialogs, Ending, Layout, Link, LinkRefusal, Notice, Outcome};
use crate::ui::{Page, Question, Run, Table};

#[derive(Default)]
pub struct State {
    /// From a dead end, back to the last position that can be cleared.
    steps_back: usize,
}

static CLOCK: BoardClock = BoardClock {
    played: |me| me.link.slot().as_mut().filter(|it| !it.is_over()).map(|it| &mut it.played),
    left: |me| {
        let table = me.link.table()?;
        table.time_limit().map(|limit| (limit.saturating_sub(table.played), limit))
    },
    time_out,
};

pub fn enter(core: &mut Core) {
    let save = &core.household.me.link;
    if save.mode == LinkMode::Today && save.table().is_some_and(LinkTable::is_over) {
        core.household.me.link.mode = LinkMode::Relaxed;
    }
    if table(core).is_none_or(LinkTable::is_over) {
        let seed = core.new_seed();
        deal(core, seed);
    }
    let Some(table) = table(core).cloned() else { return };
    let faces = faces::on_board(core, &table.faces);
    core.ui.global::<Board>().set_faces(model(faces));
    board::reset(core, table.game.play.grid().size(), &pieces(core));
    let link = core.ui.global::<Link>();
    link.set_level(table.level.map_or(0, int));
    link.set_today(table.day == Some(core.today()));
    link.set_slide(index_of(&Slide::ALL, &table.game.play.rules().slide));
    link.set_tile(table.spacing.map_or(0.0, |spacing| spacing.tile.into()));
    link.set_gap(table.spacing.map_or(0.0, |spacing| spacing.gap.into()));
    CLOCK.run(core);
    board_changed(core);
}

pub fn leave(core: &mut Core) {
    CLOCK.count(core);
    board::settle(core, &pieces(core));
}

pub fn start_seeded(core: &mut Core, seed: u64) {
    core.household.me.link.mode = LinkMode::Relaxed;
    deal(core, seed);
}

/// Goes to a mode's board as it was left.
pub fn go_to(core: &mut Core, mode: LinkMode) {
    nav::restart(core, Page::Link, |core| core.household.me.link.mode = mode);
}

/// Deals a new board in the given mode and goes to it, after asking if that loses progress.
pub fn start(core: &mut Core, mode: LinkMode, prepare: impl FnOnce(&mut Core) + 'static) {
    let risky = core.household.me.link.table_of(mode).is_some_and(LinkTable::has_progress);
    nav::ask_if(core, risky, Question::NewGame, move |core| {
        nav::restart(core, Page::Link, |core| {
            core.household.me.link.mode = mode;
            prepare(core);
            let seed = core.new_seed();
            deal(core, seed);
        });
    });
}

pub fn tap(core: &mut Core, piece: usize) {
    if !board::is_in_play(core, piece) || table(core).is_none_or(LinkTable::is_over) {
        return;
    }
    if !core.household.me.link.tapped {
        core.household.me.link.tapped = true;
        core.board.hinted.clear();
    }
    core.agenda.cancel(Slot::Thinking);
    core.ui.global::<Link>().set_refusal(LinkRefusal::None);
    board::note_tap(core, piece);
    match core.board.chosen.pop() {
        Some(first) if first != piece => return join(core, [first, piece]),
        Some(_) => {}
        None => core.board.chosen.push(piece),
    }
    core.play(Sound::Choose);
    board::paint_marks(core);
    board::offer_help(core, false, quiet_hint);
}

pub fn act(core: &mut Core, action: Action) {
    if action == Action::New {
        return start(core, core.household.me.link.mode, |_| {});
    }
    if matches!(action, Action::StepBack | Action::Redeal) {
        nav::open(core, Page::Link);
    }
    let steps_back = core.link.steps_back;
    let Some(table) = core.household.me.link.slot().as_mut().filter(|it| !it.is_over()) else {
        return;
    };
    match action {
        Action::Undo => table.game.play.undo(1),
        Action::Redo => table.game.play.redo(),
        Action::StepBack => table.game.play.undo(steps_back),
        Action::Redeal => drop(table.game.redeal()),
        Action::Hint => return hint(core),
        _ => return,
    }
    board::settle(core, &pieces(core));
    board_changed(core);
}

fn join(core: &mut Core, pair: [usize; 2]) {
    if !CLOCK.count(core) {
        return;
    }
    let before = pieces(core);
    let Some(table) = core.household.me.link.slot() else { return };
    let [Some(from), Some(to)] = pair.map(|piece| table.game.play.position().cell_of(piece)) else {
        return;
    };
    let joined = match table.game.join(Pair(from, to)) {
        Ok(joined) => joined,
        Err(refusal) => return refuse(core, pair, refusal),
    };
    let won = table.game.is_won();
    core.play(Sound::Match);
    board::unmark(core);
    // The last match may still be showing, and this path is drawn on the board that it left.
    board::follow(core, &before);
    board::join(core, pair, runs(&joined.path));
    let path_time = core.timing(|it| it.get_path());
    core.after(Slot::Animation, path_time, |core| board::follow(core, &pieces(core)));
    if joined.redealt {
        notices::show(core, Notice::Redealt);
    }
    board_changed(core);
    if won {
        win(core, path_time);
    }
}

fn refuse(core: &mut Core, pair: [usize; 2], refusal: Refusal) {
    core.play(Sound::Refuse);
    board::refuse(core, pair, core.timing(|it| it.get_refusal()));
    core.ui.global::<Link>().set_refusal(match refusal {
        Refusal::NoPath => LinkRefusal::NoPath,
        Refusal::DifferentPictures | Refusal::NotTwoTiles => LinkRefusal::Different,
    });
    core.after(Slot::RefusalWords, core.timing(|it| it.get_refusal_words()), |core| {
        core.ui.global::<Link>().set_refusal(LinkRefusal::None);
    });
    board::offer_help(core, false, quiet_hint);
}

/// Drops any hint for the old position, and shows the new one's figures.
fn board_changed(core: &mut Core) {
    core.agenda.cancel(Slot::Thinking);
    let Some(table) = table(core) else { return };
    board::paint_history(core, &table.game.play);
    core.ui.global::<Link>().set_pairs_left(int(table.game.pairs_left()));
    core.ui.global::<Link>().set_refusal(LinkRefusal::None);
    board::offer_help(core, !core.household.me.link.tapped, quiet_hint);
}

fn hint(core: &mut Core) {
    let Some(job) = table(core).map(|table| table.game.hint()) else { return };
    core.agenda.cancel(Slot::IdleHint);
    board::unmark(core);
    core.ui.global::<Table>().set_thinking(true);
    core.think(job, |core, hint| match hint {
        Hint::Solution(solution) => point_out(core, solution),
        Hint::DeadEnd { steps_back } => {
            core.link.steps_back = steps_back.unwrap_or_default();
            core.ui.global::<Dialogs>().set_can_step_back(steps_back.is_some());
            nav::interrupt(core, Page::DeadEnd);
        }
        Hint::Unknown => {
            let Some(play) = table(core).map(|table| &table.game.play) else { return };
            let any = legal_pairs(play.grid(), play.rules().edge).first().copied();
            board::hint(core, pieces_of(core, any));
            notices::show(core, Notice::NoHint);
        }
    });
}

/// Help that was not asked for points out a move, or else says nothing.
fn quiet_hint(core: &mut Core) {
    let Some(table) = table(core).filter(|table| !table.is_over()) else { return };
    core.think(table.game.hint(), |core, hint| {
        if let Hint::Solution(solution) = hint {
            point_out(core, solution);
        }
    });
}

fn point_out(core: &mut Core, solution: Vec<Pair>) {
    board::hint(core, pieces_of(core, solution.first().copied()));
    if let Some(table) = core.household.me.link.slot() {
        table.game.remember(solution);
    }
}

fn win(core: &mut Core, wait: Duration) {
    core.agenda.cancel(Slot::Clock);
    core.ui.global::<Table>().set_can_undo(false);
    let Some(&LinkTable { level, day, played, ref game, .. }) = table(core) else { return };
    let relaxed = Contest::Relaxed { size: game.play.start().size(), rules: game.play.rules() };
    // A daily board that is played again is known already, so it counts for nothing.
    let counts =
        day.is_none_or(|day| core.household.me.records.best(Contest::TodayLink(day)).is_none());
    let mut outcome = records::outcome(core, Ending::Cleared, counts);
    let my_records = &mut core.household.me.records;
    if let Some(level) = level {
        outcome.new_best = my_records.enter(Contest::Challenge, Mark::Level(level));
        outcome = Outcome { ending: Ending::LevelWon, level: int(level), ..outcome };
    } else if let Some(day) = day {
        let seconds = Mark::Seconds(Reverse(played.as_secs().try_into().unwrap_or(u32::MAX)));
        if counts {
            my_records.enter(Contest::TodayLink(day), seconds);
        }
        outcome.ranking = records::ranking(core, Contest::TodayLink(day), None);
    } else {
        outcome.boards = int(my_records.count_board(relaxed));
        outcome.moves_on = true;
    }
    nav::conclude(core, wait, outcome);
}

fn time_out(core: &mut Core) {
    core.agenda.cancel(Slot::Thinking);
    board::unmark(core);
    let level = match core.household.me.records.best(Contest::Challenge) {
        Some(Mark::Level(level)) => int(level),
        _ => 0,
    };
    let outcome = Outcome { level, ..records::outcome(core, Ending::TimeOut, false) };
    nav::conclude(core, Duration::ZERO, outcome);
}

fn deal(core: &mut Core, seed: u64) {
    let Size { rows, cols } = board::fitted(core, |layout| layout.get_link_board(), MAX_SIDE);
    let fitted = match (rows % 2 * (cols % 2), rows > cols) {
        (0, _) => Size::new(rows, cols),
        (_, true) => Size::new(rows - 1, cols),
        (_, false) => Size::new(rows, cols - 1),
    };
    let (today, photos) = (core.today(), core.household.photos().to_vec());
    let layout = core.ui.global::<Layout>();
    let fits = |size: Size| layout.invoke_fits(size.rows.into(), size.cols.into());
    core.household.me.link.deal(fitted, fits, today, &photos, seed);
}

fn table(core: &Core) -> Option<&LinkTable> {
    core.household.me.link.table()
}

fn pieces(core: &Core) -> Vec<Piece> {
    table(core).map(|table| table.game.play.position().pieces().to_vec()).unwrap_or_default()
}

fn pieces_of(core: &Core, pair: Option<Pair>) -> Vec<usize> {
    let cells = pair.into_iter().flat_map(|Pair(first, second)| [first, second]);
    cells.filter_map(|cell| table(core)?.game.play.position().piece_at(cell)).collect()
}

fn runs(path: &Path) -> Vec<Run> {
    let ends = path.corners.iter().zip(path.corners.iter().skip(1));
    ends.map(|(from, to)| Run {
        from_row: from.row.into(),
        from_col: from.col.into(),
        to_row: to.row.into(),
        to_col: to.col.into(),
    })
    .collect()
}
