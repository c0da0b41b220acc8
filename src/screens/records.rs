//! Results: the rankings, today's boards, and what every result card starts from.

use std::cmp::Reverse;

use slint::{ComponentHandle, ModelRc};

use super::{Core, Wires, faces, home, index_of, int, link, model, pop};
use crate::games::Size;
use crate::games::link::{Edge, Slide};
use crate::games::pop::Scoring;
use crate::games::sums::{Difficulty, Range};
use crate::household::{Contest, LinkMode, Mark, Placing, PopMode};
use crate::ui::{self, AppWindow, ContestKind, Ending, MarkKind, Outcome, Records, TodayRow};

/// The rows of a timed game's ranking.
const RANKED: usize = 5;

pub fn wire(ui: &AppWindow, wires: &Wires) {
    ui.global::<Records>().on_play_today(wires.with(|core, link| {
        let (today, me) = (Some(core.today()), &core.household.me);
        let link_is_on =
            me.link.table_of(LinkMode::Today).is_some_and(|it| it.day == today && !it.is_over());
        let pop_is_on =
            me.pop.table_of(PopMode::Today).is_some_and(|it| it.day == today && !it.seen);
        match link {
            true if link_is_on => link::go_to(core, LinkMode::Today),
            true => link::start(core, LinkMode::Today, |_| {}),
            false if pop_is_on => pop::go_to(core, PopMode::Today),
            false => pop::start(core, PopMode::Today),
        }
    }));
}

pub fn enter(core: &mut Core) {
    let table =
        |contest| Some(ui::Contest { ranking: ranking(core, contest, None), ..heading(contest)? });
    let contests = model(core.household.contests().into_iter().filter_map(table));
    core.ui.global::<Records>().set_contests(contests);
}

pub fn enter_today(core: &mut Core) {
    home::each_new_day(core, |core| {
        let today = core.today();
        let rows = core.household.everyone().map(|(profile, player)| {
            let best = |contest| player.records.best(contest).map(mark).unwrap_or_default();
            let (link, pop) = (best(Contest::TodayLink(today)), best(Contest::TodayPop(today)));
            TodayRow { person: faces::person(profile), link, pop }
        });
        core.ui.global::<Records>().set_today(model(rows));
    });
}

/// A result card for whoever is playing. A finished board earns a roll of the die.
pub fn outcome(core: &mut Core, ending: Ending, finished: bool) -> Outcome {
    let today = core.today();
    let earned_roll = finished && core.household.me.earn_roll(today);
    Outcome { ending, earned_roll, person: faces::me(core), ..Outcome::default() }
}

/// Everyone's best. With `latest`, the top results instead, and that one shown whatever its place.
pub fn ranking(core: &Core, contest: Contest, latest: Option<Mark>) -> ModelRc<ui::Placing> {
    let row = |placing: &Placing| ui::Placing {
        place: int(placing.place),
        person: faces::person(placing.profile),
        mark: mark(placing.mark),
        latest: false,
    };
    let Some(latest) = latest else {
        return model(core.household.ranking(contest, 1).iter().map(row));
    };
    let all = core.household.ranking(contest, usize::MAX);
    let is_mine = |it: &Placing| it.mark == latest && it.profile.id == core.household.me.id();
    let better = all.iter().filter(|placing| placing.mark > latest).count();
    let mine = ui::Placing {
        place: int(better + 1),
        person: faces::me(core),
        mark: mark(latest),
        latest: true,
    };
    let mut rows: Vec<_> = all.iter().map(row).collect();
    if let Some(index) = all.iter().position(is_mine) {
        rows.remove(index);
    }
    rows.truncate(RANKED - 1);
    rows.insert(better.min(rows.len()), mine);
    model(rows)
}

fn mark(mark: Mark) -> ui::Mark {
    let (kind, amount, extra) = match mark {
        Mark::Level(level) => (MarkKind::Level, int(level), 0),
        Mark::Boards(boards) => (MarkKind::Boards, int(boards), 0),
        Mark::Score { points, .. } => (MarkKind::Score, points, 0),
        Mark::Pairs { pairs, millis_left } => {
            (MarkKind::Pairs, int(pairs), int(millis_left.div_ceil(1000)))
        }
        Mark::Seconds(Reverse(seconds)) => (MarkKind::Seconds, int(seconds), 0),
    };
    ui::Mark { kind, amount, extra }
}

/// `None` for today's boards, which have their own page.
fn heading(contest: Contest) -> Option<ui::Contest> {
    let plain = |kind| ui::Contest { kind, ..ui::Contest::default() };
    let sized = |kind, Size { rows, cols }| ui::Contest {
        rows: rows.into(),
        cols: cols.into(),
        ..plain(kind)
    };
    Some(match contest {
        Contest::Challenge => plain(ContestKind::Challenge),
        Contest::Relaxed { size, rules } => ui::Contest {
            edge: index_of(&Edge::ALL, &rules.edge),
            slide: index_of(&Slide::ALL, &rules.slide),
            ..sized(ContestKind::Relaxed, size)
        },
        Contest::Pop { scoring: Scoring::Classic, .. } => plain(ContestKind::PopClassic),
        Contest::Pop { size, colours, .. } => {
            ui::Contest { colours: colours.into(), ..sized(ContestKind::Pop, size) }
        }
        Contest::PopLevels { classic: false } => plain(ContestKind::PopLevels),
        Contest::PopLevels { classic: true } => plain(ContestKind::PopClassicLevels),
        Contest::Sums(setup) => ui::Contest {
            range: index_of(&Range::ALL, &setup.range),
            difficulty: index_of(&Difficulty::ALL, &setup.difficulty),
            ..plain(ContestKind::Sums)
        },
        Contest::TodayLink(_) | Contest::TodayPop(_) => return None,
    })
}
