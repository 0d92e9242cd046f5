//! Reads the arguments, and runs the command that they name.

mod args;
mod check;
mod escapes;
mod generate;
mod help;
mod judge;
mod lang;
mod mistakes;
mod options;
mod solve;
mod status;
mod trace;
mod usage;
mod window;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::FromArgMatches;
use grid_core::text::printable;
use grid_judge::erased::AnyPuzzle;

use self::args::{Args, Command};
use self::status::Status;
use crate::terminal::{Terminal, is_closed_pipe};
use crate::{compat, platform};

pub(crate) fn main(puzzle: &'static dyn AnyPuzzle, mut terminal: Terminal) -> ExitCode {
    let mut words: Vec<_> = std::env::args_os().collect();
    escapes::take(&mut words);
    if let Some(language) = lang::take(&mut words) {
        terminal.language = Some(language);
        grid_io::memory::complain_in(language);
    }
    compat::publish(terminal);

    let has_own_window = platform::has_own_window();
    // A file dragged onto the program's icon arrives as an argument, and is solved as usual.
    let status = if has_own_window && std::env::args_os().len() <= 1 {
        window::introduce(puzzle.info(), terminal);
        Status::Success
    } else {
        run(puzzle, &words, terminal).unwrap_or_else(|error| complain(error, terminal))
    };
    if has_own_window {
        window::hold_open(terminal);
    }
    ExitCode::from(status as u8)
}

fn complain(error: anyhow::Error, terminal: Terminal) -> Status {
    if is_closed_pipe(&error) {
        return Status::Success;
    }
    terminal.say_error(error);
    Status::Trouble
}

fn run(puzzle: &'static dyn AnyPuzzle, words: &[OsString], terminal: Terminal) -> Result<Status> {
    // A judging tool starts a solver thousands of times with no arguments, so skip the parser.
    if words.len() <= 1 {
        return solve::run(puzzle, &solve::Args::default(), terminal);
    }
    let info = puzzle.info();
    let explained = || help::explained(args::grammar(info), info, terminal.locale());
    let matches = args::grammar(info).try_get_matches_from(words).unwrap_or_else(|error| {
        // Parse again to get help or an error with its texts. The arguments are escaped first, as an
        // error may quote them.
        let escaped = words.iter().map(|word| printable(&word.to_string_lossy()));
        usage::exit(&explained().try_get_matches_from(escaped).err().unwrap_or(error), terminal)
    });
    let args = Args::from_arg_matches(&matches)?;
    match args.command {
        None => {
            args::reject_mistyped_command(info.name, &args.solve.files)?;
            solve::run(puzzle, &args.solve, terminal)
        }
        Some(Command::Check(args)) => check::run(puzzle, &args, terminal),
        Some(Command::Trace(args)) => trace::run(puzzle, &args, terminal),
        Some(Command::Gen(args)) => {
            generate::run(puzzle, &args, &args::sizes(info, &matches), terminal)
        }
        Some(Command::Judge(args)) => judge::judge(puzzle, &args, terminal),
        Some(Command::Shrink(args)) => judge::shrink(puzzle, &args, terminal),
        Some(Command::Mistakes) => mistakes::run(puzzle, terminal),
        Some(Command::Completions { shell }) => {
            // `clap_complete` panics on a closed pipe, so let it write to memory first.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut explained(), info.name, &mut script);
            io::stdout().write_all(&script)?;
            Ok(Status::Success)
        }
    }
}
