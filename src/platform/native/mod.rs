//! What the desktop and Android share: a file system and threads.

mod folder_shelf;

pub use folder_shelf::FolderShelf;
