//! Files kept for a person to look at or restore.

use super::Change;

/// The newest few files named `<prefix>.<number>.<label>`.
pub struct Aside {
    prefix: &'static str,
    most: usize,
    /// Oldest first.
    files: Vec<(u64, String)>,
}

impl Aside {
    pub fn among(files: &[String], prefix: &'static str, most: usize) -> Self {
        let number = |file: &str| {
            file.strip_prefix(prefix)?.strip_prefix('.')?.split_once('.')?.0.parse().ok()
        };
        let mut files: Vec<_> =
            files.iter().filter_map(|file| Some((number(file)?, file.clone()))).collect();
        files.sort();
        Self { prefix, most, files }
    }

    /// The changes that keep these bytes and drop the oldest file too many.
    pub fn keep(&mut self, label: &str, bytes: Vec<u8>) -> Vec<Change> {
        let mut changes = vec![Change::write(self.next_file(label), bytes)];
        changes.extend(self.count_in(label));
        changes
    }

    pub fn next_file(&self, label: &str) -> String {
        format!("{}.{}.{label}", self.prefix, self.next_number())
    }

    /// Takes note that `next_file` has been written, and gives the removals that make room for it.
    pub fn count_in(&mut self, label: &str) -> Vec<Change> {
        self.files.push((self.next_number(), self.next_file(label)));
        let too_many = self.files.len().saturating_sub(self.most);
        self.files.drain(..too_many).map(|(_, file)| Change::remove(file)).collect()
    }

    fn next_number(&self) -> u64 {
        self.files.last().map_or(1, |(number, _)| number.saturating_add(1))
    }
}
