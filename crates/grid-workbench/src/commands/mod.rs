//! Reads the arguments, and runs the command that they name.

mod args;
mod check;
pub(crate) mod escapes;
mod generate;
pub(crate) mod help;
pub(crate) mod judge;
pub(crate) mod lang;
mod mistakes;
mod options;
mod solve;
pub(crate) mod start;
pub(crate) mod status;
mod trace;
mod usage;
mod window;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::FromArgMatches;
use grid_core::message;
use grid_judge::erased::AnyPuzzle;

use self::args::{Args, Command};
use self::status::Status;
use crate::compat;
use crate::terminal::Terminal;

pub(crate) fn main(puzzle: &'static dyn AnyPuzzle, terminal: Terminal) -> ExitCode {
    let info = puzzle.info();
    let introduction = || (message!("double-click", title = info.title), "judge my.py");
    start::start(info.name, terminal, introduction, |words, terminal| {
        compat::publish(terminal);
        run(puzzle, words, terminal)
    })
}

fn run(puzzle: &'static dyn AnyPuzzle, words: &[OsString], terminal: Terminal) -> Result<Status> {
    // A judging tool starts a solver thousands of times with no arguments, so skip the parser.
    if words.len() <= 1 {
        return solve::run(puzzle, &solve::Args::default(), terminal);
    }
    let info = puzzle.info();
    let explained = || help::explained(args::grammar(info), info, terminal.locale());
    let matches = start::parse(args::grammar(info), explained, words, terminal);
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
