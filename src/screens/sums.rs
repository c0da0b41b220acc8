//! The Sums board, and the counters that explain a card.

use std::time::Duration;

use slint::{ComponentHandle, SharedString};

use super::agenda::Slot;
use super::clock::BoardClock;
use super::{Core, board, index_of, int, model, nav, records};
use crate::games::sums::{CARDS, Card, Counter, Counters, Game, Range, Setup, Side};
use crate::games::{Cell, Kind, Piece, Size};
use crate::household::{Contest, Mark, SumsTable};
use crate::sound::Sound;
use crate::ui::{Action, Counting, Ending, Outcome, Page, Question, Run, Sums};

#[derive(Default)]
pub struct State {
    /// What to mark on the board when the counters are put away.
    after_counters: Option<Help>,
}

enum Help {
    PointOut(Card),
    KeepChosen(Card),
}

static CLOCK: BoardClock = BoardClock {
    played: |me| me.sums.table.as_mut().filter(|it| it.is_running()).map(|it| &mut it.played),
    left: |me| Some((me.sums.table.as_ref()?.time_left()?, Game::START_TIME)),
    time_out: |core| finish(core, Duration::ZERO),
};

pub fn enter(core: &mut Core) {
    if table(core).is_none_or(SumsTable::is_over) {
        let seed = core.new_seed();
        let me = &mut core.household.me;
        me.sums.table = Some(SumsTable::new(me.sums.setup, seed, Some(&me.facts)));
    }
    show_round(core);
    match core.sums.after_counters.take() {
        Some(Help::PointOut(card)) => point_out(core, card),
        Some(Help::KeepChosen(card)) => core.board.chosen.push(index(card)),
        None => {}
    }
    board::paint_marks(core);
}

pub fn leave(core: &mut Core) {
    CLOCK.count(core);
    board::settle(core, &pieces(core));
}

/// The seed alone decides such a game: it brings back none of the player's shaky facts.
pub fn start_seeded(core: &mut Core, seed: u64) {
    let save = &mut core.household.me.sums;
    save.table = Some(SumsTable::new(save.setup, seed, None));
}

/// Starts a new game and goes to it, after asking if that loses progress.
pub fn start(core: &mut Core, setup: Setup) {
    let risky = table(core).is_some_and(SumsTable::has_progress);
    nav::ask_if(core, risky, Question::NewGame, move |core| {
        nav::restart(core, Page::Sums, |core| {
            (core.household.me.sums.setup, core.household.me.sums.table) = (setup, None);
        });
    });
}

pub fn tap(core: &mut Core, piece: usize) {
    let Some(card) = Card::all().nth(piece).filter(|_| board::is_in_play(core, piece)) else {
        return;
    };
    if table(core).is_none_or(SumsTable::is_over) {
        return;
    }
    if !core.household.me.sums.tapped {
        core.household.me.sums.tapped = true;
        core.board.hinted.clear();
    }
    core.ui.global::<Sums>().set_missed(false);
    board::note_tap(core, piece);
    board::offer_help(core, false, quiet_hint);
    match core.board.chosen.pop().and_then(|chosen| Card::all().nth(chosen)) {
        Some(first) if first.side != card.side => return link(core, [first, card]),
        Some(first) if first == card => {}
        _ => core.board.chosen.push(piece),
    }
    core.play(Sound::Choose);
    board::paint_marks(core);
}

pub fn act(core: &mut Core, action: Action) {
    let setup = core.household.me.sums.setup;
    match action {
        Action::New => start(core, setup),
        Action::NextRange => {
            start(core, Setup { range: setup.range.next().unwrap_or(setup.range), ..setup })
        }
        Action::Hint => {
            let Some(card) = card_in_question(core) else { return };
            let me = &mut core.household.me;
            if let Some(table) = &mut me.sums.table {
                table.game.explain(card, &mut me.facts);
            }
            lay_out_counters(core, card);
            core.sums.after_counters = Some(Help::PointOut(card));
            nav::open(core, Page::Counters);
        }
        _ => {}
    }
}

fn link(core: &mut Core, cards: [Card; 2]) {
    if !CLOCK.count(core) {
        return;
    }
    let before = pieces(core);
    let me = &mut core.household.me;
    let Some(table) = &mut me.sums.table else { return };
    if !table.game.link(cards, table.played, &mut me.facts) {
        let twice = cards.into_iter().find(|&card| table.game.stumbles(card) > 1);
        return miss(core, cards, twice);
    }
    let (round_done, won) = (table.game.cards_left() == 0, table.game.is_won());
    core.play(Sound::Match);
    board::unmark(core);
    board::follow(core, &before);
    let [left, right] = if cards[0].side == Side::Left { cards } else { [cards[1], cards[0]] };
    let line = Run { from_row: int(left.row), from_col: 0, to_row: int(right.row), to_col: 1 };
    board::join(core, cards.map(index), vec![line]);
    let line_time = core.timing(|it| it.get_line());
    core.after(Slot::Animation, line_time, |core| board::follow(core, &pieces(core)));
    // A pair found meanwhile shows that the player needs no explaining.
    core.agenda.cancel(Slot::Counters);
    paint(core);
    CLOCK.run(core);
    if round_done {
        core.agenda.cancel(Slot::Clock);
    }
    if won {
        finish(core, line_time);
    } else if round_done {
        core.after(Slot::NextRound, line_time + core.timing(|it| it.get_leave()), show_round);
    }
}

