//! The default command: print the contest's output.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::input::{self, Input};
use super::{LayoutArg, Status, parse_bytes};
use crate::case::Layout;
use crate::erased::AnyPuzzle;
use crate::terminal;

#[derive(clap::Args, Default)]
#[group(skip)]
pub(super) struct Args {
    /// Inputs to solve; `-` or none means standard input
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    layout: LayoutArg,
    /// The most memory that the search may use [default: 2GiB]
    #[arg(long, value_name = "SIZE", value_parser = parse_bytes)]
    max_memory: Option<u64>,
}

pub(super) fn run(puzzle: &dyn AnyPuzzle, args: &Args) -> Result<Status> {
    let paths = input::or_stdin(&args.files);
    let mut status = Status::Success;
    for path in &paths {
        let mut answers = String::new();
        let solved = solve_file(puzzle, path, args, &mut answers);
        if paths.len() > 1 && !answers.is_empty() {
            writeln!(io::stdout(), "==> {} <==", input::name(path))?;
        }
        io::stdout().write_all(answers.as_bytes())?;
        if let Err(error) = solved {
            terminal::say_error(&error);
            status = Status::Trouble;
        }
    }
    Ok(status)
}

/// Appends to `answers`, so that those before a case that cannot be solved are kept.
fn solve_file(
    puzzle: &dyn AnyPuzzle,
    path: &Path,
    args: &Args,
    answers: &mut String,
) -> Result<()> {
    let layout = args.layout.get();
    let instances = Input::read(path)?.parse(puzzle, layout)?;
    for (index, instance) in instances.iter().enumerate() {
        let answer = instance.solve(args.max_memory).with_context(|| match layout {
            Layout::Single => input::name(path),
            Layout::Exam => format!("{}: case {}", input::name(path), index + 1),
        })?;
        *answers += &layout.answer_line(index, &answer);
    }
    Ok(())
}
