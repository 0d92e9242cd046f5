//! The commands, and the exit status that each ends with.

mod args;
mod check;
mod generate;
pub(crate) mod input;
mod mistakes;
mod solve;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::FromArgMatches;
use grid_core::text::printable;

use self::args::{Args, Command};
pub(crate) use self::args::{LayoutArg, parse_bytes};
use crate::erased::AnyPuzzle;
use crate::{judge, terminal, trace};

/// Ordered so that the worst of several is the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Success = 0,
    No = 1,
    Trouble = 2,
    Interrupted = 130,
}

pub(crate) fn main(puzzle: &dyn AnyPuzzle) -> ExitCode {
    let status = run(puzzle).unwrap_or_else(|error| {
        if is_closed_pipe(&error) {
            return Status::Success;
        }
        terminal::say_error(&error);
        Status::Trouble
    });
    ExitCode::from(status as u8)
}

pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe)
}

fn run(puzzle: &dyn AnyPuzzle) -> Result<Status> {
    // A judging tool starts a solver thousands of times with no arguments, so skip their parser.
    if std::env::args_os().len() <= 1 {
        return solve::run(puzzle, &solve::Args::default());
    }
    let catalogue = puzzle.catalogue();
    let matches = args::command(catalogue).try_get_matches().unwrap_or_else(|error| {
        // A usage error quotes the arguments, so it is made again from escaped ones.
        let escaped = std::env::args_os().map(|word| printable(&word.to_string_lossy()));
        args::command(catalogue).try_get_matches_from(escaped).err().unwrap_or(error).exit()
    });
    let args = Args::from_arg_matches(&matches)?;
    match args.command {
        None => {
            args::reject_mistyped_command(catalogue, &args.solve.files)?;
            solve::run(puzzle, &args.solve)
        }
        Some(Command::Check(args)) => check::run(puzzle, &args),
        Some(Command::Trace(args)) => trace::run(puzzle, &args),
        Some(Command::Gen(args)) => generate::run(puzzle, &args, &args::sizes(catalogue, &matches)),
        Some(Command::Judge(args)) => judge::judge(puzzle, &args),
        Some(Command::Shrink(args)) => judge::shrink(puzzle, &args),
        Some(Command::Mistakes) => mistakes::run(puzzle),
        Some(Command::Completions { shell }) => {
            // The generator panics on a closed pipe, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(
                shell,
                &mut args::command(catalogue),
                catalogue.name,
                &mut script,
            );
            io::stdout().write_all(&script)?;
            Ok(Status::Success)
        }
    }
}