fn miss(core: &mut Core, cards: [Card; 2], missed_twice: Option<Card>) {
    core.play(Sound::Refuse);
    let shake = core.timing(|it| it.get_shake());
    board::refuse(core, cards.map(index), shake);
    core.ui.global::<Sums>().set_missed(true);
    core.after(Slot::RefusalWords, core.timing(|it| it.get_refusal_words()), |core| paint(core));
    if let Some(card) = missed_twice {
        core.after(Slot::Counters, shake, move |core| {
            lay_out_counters(core, card);
            let chosen = core.board.chosen.first().and_then(|&piece| Card::all().nth(piece));
            core.sums.after_counters = chosen.map(Help::KeepChosen);
            nav::interrupt(core, Page::Counters);
        });
    }
}

fn lay_out_counters(core: &Core, card: Card) {
    let Some(fact) = table(core).map(|table| table.game.fact(card)) else { return };
    let (counting, Counters { tens, ones }) = (core.ui.global::<Counting>(), Counters::of(fact));
    let kinds = |counters: Vec<Counter>| model(counters.into_iter().map(|counter| counter as i32));
    counting.set_card(fact.to_string().into());
    counting.set_value(fact.value().into());
    counting.set_tens(kinds(tens));
    counting.set_ones(kinds(ones));
}

/// The chosen card, or else the first that is left.
fn card_in_question(core: &Core) -> Option<Card> {
    let game = &table(core).filter(|table| !table.is_over())?.game;
    let chosen = core.board.chosen.first().and_then(|&piece| Card::all().nth(piece));
    chosen.or_else(|| Card::all().find(|&card| !game.is_linked(card)))
}

fn quiet_hint(core: &mut Core) {
    if let Some(card) = card_in_question(core) {
        point_out(core, card);
    }
}

fn point_out(core: &mut Core, card: Card) {
    let partner = table(core).and_then(|table| table.game.partner(card));
    board::hint(core, [card].into_iter().chain(partner).map(index).collect());
}

fn show_round(core: &mut Core) {
    let me = &mut core.household.me;
    let Some(table) = &mut me.sums.table else { return };
    table.game.advance(&me.facts);
    let cards: Vec<SharedString> =
        Card::all().map(|card| table.game.fact(card).to_string().into()).collect();
    let longest = cards.iter().max_by_key(|card| card.chars().count());
    core.ui.global::<Sums>().set_longest(longest.cloned().unwrap_or_default());
    core.ui.global::<Sums>().set_cards(model(cards));
    board::reset(core, Size::new(CARDS as u8, 2), &pieces(core));
    paint(core);
    core.counted_until = core.now();
    CLOCK.run(core);
    board::offer_help(core, !core.household.me.sums.tapped, quiet_hint);
}

fn finish(core: &mut Core, wait: Duration) {
    core.agenda.cancel(Slot::Clock);
    let Some(table) = table(core).cloned() else { return };
    let (setup, won) = (table.game.setup(), table.game.is_won());
    let mut outcome =
        records::outcome(core, if won { Ending::Practised } else { Ending::TimeOut }, won);
    if let Some(left) = table.time_left() {
        let millis_left = left.as_millis().try_into().unwrap_or(u32::MAX);
        let mark = Mark::Pairs { pairs: table.game.pairs_linked(), millis_left };
        outcome.new_best = core.household.me.records.enter(Contest::Sums(setup), mark);
        outcome.ranking = records::ranking(core, Contest::Sums(setup), Some(mark));
    } else if let Some(range) = core.household.me.facts.suggestion(setup.range) {
        outcome = Outcome { suggests: true, range: index_of(&Range::ALL, &range), ..outcome };
    }
    nav::conclude(core, wait, outcome);
}

fn paint(core: &Core) {
    let Some(game) = table(core).map(|table| &table.game) else { return };
    let sums = core.ui.global::<Sums>();
    sums.set_round(game.round_number().into());
    sums.set_rounds(game.setup().difficulty.rounds().into());
    sums.set_cards_left(int(game.cards_left()));
    sums.set_missed(false);
}

fn table(core: &Core) -> Option<&SumsTable> {
    core.household.me.sums.table.as_ref()
}

fn index(card: Card) -> usize {
    card.side as usize * CARDS + card.row
}

fn pieces(core: &Core) -> Vec<Piece> {
    let piece = |card: Card| {
        let (kind, gone) = (Kind::new(index(card) as u8 + 1)?, table(core)?.game.is_linked(card));
        Some(Piece { kind, cell: Cell::new(card.row as u8, card.side as u8), gone })
    };
    Card::all().filter_map(piece).collect()
}
