//! Photos from files on disk.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

use super::disk::read_start;
use crate::photos::{self, EXTENSIONS, MAX_FILE_BYTES, Photo, Progress, Skip};

/// Shrinks the files one at a time on the calling thread, and stops early if the receiver is dropped.
pub fn import_photos(paths: Vec<PathBuf>, progress: &Sender<Progress>) {
    let started = Progress::Started { total: paths.len() };
    let done = paths.iter().map(|path| Progress::Done {
        name: path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned(),
        photo: shrink_file(path),
    });
    let _ = std::iter::once(started).chain(done).try_for_each(|step| progress.send(step));
}

/// The picture files directly in a folder, sorted. Hidden ones are a system's thumbnails or rubbish.
pub fn photos_in(folder: &Path) -> Vec<PathBuf> {
    let is_photo = |path: &PathBuf| {
        let hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        let extension = path.extension().unwrap_or_default();
        !hidden
            && EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
            && path.is_file()
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).filter(is_photo).collect();
    paths.sort();
    paths
}

fn shrink_file(path: &Path) -> Result<Photo, Skip> {
    if fs::metadata(path).is_ok_and(|metadata| metadata.len() > MAX_FILE_BYTES as u64) {
        return Err(Skip::TooLarge);
    }
    photos::shrink(&read_start(path, MAX_FILE_BYTES).map_err(|_| Skip::Unreadable)?)
}
