//! The Dice board, and its gifts.

use slint::ComponentHandle;

use super::ring::{self, Beat};
use super::{Core, faces, home, int, nav, notices};
use crate::games::dice::{Die, Square};
use crate::household::{Face, RaceTable, Sticker};
use crate::sound::Sound;
use crate::ui::{Dialogs, Dice, Notice, Notices, Page, Ring, SquareKind};

pub fn enter(core: &mut Core) {
    show_at_rest(core);
    home::each_new_day(core, paint);
    if let Some(prize) = core.household.me.dice.unseen_prize {
        core.household.me.dice.unseen_prize = None;
        let sticker = faces::face(core, Face::Sticker(prize.sticker));
        core.ui.global::<Notices>().set_prize(sticker);
        notices::show(core, Notice::Prize);
    }
}

pub fn leave(core: &mut Core) {
    show_at_rest(core);
}

/// A seed decides the throws to come. It gives no rolls back.
pub fn start_seeded(core: &mut Core, seed: u64) {
    core.household.me.dice.die = Some(Die::new(seed));
    core.household.me.dice.square = Square::START;
}

pub fn roll(core: &mut Core) {
    if ring::is_busy(core) {
        return;
    }
    let (today, seed) = (core.today(), core.new_seed());
    if let Some(roll) = core.household.me.roll(today, seed) {
        ring::replay(core, roll.face, (0..roll.face).map(|_| Beat::Step { pawn: 0 }), arrive);
    }
    paint(core);
}

fn arrive(core: &mut Core) {
    let Some(prize) = core.household.me.dice.unseen_prize else { return };
    core.household.me.dice.unseen_prize = None;
    let (sticker, page) = (faces::face(core, Face::Sticker(prize.sticker)), prize.sticker.page());
    let dialogs = core.ui.global::<Dialogs>();
    dialogs.set_sticker(sticker);
    dialogs.set_star(prize.stars > 0);
    dialogs.set_page(page.into());
    dialogs.set_page_finished(prize.stars == 0 && core.household.me.album.is_page_finished(page));
    core.play(Sound::Win);
    nav::interrupt(core, Page::Gift);
}

fn show_at_rest(core: &mut Core) {
    let save = (*core.household.me.dice).clone();
    let kind =
        |square: Square| if square.has_gift() { SquareKind::Gift } else { SquareKind::Plain };
    ring::reset(core, kind, vec![(faces::me(core), save.square)], save.die.as_ref());
    core.ui.global::<Ring>().set_turn(0);
    core.ui.global::<Ring>().set_pointed(save.die.and_then(|die| die.face()).is_none());
    paint(core);
}

fn paint(core: &mut Core) {
    let (me, today) = (&core.household.me, core.today());
    let (dice, left) = (core.ui.global::<Dice>(), me.rolls_left(today));
    dice.set_limited(left.is_some());
    dice.set_rolls_left(left.unwrap_or_default().into());
    dice.set_can_earn(me.dice.allowance(today).can_earn());
    dice.set_stickers(int(me.album.count()));
    dice.set_all_stickers(Sticker::COUNT.into());
    dice.set_race_started(core.household.race.table.as_ref().is_some_and(RaceTable::has_progress));
    core.ui.global::<Ring>().set_can_roll(left != Some(0));
}
