//! A whole household as one file: export and import.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::copies::{Found, Guard, is_valid_name};
use super::{
    Change, Entry, FORMAT_VERSION, MAX_DOCUMENT_BYTES, MemoryShelf, Shelf, Store, envelope,
};

pub const MAX_EXPORT_BYTES: usize = 32 << 20;
const MAX_DOCUMENTS: usize = 4096;
const FORMAT: &str = "bigtiles-household";
const KEPT_HOUSEHOLD: &str = "household.json";

/// Holds the incoming household while an import is under way, so that the next start can finish it.
const JOURNAL: &str = "import.pending.json";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("this is not a Big Tiles household file")]
    NotAHousehold,
    #[error("this household file is from a newer version of Big Tiles")]
    FromNewerVersion,
    #[error("this household file is too large")]
    TooLarge,
}

type Documents = BTreeMap<String, Box<RawValue>>;

#[derive(Serialize, Deserialize)]
struct Export {
    format: String,
    version: u64,
    documents: Documents,
    /// The other copy of a document whose copies differ and which nothing has checked yet.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    spares: Documents,
}

/// Opens an exported file. Its documents are unchecked until a [`Store`] on the shelf loads them.
pub fn unpack(bytes: &[u8]) -> Result<MemoryShelf, ImportError> {
    let export = Export::read(bytes)?;
    let mut shelf = MemoryShelf::new();
    for name in export.documents.keys() {
        shelf.submit(export.changes(name, Guard::OPEN, 1));
    }
    Ok(shelf)
}

impl Store {
    /// Every document that can be read, as one JSON file. Saves that the disk has refused are included.
    pub fn export(&mut self) -> Vec<u8> {
        serde_json::to_vec(&self.gather()).expect("maps from strings to JSON are JSON")
    }

    /// Replaces every document with those of `other`, after keeping the present ones aside as an export file.
    ///
    /// Blocks. Returns false, with nothing changed, if the present household cannot be kept whole or may not be
    /// overwritten: the disk is failing, the app is open elsewhere, or a document is unreadable or from a newer version.
    pub fn replace_with(&mut self, other: &MemoryShelf) -> bool {
        self.flush();
        let incoming = Self::new(Box::new(other.clone())).gather();
        let Ok(journal) = to_raw_value(&incoming) else { return false };
        if journal.get().len() > MAX_EXPORT_BYTES || !self.may_replace(&incoming) {
            return false;
        }
        let present = self.export();
        if !self.write_now(&self.households.next_file(KEPT_HOUSEHOLD), present) {
            return false;
        }
        let removals = self.households.count_in(KEPT_HOUSEHOLD);
        self.submit(removals);
        if !self.write_now(JOURNAL, envelope::seal(self.serial, &journal)) {
            return false;
        }
        self.take_in(&incoming, self.serial);
        true
    }

    pub(super) fn resume_import(&mut self) {
        let bytes = match Found::read(self.shelf.as_ref(), JOURNAL, JOURNAL, MAX_EXPORT_BYTES) {
            Found::Sound { envelope, bytes } => {
                match Export::read(envelope.content.get().as_bytes()) {
                    Ok(incoming) => return self.take_in(&incoming, envelope.serial),
                    Err(_) => bytes,
                }
            }
            Found::Damaged(bytes) => bytes,
            Found::Missing | Found::Unreadable | Found::Newer => return,
        };
        let mut changes = self.damaged.keep(JOURNAL, bytes);
        changes.push(Change::remove(JOURNAL));
        self.submit(changes);
    }

    /// Removes the journal once all that it holds is on disk.
    pub(super) fn close_import(&mut self) {
        if self.import_unfinished && self.shelf.is_settled() && !self.shelf.is_failing() {
            self.import_unfinished = false;
            self.submit(vec![Change::remove(JOURNAL)]);
        }
    }

    fn gather(&mut self) -> Export {
        let (mut documents, mut spares) = (Documents::new(), Documents::new());
        for name in self.names().into_iter().filter(|name| is_valid_name(name)) {
            let contents = match self.entries.get(&name) {
                Some(entry) => entry.content.iter().cloned().collect(),
                None => self.read(&name).contents(),
            };
            for (map, content) in [&mut documents, &mut spares].into_iter().zip(contents) {
                map.insert(name.clone(), content);
            }
        }
        Export { format: FORMAT.to_owned(), version: FORMAT_VERSION, documents, spares }
    }

