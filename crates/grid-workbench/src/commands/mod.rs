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

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::FromArgMatches;
use grid_core::text::printable;
use grid_judge::erased::AnyPuzzle;
use grid_render::locale;

use self::args::{Args, Command};
use self::status::Status;
use crate::{platform, terminal};

pub(crate) fn main(puzzle: &dyn AnyPuzzle) -> ExitCode {
    let has_own_window = platform::has_own_window();
    // A file that is dropped on the program comes as an argument, and is solved.
    let status = if has_own_window && std::env::args_os().len() <= 1 {
        window::introduce(puzzle.info());
        Status::Success
    } else {
        run(puzzle).unwrap_or_else(|error| complain(&error))
    };
    if has_own_window {
        window::hold_open();
    }
    ExitCode::from(status as u8)
}

fn complain(error: &anyhow::Error) -> Status {
    if terminal::is_closed_pipe(error) {
        return Status::Success;
    }
    terminal::say_error(error);
    Status::Trouble
}

fn run(puzzle: &dyn AnyPuzzle) -> Result<Status> {
    // A judging tool starts a solver thousands of times with no arguments, so skip their parser.
    if std::env::args_os().len() <= 1 {
        return solve::run(puzzle, &solve::Args::default());
    }
    let mut words = std::env::args_os().collect();
    escapes::take(&mut words);
    if let Some(language) = lang::take(&mut words) {
        locale::choose(language);
        grid_io::memory::complain_in(language);
    }
    let info = puzzle.info();
    let explained = || help::explained(args::grammar(info), info);
    let matches = args::grammar(info).try_get_matches_from(&words).unwrap_or_else(|error| {
        // Help or a usage error is made again with texts, from arguments that are safe to quote.
        let escaped = words.iter().map(|word| printable(&word.to_string_lossy()));
        usage::exit(&explained().try_get_matches_from(escaped).err().unwrap_or(error))
    });
    let args = Args::from_arg_matches(&matches)?;
    match args.command {
        None => {
            args::reject_mistyped_command(info.name, &args.solve.files)?;
            solve::run(puzzle, &args.solve)
        }
        Some(Command::Check(args)) => check::run(puzzle, &args),
        Some(Command::Trace(args)) => trace::run(puzzle, &args),
        Some(Command::Gen(args)) => generate::run(puzzle, &args, &args::sizes(info, &matches)),
        Some(Command::Judge(args)) => judge::judge(puzzle, &args),
        Some(Command::Shrink(args)) => judge::shrink(puzzle, &args),
        Some(Command::Mistakes) => mistakes::run(puzzle),
        Some(Command::Completions { shell }) => {
            // The generator panics on a closed pipe, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut explained(), info.name, &mut script);
            io::stdout().write_all(&script)?;
            Ok(Status::Success)
        }
    }
}
