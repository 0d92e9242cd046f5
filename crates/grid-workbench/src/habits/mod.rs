//! Builds a program so that the engine can see past its habits.
//!
//! The engine finds those that a run shows. Those that stop a compiler are found here.

mod dialect;
mod submission;

use std::fs;
use std::path::PathBuf;

use grid_judge::erased::AnyPuzzle;
use grid_judge::source::{Draft, Language};
use grid_judge::{
    Crash, Habit, HabitKind, Harm, Layout, Limits, NamedFiles, Run, Trial, with_plain_spaces,
};
use itertools::Itertools;

use crate::program::{Origin, Program, Unready, files_named_in};

/// A larger file that a command names is no learner's program.
const LARGEST_PROGRAM: u64 = 16 << 20;

/// A program that is ready to have its logic judged, and the layout that it reads. Its `habits` are
/// noted even if it does not build.
pub(crate) fn see_past(
    puzzle: &dyn AnyPuzzle,
    origin: Origin,
    limits: Limits,
    layout: Layout,
    habits: &mut Vec<Habit>,
) -> Result<(Program, Layout), Unready> {
    let (program, named) = match &origin {
        Origin::Command(command) => {
            let named = NamedFiles::in_command(command, programs_named_in(command));
            (Program::from_command(command, limits)?, named)
        }
        Origin::File(draft) => {
            if draft.has_bom && draft.language == Language::Java {
                habits.push(Habit::new(HabitKind::SourceBom, Harm::None).at([1], &draft.original));
            }
            let known = habits.len();
            match build(draft, limits, habits) {
                Err(Unready::CompileError(_))
                    if let Some((plain, habit)) = with_plain_spaces(draft) =>
                {
                    habits.splice(known.., [habit]);
                    build(&plain, limits, habits)?
                }
                built => built?,
            }
        }
    };
    let (program, trial) = Trial { puzzle, layout }.see_past(program, named, habits)?;
    let only_habit = habits.iter_mut().filter(|it| it.kind != HabitKind::ExamFormat).exactly_one();
    if let (Origin::File(draft), Ok(habit)) = (origin, only_habit)
        && habit.kind == HabitKind::VoidMain
        && habit.verdict().is_none()
    {
        habit.harm = harm_of_void_main(draft, limits, trial)?;
    }
    Ok((program, trial.layout))
}

fn build(
    draft: &Draft,
    limits: Limits,
    habits: &mut Vec<Habit>,
) -> Result<(Program, NamedFiles), Unready> {
    let (repaired, found) = dialect::repair(draft.clone())?;
    habits.extend(found);
    let named = NamedFiles::in_source(&repaired);
    Ok((Program::build(repaired, limits)?, named))
}

fn programs_named_in(command: &str) -> impl Iterator<Item = (PathBuf, Vec<u8>)> {
    let is_small = |file: &PathBuf| file.metadata().is_ok_and(|it| it.len() <= LARGEST_PROGRAM);
    let files = files_named_in(command).into_iter().filter(is_small);
    files.filter_map(|file| fs::read(&file).ok().map(|bytes| (file, bytes)))
}

/// In C it leaves whatever status happens to be at hand.
fn harm_of_void_main(draft: Draft, limits: Limits, trial: Trial) -> Result<Harm, Unready> {
    let failure = trial.failure(&Program::build(draft, limits)?)?;
    let has_stray_status = |run: &Run| matches!(run.crash, Some(Crash::Status(_)));
    Ok(failure.filter(has_stray_status).map_or(Harm::None, |run| Harm::Failure(Box::new(run))))
}
