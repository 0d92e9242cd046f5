//! The default command: print the contest's output.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use grid_core::{Message, message};
use grid_judge::Layout;
use grid_judge::erased::{AnyPuzzle, Instance};

use super::options::{LayoutArg, parse_bytes};
use super::status::Status;
use crate::input::{self, Input};
use crate::progress::Progress;
use crate::terminal;

/// A quicker solve shows no progress.
const PROGRESS_DELAY: Duration = Duration::from_secs(1);
/// Cases are read this far ahead, so that a typo in a file of usual length is reported at once.
const READ_AHEAD: usize = 64;

#[derive(clap::Args, Default)]
#[group(skip)]
pub(super) struct Args {
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    layout: LayoutArg,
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

/// Solves cases as they are read. The `answers` before a case that cannot be solved are kept,
/// but a file that cannot be read to its end gets none.
fn solve_file(
    puzzle: &dyn AnyPuzzle,
    path: &Path,
    args: &Args,
    answers: &mut String,
) -> Result<()> {
    let (input, layout) = (Input::read(path)?, args.layout.get());
    let (mut solved, mut outcome) = (0, Ok::<(), Message>(()));
    let progress = Progress::default();
    let mut solve = |waiting: &mut Vec<Instance>| {
        for instance in waiting.drain(..) {
            if outcome.is_ok() {
                outcome = instance.solve(args.max_memory).map(|answer| {
                    layout.push_answer(answers, solved, &answer);
                    solved += 1;
                    progress.step();
                });
            }
        }
    };
    let label = |solved: u64| message!("solving", case = solved + 1);
    let read = progress.show(PROGRESS_DELAY, &label, || {
        let mut waiting = Vec::new();
        let read = input.for_each(puzzle, layout, &mut |instance| {
            waiting.push(instance);
            if waiting.len() == READ_AHEAD {
                solve(&mut waiting);
            }
        });
        // The text may be far larger than its instance, and the solver may need the room.
        drop(input);
        read.map(|()| solve(&mut waiting))
    });
    read.inspect_err(|_| answers.clear())?;
    outcome.with_context(|| match layout {
        Layout::Single => input::name(path).into(),
        Layout::Exam => message!("case-in-file", file = input::name(path), number = solved + 1),
    })
}
