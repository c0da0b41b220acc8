//! Where a store keeps its files.

use std::io;

/// Named files: a folder, a browser's storage, or memory. Undamaged files are UTF-8.
///
/// A shelf that makes its changes inside [`Shelf::submit`] needs none of the provided methods.
pub trait Shelf {
    fn list(&self) -> io::Result<Vec<String>>;

    /// The file's first `limit` bytes, or `None` if it does not exist. Changes still waiting need not show.
    fn read(&self, file: &str, limit: usize) -> io::Result<Option<Vec<u8>>>;

    /// Tries the changes that failed before and then these, in order, each one wholly or not at all.
    /// [`Backlog`] does the bookkeeping.
    fn submit(&mut self, changes: Vec<Change>);

    /// Whether a change failed at its last try.
    fn is_failing(&self) -> bool;

    /// Whether another copy of the app owns the files. This may become true at any time, and then stays so.
    fn is_open_elsewhere(&self) -> bool;

    /// Whether every change submitted has been tried.
    fn is_settled(&self) -> bool {
        true
    }

    /// Blocks until settled.
    fn wait(&mut self) {}
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub file: String,
    /// `None` removes the file, if it is there.
    pub bytes: Option<Vec<u8>>,
}

impl Change {
    pub fn write(file: impl Into<String>, bytes: Vec<u8>) -> Self {
        Self { file: file.into(), bytes: Some(bytes) }
    }

    pub fn remove(file: impl Into<String>) -> Self {
        Self { file: file.into(), bytes: None }
    }
}

/// Changes not made yet, in order. Only a file's newest is kept, so a stuck disk costs bounded memory.
#[derive(Debug, Default)]
pub struct Backlog(Vec<Change>);

impl Backlog {
    pub fn add(&mut self, changes: impl IntoIterator<Item = Change>) {
        for change in changes {
            self.0.retain(|older| older.file != change.file);
            self.0.push(change);
        }
    }

    /// Tries every change and keeps those that fail: one stuck file does not hold up the others.
    pub fn attempt(&mut self, mut make: impl FnMut(&Change) -> io::Result<()>) {
        self.0.retain(|change| make(change).is_err());
    }

    pub fn take(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.0)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
