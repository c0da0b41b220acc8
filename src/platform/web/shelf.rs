//! Saves, in the browser's storage. `storage.js` is the other half.

use std::io;

use wasm_bindgen::prelude::*;

use crate::store::{Backlog, Change, Shelf};

#[wasm_bindgen]
extern "C" {
    pub type PageStorage;
    #[wasm_bindgen(method, catch)]
    fn list(this: &PageStorage) -> Result<Vec<String>, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn read(this: &PageStorage, file: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn write(this: &PageStorage, file: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn remove(this: &PageStorage, file: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, js_name = isTaken)]
    fn is_taken(this: &PageStorage) -> bool;
}

pub struct StorageShelf {
    storage: PageStorage,
    backlog: Backlog,
}

impl StorageShelf {
    pub fn new(storage: PageStorage) -> Self {
        Self { storage, backlog: Backlog::default() }
    }
}

impl Shelf for StorageShelf {
    fn list(&self) -> io::Result<Vec<String>> {
        self.storage.list().map_err(refused)
    }

    fn read(&self, file: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        let text = self.storage.read(file).map_err(refused)?;
        Ok(text.map(|text| text.bytes().take(limit).collect()))
    }

    fn submit(&mut self, changes: Vec<Change>) {
        self.backlog.add(changes);
        self.backlog.attempt(|Change { file, bytes }| {
            match bytes {
                Some(bytes) => self.storage.write(file, &String::from_utf8_lossy(bytes)),
                None => self.storage.remove(file),
            }
            .map_err(refused)
        });
    }

    fn is_failing(&self) -> bool {
        !self.backlog.is_empty()
    }

    fn is_open_elsewhere(&self) -> bool {
        self.storage.is_taken()
    }
}

fn refused(_: JsValue) -> io::Error {
    io::Error::other("the browser's storage is full or blocked")
}
