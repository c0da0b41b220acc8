//! The command line: the window's flags, and `deal` and `solve`, which need no display.

mod args;
mod board;
mod deal;
mod solve;

use std::error::Error;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;

use crate::games::{Game, Grid, board_file};
use args::{Args, Command, WindowArgs};

/// How long the window waits for a board that comes through a pipe.
const WAIT_FOR_BOARD: Duration = Duration::from_secs(5);

/// Does what the process's arguments ask. A failure is one line on standard error.
pub fn run(open_window: impl FnOnce(WindowFlags) -> Result<(), Box<dyn Error>>) -> ExitCode {
    let outcome = match Args::try_parse() {
        Ok(Args { command: Some(Command::Deal(request)), .. }) => deal::run(&request),
        Ok(Args { command: Some(Command::Solve(request)), .. }) => solve::run(&request),
        Ok(Args { command: None, window }) => {
            window_flags(window).and_then(|flags| open_window(flags).map_err(Failure::other))
        }
        Err(error) if error.use_stderr() => Err(Failure::Usage(args::cause(&error))),
        Err(help) => print(&help.to_string()),
    };
    let Err(failure) = outcome else { return ExitCode::SUCCESS };
    let (message, status) = match failure {
        Failure::Other(message) => (message, 1),
        Failure::Usage(message) => (message, 2),
    };
    // If standard error is closed too, the status is all that is left to say it with.
    let _ = writeln!(io::stderr(), "bigtiles: {}", one_line(&message));
    ExitCode::from(status)
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WindowFlags {
    pub game: Option<Game>,
    pub seed: Option<u64>,
    /// Has tiles, and is valid for `game`, which is then Link or Pop.
    pub board: Option<Grid>,
    /// Width and height in logical pixels.
    pub size: Option<(u32, u32)>,
    /// The code of one of [`crate::language::LANGUAGES`].
    pub lang: Option<String>,
    pub data_dir: Option<PathBuf>,
}

enum Failure {
    /// The flags ask for something that cannot be done.
    Usage(String),
    Other(String),
}

impl Failure {
    fn usage(cause: impl ToString) -> Self {
        Self::Usage(cause.to_string())
    }

    fn other(cause: impl ToString) -> Self {
        Self::Other(cause.to_string())
    }
}

fn window_flags(args: WindowArgs) -> Result<WindowFlags, Failure> {
    let WindowArgs { game, seed, board, size, lang, data_dir } = args;
    let board = board.map(|path| {
        let read = match game {
            Some(Game::Link) => board_file::read_link,
            Some(Game::Pop) => board_file::read_pop,
            _ => return Err(Failure::usage("--board needs --game link or --game pop")),
        };
        let grid = board::load(&path, read, WAIT_FOR_BOARD)?;
        if grid.is_empty() {
            return Err(board::fault(&path, "the board is empty: it has no tiles to play"));
        }
        Ok(grid)
    });
    Ok(WindowFlags { game, seed, board: board.transpose()?, size, lang, data_dir })
}

/// A reader that stops early, as `head` does, has what it wanted: that is no failure.
fn print(text: &str) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::other(format!("cannot write the output: {error}")))
        }
        _ => Ok(()),
    }
}

fn one_line(message: &str) -> String {
    let pieces = message.split(char::is_control).map(str::trim).filter(|piece| !piece.is_empty());
    pieces.collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_gets_its_flags_and_a_checked_board() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("board.txt");
        std::fs::write(&path, "12\n21\n").unwrap();
        let words =
            "bigtiles --game pop --seed 7 --size 360x640 --lang zh-TW --data-dir saves --board";
        let args = Args::try_parse_from(words.split(' ').chain(path.to_str())).unwrap();
        let expected = WindowFlags {
            game: Some(Game::Pop),
            seed: Some(7),
            board: Grid::try_from(vec![vec![1, 2], vec![2, 1]]).ok(),
            size: Some((360, 640)),
            lang: Some("zh-TW".into()),
            data_dir: Some("saves".into()),
        };
        assert_eq!(window_flags(args.window).ok(), Some(expected));
    }
}
