//! The ring on the screen, for Dice and Race. It replays turns that are already decided and saved.

use std::collections::VecDeque;
use std::time::Duration;

use slint::ComponentHandle;

use super::agenda::Slot;
use super::{Core, List, int, model};
use crate::games::dice::{Die, Square};
use crate::sound::Sound;
use crate::ui::{Pawn, Person, Race, Ring, SquareKind};

/// The faces that flash past, which say nothing about the result.
const TUMBLE: [u8; 6] = [3, 6, 2, 5, 1, 4];
const FIRST_FACE: u8 = 5;
const STORE_POLL: Duration = Duration::from_millis(5);

#[derive(Default)]
pub struct State {
    pawns: List<Pawn>,
    /// Where the pawns are drawn.
    squares: Vec<Square>,
    beats: VecDeque<Beat>,
    busy: bool,
}

/// One moment of a turn, after the die has landed.
pub enum Beat {
    Step { pawn: usize },
    Announce(SquareKind),
    Jump(Vec<Square>),
}

/// Shows the ring at rest.
pub fn reset(
    core: &mut Core,
    kind: fn(Square) -> SquareKind,
    pawns: Vec<(Person, Square)>,
    die: Option<&Die>,
) {
    let (people, squares): (Vec<_>, _) = pawns.into_iter().unzip();
    core.ring = State { squares, ..State::default() };
    core.ring.pawns.set(people.into_iter().map(|person| Pawn { person, ..Pawn::default() }));
    paint_pawns(core);
    let ring = core.ui.global::<Ring>();
    ring.set_squares(model(Square::all().map(kind)));
    ring.set_pawns(core.ring.pawns.model());
    ring.set_face(die.and_then(Die::face).unwrap_or(FIRST_FACE).into());
    ring.set_tumbling(false);
    ring.set_busy(false);
    ring.set_pointed(false);
}

pub fn is_busy(core: &Core) -> bool {
    core.ring.busy
}

fn set_busy(core: &mut Core, busy: bool) {
    core.ring.busy = busy;
    core.ui.global::<Ring>().set_busy(busy);
}

/// Locks Roll, waits for the turn to be on disk, and then shows it.
pub fn replay(
    core: &mut Core,
    face: u8,
    beats: impl IntoIterator<Item = Beat>,
    done: fn(&mut Core),
) {
    set_busy(core, true);
    core.ui.global::<Ring>().set_pointed(false);
    core.ring.beats = beats.into_iter().collect();
    core.household.commit();
    once_saved(core, face, done);
}

fn once_saved(core: &mut Core, face: u8, done: fn(&mut Core)) {
    if core.household.is_settled() {
        core.play(Sound::Roll);
        tumble(core, 0, face, done);
    } else {
        core.after(Slot::Animation, STORE_POLL, move |core| once_saved(core, face, done));
    }
}

fn tumble(core: &mut Core, frame: usize, face: u8, done: fn(&mut Core)) {
    let ring = core.ui.global::<Ring>();
    let tumbling = int(frame) < core.ui.global::<crate::ui::Timing>().get_tumble_frames();
    let flash = if core.household.me.settings.reduced_motion { 0 } else { frame % TUMBLE.len() };
    ring.set_tumbling(tumbling);
    ring.set_face(if tumbling { TUMBLE[flash] } else { face }.into());
    if tumbling {
        let wait = core.timing(|it| it.get_tumble_frame());
        core.after(Slot::Animation, wait, move |core| tumble(core, frame + 1, face, done));
    } else {
        next_beat(core, done);
    }
}

fn next_beat(core: &mut Core, done: fn(&mut Core)) {
    let Some(beat) = core.ring.beats.pop_front() else {
        set_busy(core, false);
        return done(core);
    };
    match beat {
        Beat::Step { pawn } => {
            if let Some(square) = core.ring.squares.get_mut(pawn) {
                *square = square.after(1);
            }
            core.play(Sound::Step);
        }
        Beat::Announce(surprise) => {
            core.ui.global::<Race>().set_surprise(surprise);
            core.play(Sound::Match);
        }
        Beat::Jump(squares) => core.ring.squares = squares,
    }
    paint_pawns(core);
    core.after(Slot::Animation, core.timing(|it| it.get_step()), move |core| next_beat(core, done));
}

fn paint_pawns(core: &Core) {
    let squares = &core.ring.squares;
    let pawns: Vec<_> = core.ring.pawns.rows().collect();
    core.ring.pawns.set(pawns.into_iter().zip(squares).enumerate().map(
        |(index, (pawn, square))| {
            let count =
                |among: &[Square]| int(among.iter().filter(|&other| other == square).count());
            Pawn {
                square: square.number().into(),
                place: count(&squares[..index]),
                crowd: count(squares),
                ..pawn
            }
        },
    ));
}
