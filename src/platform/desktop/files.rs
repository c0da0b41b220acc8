//! The system's file dialogs.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::{io, thread};

use rfd::AsyncFileDialog;

use crate::files::{Files, NO_DIALOG};
use crate::photos::{EXTENSIONS, Progress};
use crate::platform::native::{import_photos, read_start, write_atomically};
use crate::store::MAX_EXPORT_BYTES;

/// Call it on the window's thread, where macOS wants a dialog to begin. The answer is awaited on another.
#[derive(Clone, Copy, Debug, Default)]
pub struct DialogFiles;

impl Files for DialogFiles {
    fn photo_folder(&self) -> Option<String> {
        None
    }

    fn pick_photos(&self) -> Receiver<Progress> {
        ask(
            dialog("JPEG, PNG, WebP", &EXTENSIONS).pick_files(),
            Progress::NoDialog,
            |files, progress| {
                if !files.is_empty() {
                    import_photos(files.into_iter().map(PathBuf::from).collect(), progress);
                }
            },
        )
    }

    fn can_transfer(&self) -> bool {
        true
    }

    fn export(&self, file_name: &str, bytes: Vec<u8>) -> Receiver<Result<(), String>> {
        // No filter: some dialogs would add its pattern to the name as an extension.
        let answer = AsyncFileDialog::new().set_file_name(file_name).save_file();
        ask(answer, Err(NO_DIALOG.to_owned()), move |file, result| {
            let path = file.path();
            let written =
                write_atomically(path, &path.with_added_extension("bigtiles-draft"), &bytes);
            let _ = result.send(written.map_err(|error| explain(path, &error)));
        })
    }

    fn import(&self) -> Receiver<Result<Vec<u8>, String>> {
        ask(dialog("JSON", &["json"]).pick_file(), Err(NO_DIALOG.to_owned()), |file, result| {
            let bytes = read_start(file.path(), MAX_EXPORT_BYTES + 1);
            let _ = result.send(bytes.map_err(|error| explain(file.path(), &error)));
        })
    }
}

/// Waits for a dialog on a new thread, and there does the `work` with what was chosen.
fn ask<Chosen, Message: Send + 'static>(
    answer: impl Future<Output = Option<Chosen>> + Send + 'static,
    no_dialog: Message,
    work: impl FnOnce(Chosen, &Sender<Message>) + Send + 'static,
) -> Receiver<Message> {
    let (sender, receiver) = mpsc::channel();
    let failures = FAILURES.watch();
    thread::spawn(move || match pollster::block_on(answer) {
        Some(chosen) => work(chosen, &sender),
        None if FAILURES.count() != failures => drop(sender.send(no_dialog)),
        None => {}
    });
    receiver
}

fn dialog(filter_name: &str, extensions: &[&str]) -> AsyncFileDialog {
    let patterns: Vec<String> = extensions.iter().map(|extension| in_any_case(extension)).collect();
    AsyncFileDialog::new().add_filter(filter_name, &patterns)
}

/// Windows and macOS ignore case by themselves. Elsewhere a filter is a glob, and cameras write `.JPG`.
fn in_any_case(extension: &str) -> String {
    if cfg!(any(target_os = "windows", target_os = "macos")) {
        return extension.to_owned();
    }
    extension.chars().flat_map(|letter| ['[', letter, letter.to_ascii_uppercase(), ']']).collect()
}

fn explain(path: &Path, error: &io::Error) -> String {
    format!("{}: {error}", path.display())
}

static FAILURES: DialogFailures = DialogFailures(AtomicUsize::new(0));

/// With no portal, rfd tries zenity. Without that too it answers as if the player had cancelled, and only its log tells.
struct DialogFailures(AtomicUsize);

impl DialogFailures {
    /// Becomes the program's logger, and gives the count so far.
    fn watch(&'static self) -> usize {
        if log::set_logger(self).is_ok() {
            log::set_max_level(log::LevelFilter::Error);
        }
        self.count()
    }

    fn count(&self) -> usize {
        self.0.load(Ordering::SeqCst)
    }
}

impl log::Log for DialogFailures {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.level() == log::Level::Error && metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record) {
        if self.enabled(record.metadata()) && record.args().to_string().contains("zenity") {
            self.0.fetch_add(1, Ordering::SeqCst);
        }
    }

    fn flush(&self) {}
}
