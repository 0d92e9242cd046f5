//! The default command: print the contest's output.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use grid_core::{Message, message};
use grid_io::answers::{self, Answers};
use grid_io::args::parse_bytes;
use grid_judge::Layout;
use grid_judge::erased::{AnyPuzzle, Instance};

use super::options::LayoutArg;
use super::status::Status;
use crate::input::{self, Input, Kept};
use crate::progress::Progress;
use crate::terminal::Terminal;

/// Progress is shown only once solving has taken this long.
const PROGRESS_DELAY: Duration = Duration::from_secs(1);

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

pub(super) fn run(puzzle: &dyn AnyPuzzle, args: &Args, terminal: Terminal) -> Result<Status> {
    let kept = Kept::to_solve(args.layout.get() == Layout::Exam);
    let answer = |path: &Path| {
        let input = Input::read(path, kept, |prompt| terminal.say(prompt))?;
        Ok(solve_input(puzzle, input, args, terminal))
    };
    let complain = |failure: Message| terminal.say_error(failure);
    let is_solved = answers::print_each(&args.files, answer, complain)?;
    Ok(if is_solved { Status::Success } else { Status::Trouble })
}

fn solve_input(puzzle: &dyn AnyPuzzle, input: Input, args: &Args, terminal: Terminal) -> Answers {
    let (layout, progress) = (args.layout.get(), Progress::default());
    let label = |solved: u64| message!("solving", case = solved + 1);
    let _line = progress.show(terminal, PROGRESS_DELAY, label);
    Answers::of(
        input,
        layout == Layout::Exam,
        |input, visit| input::for_each(input, puzzle, layout, terminal, visit),
        |instance: Instance| instance.solve(args.max_memory).inspect(|_| progress.step()),
    )
}
