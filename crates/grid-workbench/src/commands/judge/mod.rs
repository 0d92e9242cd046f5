//! `judge` and `shrink`: gives the engine its cases and an executor, and shows what it finds.

mod args;
mod conduct;
mod folder;
mod reproduce;
mod save;

use std::num::NonZeroUsize;
use std::sync::mpsc;
use std::thread;

use anyhow::{Result, bail};
use grid_core::message;
use grid_judge::erased::AnyPuzzle;
use grid_judge::{Case, Plan};

pub(super) use self::args::{JudgeArgs, MOST_DEFAULT_JOBS, ShrinkArgs};
use self::conduct::conduct;
use super::status::Status;
use crate::input::Input;

/// The most cases that are generated ahead of the runs.
const AHEAD: usize = 64;

pub(super) fn judge(puzzle: &dyn AnyPuzzle, args: &JudgeArgs) -> Result<Status> {
    let (common, layout) = (&args.common, args.common.layout.get());
    if let Some(folder) = &args.dir {
        let cases = folder::read(puzzle, folder, layout)?;
        return conduct(puzzle, common, cases.into_iter().map(Ok));
    }
    let plan = Plan::new(puzzle, common.seed);
    let count = args.runs.map_or(common.defaults()?.runs, NonZeroUsize::get);
    thread::scope(|scope| {
        // Generating on a thread of its own keeps the program's runs back to back.
        let (sender, cases) = mpsc::sync_channel(AHEAD);
        scope.spawn(move || (0..count).all(|index| sender.send(plan.case(index, layout)).is_ok()));
        let next = move |_| cases.recv().expect("the generator sends every case, unless it panics");
        conduct(puzzle, common, (0..count).map(next))
    })
}

pub(super) fn shrink(puzzle: &dyn AnyPuzzle, args: &ShrinkArgs) -> Result<Status> {
    let (input, layout) = (Input::read(&args.file)?, args.common.layout.get());
    let instances = input.parse(puzzle, layout)?;
    if let Some(violation) = layout.violations(&instances).next() {
        bail!(message!("no-fair-test", file = input.name, violation = violation.message().clone()));
    }
    let case = Case::new(input.name.as_str().into(), layout, instances)?;
    conduct(puzzle, &args.common, [Ok(case)])
}
