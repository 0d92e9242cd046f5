//! Sees past what a learner does at home and a real judge does not take, to get at the logic.
//!
//! Only a copy of the source is changed. A habit is reported only once a run or the preprocessor has
//! shown it. Debug prints need no change: the engine overlooks them, and `prints` finds their lines.

mod dialect;
mod files;
mod mentions;
mod prints;
mod trial;

use grid_judge::erased::AnyPuzzle;
use grid_judge::{Crash, Habit, HabitKind, Harm, Layout, Run};

pub(crate) use self::prints::debug_lines;
use self::trial::Trial;
use crate::process::Limits;
use crate::program::{Draft, Language, Origin, Program, Unready};

/// A program that is ready to have its logic judged, and the layout that it reads. Its `habits` are
/// noted even if it does not build.
pub(crate) fn see_past(
    puzzle: &dyn AnyPuzzle,
    origin: Origin,
    limits: Limits,
    layout: Layout,
    habits: &mut Vec<Habit>,
) -> Result<(Program, Layout), Unready> {
    let mut program = match &origin {
        Origin::Command(command) => Program::from_command(command, limits)?,
        Origin::File(draft) => {
            if draft.has_bom && draft.language == Language::Java {
                habits.push(Habit::new(HabitKind::SourceBom, Harm::None).at([1], &draft.original));
            }
            let (repaired, found) = dialect::repair(draft.clone())?;
            habits.extend(found);
            Program::build(repaired, limits)?
        }
    };
    let mut trial = Trial { puzzle, layout };
    if let Some(redirected) = files::redirect(&program, trial)? {
        (program, trial) = (redirected.program, redirected.trial);
        habits.extend(redirected.habits);
    } else {
        trial = trial.in_layout_of(&program)?;
    }
    if let (Origin::File(draft), [habit]) = (origin, &mut habits[..])
        && habit.kind == HabitKind::VoidMain
        && habit.verdict().is_none()
    {
        habit.harm = harm_of_void_main(draft, limits, trial)?;
    }
    if trial.layout != layout {
        habits.push(Habit::new(HabitKind::ExamFormat, Harm::None));
    }
    Ok((program, trial.layout))
}

/// In C it leaves whatever status happens to be at hand.
fn harm_of_void_main(draft: Draft, limits: Limits, trial: Trial) -> Result<Harm, Unready> {
    let failure = trial.failure(&Program::build(draft, limits)?)?;
    let has_stray_status = |run: &Run| matches!(run.crash, Some(Crash::Status(_)));
    Ok(failure.filter(has_stray_status).map_or(Harm::None, |run| Harm::Failure(Box::new(run))))
}
