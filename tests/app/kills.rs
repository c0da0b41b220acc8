//! A real process playing on a real disk, killed at random moments.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use bigtiles::app::Launch;
use bigtiles::games::link::{Rules, deal, legal_pairs};
use bigtiles::games::{Game, Size, random};
use bigtiles::household::Household;
use bigtiles::platform::native::FolderShelf;
use bigtiles::store::{MemoryShelf, Store};
use bigtiles::ui::{Action, Board, Nav, Page, Ring};
use rand::RngExt;
use slint::ComponentHandle;

use crate::rig::{PHONE, Rig};

const FOLDER: &str = "BIGTILES_VICTIM_FOLDER";
/// Long enough that a victim never finishes it.
const BOARD: Size = Size::new(20, 20);

/// `docs/performance.md` has the long run.
#[test]
fn a_kill_loses_at_most_the_move_in_flight_and_never_a_roll_that_was_shown() {
    let kills: u32 = std::env::var("BIGTILES_KILLS").map_or(8, |count| count.parse().unwrap());
    let (mut folder, random) = (tempfile::tempdir().unwrap(), &mut random(1));
    let mut moves_lost = 0;
    for kill in 0..kills {
        let mut victim = Command::new(std::env::current_exe().unwrap())
            .args(["--exact", "kills::victim", "--ignored", "--nocapture"])
            .env(FOLDER, folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut reports = lines.filter_map(|line| {
            let (moves, rolls) = line.split_once("seen ")?.1.split_once(' ')?;
            Some((moves.parse::<usize>().ok()?, rolls.parse::<u64>().ok()?))
        });
        let first = reports.next().expect("the victim did not start");
        // The time of one round of play sets the scale, whatever the disk and the build.
        let start = Instant::now();
        let after_a_round = reports.nth(1).unwrap_or(first);
        std::thread::sleep(start.elapsed().mul_f64(random.random_range(0.0..2.0)));
        victim.kill().unwrap();
        victim.wait().unwrap();
        let (moves_seen, rolls_seen) = reports.last().unwrap_or(after_a_round);

        let mut household =
            Household::open(Store::new(Box::new(FolderShelf::open(folder.path().into()))));
        let (moves, rolls) = progress(&household);
        assert_eq!(household.take_notices(), [], "kill {kill}");
        assert!(
            moves + 1 >= moves_seen && rolls >= rolls_seen,
            "kill {kill}: {moves} moves, {rolls} rolls"
        );
        moves_lost += u32::from(moves < moves_seen);
        if moves > BOARD.area() / 4 {
            folder = tempfile::tempdir().unwrap();
        }
    }
    println!("{kills} kills: {moves_lost} lost the move in flight");
}

#[test]
#[ignore = "the process that the test above starts and kills"]
fn victim() {
    let Some(folder) = std::env::var_os(FOLDER) else { return };
    let shelf = Box::new(FolderShelf::open(Path::new(&folder).into()));
    let rig = Rig::with(shelf, MemoryShelf::new(), Default::default(), PHONE);
    let (nav, ring) = (rig.ui().global::<Nav>(), rig.ui().global::<Ring>());
    let prefs = rig.ui().global::<bigtiles::ui::Prefs>();
    prefs.set_unlimited_rolls(true);
    prefs.invoke_edited();
    if rig.model(|it| it.me.link.table().is_none()) {
        let board = deal(BOARD, 8, Rules::default(), 1).ok().map(|deal| deal.grid);
        rig.app.launch(Launch { game: Game::Link, seed: None, board });
    }
    let report = || {
        let (moves, rolls) = rig.model(progress);
        println!("seen {moves} {rolls}");
    };
    rig.wait_for_disk();
    report();
    for _ in 0..BOARD.area() / 5 {
        nav.invoke_open(Page::Link);
        let pieces = rig.model(|it| {
            let play = &it.me.link.table().unwrap().game.play;
            let pair = legal_pairs(play.grid(), play.rules().edge)[0];
            [pair.0, pair.1].map(|cell| play.position().piece_at(cell).unwrap())
        });
        pieces.into_iter().for_each(|piece| rig.ui().global::<Board>().invoke_tapped(piece as i32));
        report();
        // A person's next move comes long after the last one is on disk.
        rig.wait_for_disk();
        nav.invoke_open(Page::Dice);
        nav.invoke_act(Action::Roll);
        rig.stage.run_timers_while(|| !ring.get_tumbling());
        report();
        rig.stage.run_timers_while(|| ring.get_busy());
    }
}

/// The moves made in Link, and the throws of the die.
fn progress(household: &Household) -> (usize, u64) {
    let moves = household.me.link.table().map_or(0, |table| table.game.play.steps_done());
    (moves, serde_json::json!(household.me.dice.die)["throws"].as_u64().unwrap_or(0))
}
