//! `judge` and `shrink`: gives the engine its cases and an executor, and shows what it finds.

mod args;
mod cases;
mod conduct;
mod explain;
mod reproduce;
mod save;
mod watch;

use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Result, bail};
use grid_core::message;
use grid_judge::History;
use grid_judge::erased::AnyPuzzle;

use self::args::Common;
pub(super) use self::args::{JudgeArgs, MOST_DEFAULT_JOBS, ShrinkArgs};
use self::cases::Cases;
use self::conduct::Judging;
use super::status::Status;
use crate::input::{self, Input};
use crate::platform;

pub(super) fn judge(puzzle: &dyn AnyPuzzle, args: &JudgeArgs) -> Result<Status> {
    let cases = if let Some(folder) = &args.dir {
        Cases::in_folder(folder)?
    } else {
        let count = args.runs.map_or(args.common.defaults()?.runs, NonZeroUsize::get);
        Cases::Generated { seed: args.common.seed, count }
    };
    run(puzzle, &args.common, cases, reproduce::judge(puzzle.info().name, args))
}

pub(super) fn shrink(puzzle: &dyn AnyPuzzle, args: &ShrinkArgs) -> Result<Status> {
    let input = match &args.stdin {
        Some(text) if args.file == Path::new("-") => Input::typed(text),
        Some(_) => bail!(message!("stdin-needs-dash")),
        None => input::read(&args.file)?,
    };
    let reproduce = reproduce::shrink(puzzle.info().name, args, &input);
    run(puzzle, &args.common, Cases::File(input), reproduce)
}

fn run(puzzle: &dyn AnyPuzzle, args: &Common, cases: Cases, reproduce: String) -> Result<Status> {
    // Better to fail now than after the search.
    args.save.as_deref().map(save::prepare).transpose()?;
    platform::prepare()?;
    let mut judging = Judging { puzzle, args, cases, reproduce, history: History::default() };
    if args.watch { watch::watch(&mut judging) } else { judging.conduct() }
}
