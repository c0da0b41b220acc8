use rand::RngExt;

use super::*;
use crate::games::{Random, random};

const ROUNDS: usize = 4000;
const SPLINTERS: [&str; 10] =
    ["\0", "\"", "../", "null", "-", "9", "18446744073709551615", "1e999", "\\ud800", "[[[["];

fn mutate(bytes: &[u8], random: &mut Random) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..random.random_range(1..=2_u32) {
        let mut below = |limit: usize| random.random_range(0..limit as u32) as usize;
        let start = below(bytes.len() + 1);
        let end = bytes.len().min(start + below(3));
        let patch = match below(4) {
            0 => vec![below(256) as u8],
            1 => SPLINTERS[below(SPLINTERS.len())].into(),
            2 => bytes[below(start + 1)..start].to_vec(),
            _ => Vec::new(),
        };
        bytes.splice(start..end, patch);
    }
    bytes
}

#[test]
fn whatever_one_file_holds_the_game_loads_and_saves() {
    let mut random = random(1);
    for round in 0..ROUNDS {
        let shelf = shelf_with(&[("game", 7)]);
        let file = [MAIN, SPARE][round % 2];
        let damage = mutate(&shelf.get(file).unwrap(), &mut random);
        shelf.put(file, damage.clone());
        let mut store = open(&shelf);
        let loaded = square(&mut store, "game").expect("the other copy is whole");
        let notices = store.take_notices();
        assert!(loaded == 7 || (notices.is_empty() && loaded < 100), "round {round}");
        store.save("game", &Pawn { square: 42 });
        if notices == [Notice::FromNewerVersion] {
            assert_eq!(shelf.get(file), Some(damage));
        } else {
            assert_eq!(square(&mut open(&shelf), "game"), Some(42), "round {round}");
        }
    }
}

#[test]
fn whatever_unpacks_can_be_imported() {
    let mut source = open(&shelf_with(&[("album", 1), ("game", 2)]));
    source.save_bytes("photo-1", b"pixels");
    let export = source.export();
    let mut random = random(2);
    let mut imported = 0;
    for _ in 0..ROUNDS {
        let Ok(incoming) = unpack(&mutate(&export, &mut random)) else { continue };
        assert!(incoming.files().iter().all(|file| copies::document_of(file).is_some()));
        let mut store = open(&shelf_with(&[("old", 3)]));
        assert!(store.replace_with(&incoming));
        assert_eq!(store.export(), open(&incoming).export());
        assert!(square(&mut store, "game").is_none_or(|square| square < 100));
        imported += 1;
    }
    assert!(imported > ROUNDS / 50, "only {imported} mutants got past the parser");
}

#[test]
fn the_highest_serial_number_and_the_deepest_nesting_do_no_harm() {
    for content in [r#"{"square":7}"#.to_owned(), "[".repeat(100_000) + &"]".repeat(100_000)] {
        let shelf = shelf_with(&[("game", 7)]);
        shelf.put(SPARE, format!(r#"{{"version":1,"serial":{},"content":{content}}}"#, u64::MAX));
        let mut store = open(&shelf);
        assert_eq!(square(&mut store, "game"), Some(7));
        store.save("game", &Pawn { square: 8 });
        assert_eq!(square(&mut open(&shelf), "game"), Some(8));
    }
}
