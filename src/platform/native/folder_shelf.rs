//! A folder as a shelf, written on a thread of its own so that no frame waits for the disk.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use super::disk::{read_start, sync_folder, write_atomically};
use crate::store::{Backlog, Change, Shelf};

const LOCK_FILE: &str = "bigtiles.lock";
/// Every write goes through this one file, so kills cannot litter the folder.
const DRAFT_FILE: &str = "bigtiles.draft";

pub struct FolderShelf {
    dir: PathBuf,
    shared: Arc<Shared>,
    writer: Option<JoinHandle<()>>,
}

#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    waiting: Backlog,
    /// The writer should make a round, if only to try failed changes again.
    wanted: bool,
    writing: bool,
    failing: bool,
    open_elsewhere: bool,
    closing: bool,
}

impl FolderShelf {
    /// A folder that cannot be made or written shows later, as failing writes.
    pub fn open(dir: PathBuf) -> Self {
        let mut folder = Folder { dir: dir.clone(), lock: Lock::Wanted };
        let open_elsewhere = folder.prepare().is_err() && matches!(folder.lock, Lock::Elsewhere);
        let shared = Arc::new(Shared::default());
        shared.state().open_elsewhere = open_elsewhere;
        let for_writer = Arc::clone(&shared);
        let writer = thread::Builder::new()
            .name("saves".into())
            .spawn(move || write_until_closed(folder, &for_writer));
        Self { dir, shared, writer: writer.ok() }
    }
}

impl Shelf for FolderShelf {
    fn list(&self) -> io::Result<Vec<String>> {
        let Some(entries) = if_present(fs::read_dir(&self.dir))? else { return Ok(Vec::new()) };
        entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    }

    fn read(&self, file: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        if_present(read_start(&self.dir.join(file), limit))
    }

    fn submit(&mut self, changes: Vec<Change>) {
        let mut state = self.shared.state();
        if self.writer.is_none() {
            state.failing = true;
        } else if !changes.is_empty() || state.failing {
            state.waiting.add(changes);
            state.wanted = true;
            self.shared.changed.notify_all();
        }
    }

    fn is_failing(&self) -> bool {
        self.shared.state().failing
    }

    fn is_open_elsewhere(&self) -> bool {
        self.shared.state().open_elsewhere
    }

    fn is_settled(&self) -> bool {
        self.shared.state().is_settled()
    }

    fn wait(&mut self) {
        drop(self.shared.state_when(State::is_settled));
    }
}

impl Drop for FolderShelf {
    fn drop(&mut self) {
        self.submit(Vec::new());
        self.shared.state().closing = true;
        self.shared.changed.notify_all();
        if let Some(writer) = self.writer.take() {
            let _ = writer.join();
        }
    }
}

impl Shared {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn state_when(&self, ready: impl Fn(&State) -> bool) -> MutexGuard<'_, State> {
        self.changed
            .wait_while(self.state(), |state| !ready(state))
            .unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn is_settled(&self) -> bool {
        !self.wanted && !self.writing
    }
}

fn write_until_closed(mut folder: Folder, shared: &Shared) {
    let mut backlog = Backlog::default();
    loop {
        let mut state = shared.state_when(|state| state.wanted || state.closing);
        if !std::mem::take(&mut state.wanted) {
            return;
        }
        state.writing = true;
        let changes = state.waiting.take();
        drop(state);

        backlog.add(changes);
        if folder.prepare().is_ok() {
            backlog.attempt(|change| folder.make(change));
        }

        let mut state = shared.state();
        state.writing = false;
        state.failing = !backlog.is_empty();
        state.open_elsewhere = matches!(folder.lock, Lock::Elsewhere);
        shared.changed.notify_all();
    }
}

struct Folder {
    dir: PathBuf,
    lock: Lock,
}

enum Lock {
    Wanted,
    Held(File),
    /// For good: when the other copy quits, what this one has loaded is out of date.
    Elsewhere,
}

