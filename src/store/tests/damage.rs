use super::*;

const IMPOSSIBLE: &[u8] = br#"{"version":1,"serial":9,"content":{"square":100}}"#;

fn repaired() -> Notice {
    Notice::Repaired { name: "game".into() }
}

#[test]
fn one_damaged_file_costs_nothing_and_is_kept_aside() {
    let whole = shelf_with(&[("game", 7)]).get(MAIN).unwrap();
    let mut damages: Vec<Vec<u8>> =
        (0..whole.len() - 1).map(|length| whole[..length].to_vec()).collect();
    damages.extend([
        vec![0; whole.len()],
        IMPOSSIBLE.to_vec(),
        br#"{"version":0,"serial":9,"content":{"square":1}}"#.to_vec(),
    ]);
    for file in [MAIN, SPARE] {
        for damage in &damages {
            let shelf = shelf_with(&[("game", 7)]);
            shelf.put(file, damage.clone());
            let mut store = open(&shelf);
            assert_eq!(
                (square(&mut store, "game"), store.take_notices()),
                (Some(7), vec![repaired()])
            );
            assert_eq!(shelf.get(&format!("damaged.1.{file}")).as_ref(), Some(damage));
            let mut next_start = open(&shelf);
            assert_eq!(
                (square(&mut next_start, "game"), next_start.take_notices()),
                (Some(7), vec![])
            );
        }
    }
}

#[test]
fn one_missing_file_is_put_back() {
    for (file, notices) in [(MAIN, vec![repaired()]), (SPARE, vec![])] {
        let shelf = shelf_with(&[("game", 7)]);
        shelf.delete(file);
        let mut store = open(&shelf);
        assert_eq!((square(&mut store, "game"), store.take_notices()), (Some(7), notices));
        assert_eq!(shelf.files(), [MAIN, SPARE]);
    }
}

#[test]
fn a_lost_document_is_reported_once_and_costs_no_other() {
    let shelf = shelf_with(&[("game", 7), ("album", 3)]);
    shelf.put(MAIN, IMPOSSIBLE);
    shelf.put(SPARE, IMPOSSIBLE);
    let mut store = open(&shelf);
    assert_eq!((square(&mut store, "game"), square(&mut store, "album")), (None, Some(3)));
    assert_eq!(store.take_notices(), [Notice::Lost { name: "game".into() }]);
    assert_eq!(shelf.get("damaged.2.game.spare.json").unwrap(), IMPOSSIBLE);
    let mut next_start = open(&shelf);
    assert_eq!((square(&mut next_start, "game"), next_start.take_notices()), (None, vec![]));
}

#[test]
fn a_kill_between_any_two_writes_raises_no_notice() {
    let expected = [None, Some(1), Some(1), Some(2), Some(2), Some(2), None];
    for (changes, expected) in expected.into_iter().enumerate() {
        let shelf = MemoryShelf::new();
        shelf.fail_writes_after(changes);
        let mut store = open(&shelf);
        store.save("game", &Pawn { square: 1 });
        store.save("game", &Pawn { square: 2 });
        store.remove("game");
        shelf.fail_writes(false);
        let mut store = open(&shelf);
        assert_eq!(
            (square(&mut store, "game"), store.take_notices()),
            (expected, vec![]),
            "after {changes}"
        );
        assert_eq!(shelf.get(MAIN), shelf.get(SPARE));
    }
}

#[test]
fn only_the_newest_damaged_files_are_kept_and_none_is_huge() {
    let shelf = shelf_with(&[("game", 7)]);
    for round in 1..=25 {
        shelf.put(MAIN, vec![b'x'; if round == 25 { 2 * MAX_DOCUMENT_BYTES } else { round }]);
        assert_eq!(square(&mut open(&shelf), "game"), Some(7));
    }
    let kept: Vec<_> = (16..=25).map(|round| format!("damaged.{round}.{MAIN}")).collect();
    assert_eq!(shelf.files(), [&kept[..], &[MAIN.into(), SPARE.into()]].concat());
    assert_eq!(shelf.get(&kept[9]).unwrap().len(), MAX_DOCUMENT_BYTES + envelope::OVERHEAD_BYTES);
}

#[test]
fn saving_goes_on_beside_one_unreadable_copy() {
    for file in [MAIN, SPARE] {
        let shelf = shelf_with(&[("game", 7)]);
        let before = shelf.get(file);
        shelf.fail_reads_of(&[file]);
        let mut store = open(&shelf);
        assert_eq!(square(&mut store, "game"), Some(7));
        store.save("game", &Pawn { square: 8 });
        assert_eq!((shelf.get(file), store.take_notices()), (before, vec![]));
        shelf.fail_reads_of(&[]);
        assert_eq!(square(&mut open(&shelf), "game"), Some(8));
    }
}

#[test]
fn a_document_that_cannot_be_read_is_not_overwritten() {
    let shelf = shelf_with(&[("game", 7)]);
    let before = snapshot(&shelf);
    shelf.fail_reads_of(&[MAIN, SPARE]);
    let mut store = open(&shelf);
    assert_eq!(square(&mut store, "game"), None);
    shelf.fail_reads_of(&[]);
    store.save("game", &Pawn { square: 0 });
    assert_eq!(store.take_notices(), [Notice::CannotSave]);
    store.remove("game");
    assert_eq!(snapshot(&shelf), before);
}

#[test]
fn a_byte_order_mark_is_no_damage() {
    let shelf = shelf_with(&[("game", 7)]);
    shelf
        .put(MAIN, "\u{feff}{ \"version\": 1,\r\n \"serial\": 1, \"content\": { \"square\": 8 } }");
    let mut store = open(&shelf);
    assert_eq!((square(&mut store, "game"), store.take_notices()), (Some(8), vec![]));
}
