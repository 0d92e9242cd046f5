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
use grid_judge::History;
use grid_judge::erased::AnyPuzzle;
use grid_judge::internal::Judge;

use self::args::Common;
pub(super) use self::args::{JudgeArgs, MOST_DEFAULT_JOBS, ShrinkArgs};
use self::cases::{Inputs, PuzzleCases};
use self::conduct::Judging;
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
    run(&PuzzleCases { puzzle, inputs, terminal }, &args.common, reproduce)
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
    run(&PuzzleCases { puzzle, inputs: Inputs::File(input), terminal }, &args.common, reproduce)
}

fn run(problem: &PuzzleCases, args: &Common, reproduce: String) -> Result<Status> {
    // Report an unwritable folder now, rather than after the search.
    args.save.as_deref().map(save::prepare).transpose()?;
    platform::prepare()?;
    let judge = Judge {
        layout: args.layout.get(),
        seed: args.seed,
        shrink_runs: args.shrink_runs,
        allows_warm: !args.cold,
        diagnoses: !args.no_diagnosis,
        history: args.watch.then(History::default),
    };
    let terminal = problem.terminal;
    let mut judging = Judging { judge, problem, args, reproduce, terminal };
    if args.watch { watch::watch(&mut judging) } else { judging.conduct() }
}