impl Folder {
    /// Makes the folder and locks it, unless that is done.
    fn prepare(&mut self) -> io::Result<()> {
        fs::create_dir_all(&self.dir)?;
        if matches!(self.lock, Lock::Wanted) {
            let path = self.dir.join(LOCK_FILE);
            let file = File::options().write(true).create(true).truncate(false).open(&path);
            let file = file.or_else(|_| File::open(&path))?;
            self.lock = match file.try_lock() {
                Err(TryLockError::WouldBlock) => Lock::Elsewhere,
                // Where the system has no locks, saving without one is better than not saving.
                Ok(()) | Err(TryLockError::Error(_)) => Lock::Held(file),
            };
        }
        if matches!(self.lock, Lock::Elsewhere) {
            Err(ErrorKind::WouldBlock.into())
        } else {
            Ok(())
        }
    }

    fn make(&self, change: &Change) -> io::Result<()> {
        let path = self.dir.join(&change.file);
        match &change.bytes {
            Some(bytes) => write_atomically(&path, &self.dir.join(DRAFT_FILE), bytes),
            None => if_present(fs::remove_file(path)).map(|_| sync_folder(&self.dir)),
        }
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        // Closing is not enough while a child process that is just starting still shares the file.
        if let Lock::Held(file) = &self.lock {
            let _ = file.unlock();
        }
    }
}

fn if_present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        other => other.map(Some),
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::store::{Notice, Store};

    fn open(dir: &Path) -> Store {
        Store::new(Box::new(FolderShelf::open(dir.to_owned())))
    }

    #[test]
    fn the_last_save_is_on_disk_once_settled() {
        let dir = tempfile::tempdir().unwrap();
        let dir = dir.path().join("not/there/yet");
        let mut store = open(&dir);
        (0..=200).for_each(|byte| store.save_bytes("game", &[byte]));
        store.save_bytes("gone", &[1]);
        store.remove("gone");
        while !store.is_settled() {
            thread::yield_now();
        }
        let mut files = FolderShelf::open(dir.clone()).list().unwrap();
        files.sort();
        assert_eq!(files, [LOCK_FILE, "game.save.json", "game.spare.json"]);
        assert_eq!(
            (open(&dir).load_bytes("game"), store.take_notices()),
            (Some(vec![200]), vec![])
        );
    }

    #[test]
    fn the_folder_has_one_writer_and_is_free_again_after_a_drop() {
        let dir = tempfile::tempdir().unwrap();
        let (mut first, mut second) = (open(dir.path()), open(dir.path()));
        assert_eq!(second.take_notices(), [Notice::OpenElsewhere]);
        first.save_bytes("game", &[1]);
        drop(first);
        second.save_bytes("game", &[2]);
        second.flush();
        let mut third = open(dir.path());
        assert_eq!((third.load_bytes("game"), third.take_notices()), (Some(vec![1]), vec![]));
    }

    #[test]
    fn saves_catch_up_when_the_disk_recovers() {
        // A file in the folder's place stops the lock, and a folder in the draft's place stops each write.
        for draft_is_blocked in [false, true] {
            let root = tempfile::tempdir().unwrap();
            let dir = root.path().join("saves");
            if draft_is_blocked {
                fs::create_dir_all(dir.join(DRAFT_FILE))
            } else {
                fs::write(&dir, "")
            }
            .unwrap();
            let mut store = open(&dir);
            store.save_bytes("game", &[1]);
            store.flush();
            assert_eq!(
                (store.take_notices(), store.is_settled()),
                (vec![Notice::CannotSave], true)
            );

            if draft_is_blocked {
                fs::remove_dir(dir.join(DRAFT_FILE))
            } else {
                fs::remove_file(&dir)
            }
            .unwrap();
            store.flush();
            assert_eq!(store.take_notices(), [Notice::SavingAgain]);
            let mut second = open(&dir);
            assert_eq!(
                (second.load_bytes("game"), second.take_notices()),
                (Some(vec![1]), vec![Notice::OpenElsewhere])
            );
        }
    }

    #[test]
    fn an_import_reaches_the_disk() {
        let (source, target) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let (mut source, mut store) = (open(source.path()), open(target.path()));
        source.save_bytes("new", &[1]);
        store.save_bytes("old", &[2]);
        assert!(store.replace_with(&crate::store::unpack(&source.export()).unwrap()));
        assert_eq!(store.names(), ["new"]);
        drop(store);
        assert!(!target.path().join("import.pending.json").exists());
        assert_eq!(open(target.path()).export(), source.export());
    }
}
