//! The pieces on the screen, for Link, Pop and Sums. They trail the rules by an animation.

use slint::ComponentHandle;

use super::agenda::Slot;
use super::{Core, List, int, model};
use crate::games::{Piece, Play, Ruleset, Size};
use crate::ui::{self, Board, Keys, Layout, PieceState, Run, Table};

#[derive(Default)]
pub struct State {
    pieces: List<ui::Piece>,
    pub chosen: Vec<usize>,
    pub hinted: Vec<usize>,
    pub refused: Vec<usize>,
}

/// Shows a board at rest, with nothing chosen and no movement from the last one.
pub fn reset(core: &mut Core, size: Size, pieces: &[Piece]) {
    // The same board keeps its elements, which a finger or a screen reader may be on.
    let kept = is_drawn(core, pieces).then(|| std::mem::take(&mut core.board.pieces));
    core.board = State { pieces: kept.unwrap_or_default(), ..State::default() };
    place(core, pieces, PieceState::Gone);
    let board = core.ui.global::<Board>();
    board.set_rows(size.rows.into());
    board.set_cols(size.cols.into());
    board.set_pieces(core.board.pieces.model());
    core.ui.global::<Table>().set_thinking(false);
}

/// Lets the drawn pieces catch up with the rules: the gone ones leave, and the others move.
pub fn follow(core: &mut Core, pieces: &[Piece]) {
    place(core, pieces, PieceState::Leaving);
    core.after(Slot::Animation, core.timing(|it| it.get_leave()), sweep);
}

/// Ends every animation and mark at once.
pub fn settle(core: &mut Core, pieces: &[Piece]) {
    core.agenda.cancel(Slot::Animation);
    unmark(core);
    place(core, pieces, PieceState::Gone);
}

/// Keeps two pieces on the screen, out of play, while the line between them is drawn.
pub fn join(core: &mut Core, pair: [usize; 2], path: Vec<Run>) {
    restate(core, |index, state| if pair.contains(&index) { PieceState::Joined } else { state });
    core.ui.global::<Board>().set_path(model(path));
}

pub fn unmark(core: &mut Core) {
    core.board.chosen.clear();
    core.board.hinted.clear();
    core.board.refused.clear();
    core.ui.global::<Table>().set_thinking(false);
    paint_marks(core);
}

/// Points out pieces, and brings the keyboard to them.
pub fn hint(core: &mut Core, pieces: Vec<usize>) {
    unmark(core);
    if let Some(&first) = pieces.first() {
        core.ui.global::<Board>().set_cursor(int(first));
    }
    core.board.hinted = pieces;
    paint_marks(core);
}

/// Shakes two pieces for a while. The second stays chosen.
pub fn refuse(core: &mut Core, pair: [usize; 2], time: std::time::Duration) {
    (core.board.refused, core.board.chosen) = (pair.to_vec(), vec![pair[1]]);
    core.after(Slot::Refusal, time, |core| {
        core.board.refused.clear();
        paint_marks(core);
    });
    paint_marks(core);
}

/// A tap on a piece outside the hint ends the hint; a tap within leaves the rest pointed out.
pub fn note_tap(core: &mut Core, piece: usize) {
    core.board.refused.clear();
    if !core.board.hinted.contains(&piece) {
        core.board.hinted.clear();
    }
    core.ui.global::<Board>().set_cursor(int(piece));
    core.ui.global::<Table>().set_thinking(false);
}

pub fn is_in_play(core: &Core, piece: usize) -> bool {
    core.board.pieces.rows().nth(piece).is_some_and(|piece| in_play(piece.state))
}

pub fn paint_marks(core: &Core) {
    let marks = &core.board;
    restate(core, |index, state| match state {
        _ if !in_play(state) => state,
        _ if marks.refused.contains(&index) => PieceState::Refused,
        _ if marks.chosen.contains(&index) => PieceState::Chosen,
        _ if marks.hinted.contains(&index) => PieceState::Hinted,
        _ => PieceState::Resting,
    });
}

pub fn paint_history<R: Ruleset>(core: &Core, play: &Play<R>) {
    let table = core.ui.global::<Table>();
    table.set_can_undo(play.can_undo());
    table.set_can_redo(play.can_redo());
}

