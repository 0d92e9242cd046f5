//! `judge` and `shrink`: gives the engine its cases and a toolchain, and shows what it finds.

mod args;
mod cases;
mod conduct;
mod reproduce;
mod save;
mod watch;

use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Result, bail};
use grid_core::message;
use grid_judge::erased::AnyPuzzle;
use grid_judge::internal::Judge;
use grid_judge::{History, Layout};

pub use self::args::Common;
pub(super) use self::args::{JudgeArgs, MOST_DEFAULT_JOBS, ShrinkArgs};
pub use self::cases::case_files;
use self::cases::{Inputs, PuzzleCases};
use self::conduct::Judging;
pub use self::conduct::Request;
pub use self::reproduce::{path_argument, program_and_limits};
use super::status::Status;
use crate::input::{self, Input};
use crate::platform;
use crate::terminal::Terminal;

pub(super) fn judge(
    puzzle: &'static dyn AnyPuzzle,
    args: &JudgeArgs,
    terminal: Terminal,
) -> Result<Status> {
    let inputs = if let Some(folder) = &args.dir {
        Inputs::in_folder(folder, terminal)?
    } else {
        let count = args.runs.map_or(args.common.defaults()?.runs, NonZeroUsize::get);
        Inputs::Generated { seed: args.common.seed, count }
    };
    let reproduce = reproduce::judge(puzzle.info().name, args);
    on_puzzle(&PuzzleCases { puzzle, inputs, terminal }, &args.common, args.layout.get(), reproduce)
}

pub(super) fn shrink(
    puzzle: &'static dyn AnyPuzzle,
    args: &ShrinkArgs,
    terminal: Terminal,
) -> Result<Status> {
    let input = match &args.stdin {
        Some(text) if args.file == Path::new("-") => Input::typed(text),
        Some(_) => bail!(message!("stdin-needs-dash")),
        None => input::read(&args.file, terminal)?,
    };
    let reproduce = reproduce::shrink(puzzle.info().name, args, &input);
    let problem = &PuzzleCases { puzzle, inputs: Inputs::File(input), terminal };
    on_puzzle(problem, &args.common, args.layout.get(), reproduce)
}

fn on_puzzle(
    problem: &PuzzleCases,
    args: &Common,
    layout: Layout,
    reproduce: String,
) -> Result<Status> {
    prepare(args)?;
    let (limits, terminal) = (args.limits(args.defaults()?.limits()), problem.terminal);
    run(Request { problem, args, layout, limits, reproduce, terminal })
}

/// Gets this process ready to run programs. Call it once, before any is built.
pub fn prepare(args: &Common) -> Result<()> {
    // Report an unwritable folder now, rather than after the search.
    args.save.as_deref().map(save::prepare).transpose()?;
    platform::prepare()
}

/// Judges the program and prints the report: once, or with `--watch` at each save.
pub fn run(request: Request) -> Result<Status> {
    let args = request.args;
    let judge = Judge {
        layout: request.layout,
        seed: args.seed,
        shrink_runs: args.shrink_runs,
        allows_warm: !args.cold,
        diagnoses: !args.no_diagnosis,
        history: args.watch.then(History::default),
    };
    let mut judging = Judging { judge, request };
    if args.watch { watch::watch(&mut judging) } else { judging.conduct() }
}
