//! What every binary does around its own work: the language, usage errors and the exit status.

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;
use clap::{ArgMatches, Command};
use grid_core::Message;
use grid_core::text::printable;

use super::status::Status;
use super::{escapes, lang, usage, window};
use crate::platform;
use crate::terminal::{Terminal, is_closed_pipe};

/// Calls `run` with the command line of the binary `name`, and reports its error.
///
/// A user who starts it by a double click gets an `introduction` instead: a sentence, and the
/// arguments of an example.
pub fn start(
    name: &str,
    mut terminal: Terminal,
    introduction: impl FnOnce() -> (Message, &'static str),
    run: impl FnOnce(&[OsString], Terminal) -> Result<Status>,
) -> ExitCode {
    let mut words: Vec<_> = std::env::args_os().collect();
    escapes::take(&mut words);
    if let Some(language) = lang::take(&mut words) {
        terminal.language = Some(language);
        grid_io::memory::complain_in(language);
    }

    let has_own_window = platform::has_own_window();
    // A file dragged onto the program's icon arrives as an argument, and is handled as usual.
    let status = if has_own_window && std::env::args_os().len() <= 1 {
        window::introduce(name, introduction(), terminal);
        Status::Success
    } else {
        run(&words, terminal).unwrap_or_else(|error| complain(error, terminal))
    };
    if has_own_window {
        window::hold_open(terminal);
    }
    ExitCode::from(status as u8)
}

/// Parses `words`. For help or a usage error, it shows what the `explained` grammar says, and exits.
pub fn parse(
    grammar: Command,
    explained: impl FnOnce() -> Command,
    words: &[OsString],
    terminal: Terminal,
) -> ArgMatches {
    grammar.try_get_matches_from(words).unwrap_or_else(|error| {
        // The arguments are escaped first, as an error may quote them.
        let escaped = words.iter().map(|word| printable(&word.to_string_lossy()));
        usage::exit(&explained().try_get_matches_from(escaped).err().unwrap_or(error), terminal)
    })
}

fn complain(error: anyhow::Error, terminal: Terminal) -> Status {
    if is_closed_pipe(&error) {
        return Status::Success;
    }
    if platform::interrupted() {
        terminal.say(grid_core::message!("interrupted"));
        return Status::Interrupted;
    }
    terminal.say_error(error);
    Status::Trouble
}