/// Gives a hint unasked: at once on a player's first board, or after a long pause if they like.
pub fn offer_help(core: &mut Core, first_board: bool, hint: fn(&mut Core)) {
    if first_board {
        hint(core);
    } else if core.household.me.settings.idle_hint {
        core.after(Slot::IdleHint, core.timing(|it| it.get_idle_hint()), hint);
    }
}

/// The size that suits the window now, within a game's limits.
pub fn fitted(core: &Core, which: impl FnOnce(&Layout) -> ui::BoardSize, longest: u8) -> Size {
    const SHORTEST: i32 = 3;
    core.ui.invoke_fit_to_window();
    let size = which(&core.ui.global());
    let side = |count: i32| count.clamp(SHORTEST, longest.into()) as u8;
    Size::new(side(size.rows), side(size.cols))
}

/// Moves the keyboard to the nearest piece that way, or past the last one to the buttons.
pub fn move_cursor(core: &mut Core, down: i32, right: i32) {
    let board = core.ui.global::<Board>();
    let Some(from) = cursor(core) else { return };
    let distance = |piece: &ui::Piece| {
        let (rows, cols) = (piece.row - from.row, piece.col - from.col);
        let (ahead, aside) = (rows * down + cols * right, (rows * right + cols * down).abs());
        (ahead > 0).then_some((aside, ahead))
    };
    match nearest(core, distance) {
        Some(index) => board.set_cursor(int(index)),
        None => core.ui.global::<Keys>().invoke_step(down + right > 0),
    }
}

fn is_drawn(core: &Core, pieces: &[Piece]) -> bool {
    let drawn = core.board.pieces.rows().map(|it| (it.row, it.col, it.kind, in_play(it.state)));
    drawn.eq(pieces
        .iter()
        .map(|it| (it.cell.row.into(), it.cell.col.into(), int(it.kind.index()), !it.gone)))
}

fn place(core: &mut Core, pieces: &[Piece], gone: PieceState) {
    let mut drawn = core.board.pieces.rows().collect::<Vec<_>>().into_iter();
    core.board.pieces.set(pieces.iter().map(|piece| {
        let state = match drawn.next() {
            _ if !piece.gone => PieceState::Resting,
            Some(drawn) if drawn.state != PieceState::Gone => gone,
            _ => PieceState::Gone,
        };
        let (row, col) = (piece.cell.row.into(), piece.cell.col.into());
        ui::Piece { row, col, kind: int(piece.kind.index()), state, chosen: false }
    }));
    core.ui.global::<Board>().set_path(model([]));
    paint_marks(core);
}

fn sweep(core: &mut Core) {
    restate(core, |_, state| if state == PieceState::Leaving { PieceState::Gone } else { state });
}

fn restate(core: &Core, state: impl Fn(usize, PieceState) -> PieceState) {
    let pieces: Vec<_> = core.board.pieces.rows().collect();
    core.board.pieces.set(pieces.into_iter().enumerate().map(|(index, piece)| ui::Piece {
        state: state(index, piece.state),
        chosen: core.board.chosen.contains(&index),
        ..piece
    }));
    // The keyboard moves on when its piece goes.
    let from = cursor(core).unwrap_or_default();
    let distance = |it: &ui::Piece| Some((it.row - from.row).abs() + (it.col - from.col).abs());
    match nearest(core, distance) {
        Some(index) => core.ui.global::<Board>().set_cursor(int(index)),
        None => core.ui.invoke_hold_focus(),
    }
}

fn cursor(core: &Core) -> Option<ui::Piece> {
    core.board.pieces.rows().nth(core.ui.global::<Board>().get_cursor().try_into().ok()?)
}

fn nearest<D: Ord>(core: &Core, distance: impl Fn(&ui::Piece) -> Option<D>) -> Option<usize> {
    let pieces = core.board.pieces.rows().enumerate().filter(|(_, piece)| in_play(piece.state));
    pieces
        .filter_map(|(index, piece)| Some((distance(&piece)?, index)))
        .min()
        .map(|(_, index)| index)
}

fn in_play(state: PieceState) -> bool {
    !matches!(state, PieceState::Joined | PieceState::Leaving | PieceState::Gone)
}