    fn may_replace(&mut self, incoming: &Export) -> bool {
        let is_writable = |guard| matches!(guard, Guard::Writable(_));
        !self.shelf.is_open_elsewhere()
            && !self.shelf.is_failing()
            && self.shelf.list().is_ok()
            && self.entries.values().all(|entry| is_writable(entry.guard))
            && self.names_with(incoming).iter().all(|name| is_writable(self.read(name).guard()))
    }

    /// Writes a file and waits for it. If that fails it is withdrawn, so that no retry writes it later.
    fn write_now(&mut self, file: &str, bytes: Vec<u8>) -> bool {
        self.submit(vec![Change::write(file, bytes)]);
        self.shelf.wait();
        let written = !self.shelf.is_failing() && !self.shelf.is_open_elsewhere();
        if !written {
            self.submit(vec![Change::remove(file)]);
            self.shelf.wait();
        }
        written
    }

    /// Replaces the documents saved up to serial number `until`. Later ones belong to the new household already.
    fn take_in(&mut self, incoming: &Export, until: u64) {
        let names = self.names_with(incoming);
        let serial = until.saturating_add(1);
        self.serial = self.serial.max(serial);
        self.entries.clear();
        let mut guards = Vec::new();
        for name in names {
            let copies = self.read(&name);
            if copies.serial() <= until {
                self.submit(incoming.changes(&name, copies.guard(), serial));
                guards.push((name, copies.guard()));
            }
        }
        self.shelf.wait();
        if self.shelf.is_failing() || self.shelf.is_open_elsewhere() {
            // The shelf still shows some of the old household, so loads must not ask it.
            for (name, guard) in guards {
                let content = incoming.documents.get(&name).cloned();
                self.entries.insert(name, Entry { content, guard, refused: false });
            }
        }
        self.import_unfinished = true;
        self.close_import();
    }

    fn names_with(&self, incoming: &Export) -> BTreeSet<String> {
        self.names().into_iter().chain(incoming.documents.keys().cloned()).collect()
    }
}

impl Export {
    fn read(bytes: &[u8]) -> Result<Self, ImportError> {
        /// All that a later version promises to keep.
        #[derive(Deserialize)]
        struct Header {
            format: String,
            version: u64,
        }

        if bytes.len() > MAX_EXPORT_BYTES {
            return Err(ImportError::TooLarge);
        }
        let bytes = envelope::without_bom(bytes);
        let header =
            serde_json::from_slice(bytes).ok().filter(|header: &Header| header.format == FORMAT);
        if header.ok_or(ImportError::NotAHousehold)?.version > FORMAT_VERSION {
            return Err(ImportError::FromNewerVersion);
        }
        let export: Self = serde_json::from_slice(bytes).map_err(|_| ImportError::NotAHousehold)?;
        let documents = admit(export.documents, export.version)?;
        let spares = admit(export.spares, export.version)?;
        Ok(Self { format: export.format, version: FORMAT_VERSION, documents, spares })
    }

    /// What makes the files of `name` hold what this export has for it.
    fn changes(&self, name: &str, guard: Guard, serial: u64) -> Vec<Change> {
        match self.documents.get(name) {
            Some(content) => {
                guard.writes(name, serial, [content, self.spares.get(name).unwrap_or(content)])
            }
            None => guard.removals(name),
        }
    }
}

fn admit(documents: Documents, version: u64) -> Result<Documents, ImportError> {
    if documents.len() > MAX_DOCUMENTS
        || documents.values().any(|content| content.get().len() > MAX_DOCUMENT_BYTES)
    {
        return Err(ImportError::TooLarge);
    }
    let admit_one = |(name, content): (String, _)| {
        let content = envelope::upgrade(&name, version, content).filter(|_| is_valid_name(&name));
        Ok((name, content.ok_or(ImportError::NotAHousehold)?))
    };
    documents.into_iter().map(admit_one).collect()
}
