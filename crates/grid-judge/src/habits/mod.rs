//! Habits: things that work on a learner's own machine, but that a real judge refuses.
//!
//! The judge works around each one, so that it can go on to judge the program's logic. It edits only
//! a copy of the source, and reports a habit only once a compiler or a run has shown it.
//!
//! - Before the search, [`prepare`] deals with `spaces`, Visual Studio's `dialect`, input and output
//!   `files`, and the `exam` format.
//! - For a problem that is not a puzzle, `muting` then silences debug prints.
//! - For a puzzle, extra `output` is tolerated during the search. Afterwards, `prints` finds its source lines.

mod dialect;
mod exam;
mod files;
mod habit;
mod mentions;
mod muting;
mod openings;
pub(crate) mod output;
mod prints;
mod real_judges;
mod spaces;
mod statements;
mod trial;

use grid_core::Message;
use itertools::Itertools;

pub use self::dialect::VISUAL_STUDIO_HEADERS;
pub(crate) use self::exam::recognise_layout;
pub use self::habit::{Habit, HabitKind, Harm};
pub use self::mentions::NamedFiles;
pub(crate) use self::muting::mute_debug_prints;
pub use self::prints::locate_debug_prints;
pub use self::spaces::with_plain_spaces;
pub(crate) use self::trial::Trial;
use crate::case::Layout;
use crate::executor::{Crash, Halt};
use crate::run::Run;
use crate::source::{Draft, Language};
use crate::submission::{Origin, Submission, Toolchain};

/// Builds a program with its habits worked around, and finds the layout that it reads. The inner
/// error is a compile error. Either way, the habits are added to `habits`.
pub(crate) fn prepare<T: Toolchain>(
    toolchain: &T,
    origin: &Origin,
    trial: Trial,
    habits: &mut Vec<Habit>,
) -> Result<Result<(T::Program, Layout), Message>, Halt> {
    let built = match origin {
        Origin::File(draft) => build(toolchain, draft, habits)?,
        Origin::Command(_) => toolchain.build(origin.clone())?,
    };
    let program = match built {
        Ok(program) => program,
        Err(compile_error) => return Ok(Err(compile_error)),
    };
    let named = match origin {
        Origin::File(draft) => NamedFiles::in_source(program.draft().unwrap_or(draft)),
        Origin::Command(command) => {
            NamedFiles::in_command(command, toolchain.files_in_command(command).into_iter())
        }
    };
    let (program, trial) = trial.adapt(program, named, habits)?;

    // C accepts `void main`, but the exit status is then arbitrary. Run the unedited source to see it.
    let only_habit = habits.iter_mut().filter(|it| it.kind != HabitKind::ExamFormat).exactly_one();
    if let Ok(habit @ Habit { kind: HabitKind::VoidMain, harm: Harm::None, .. }) = only_habit
        && let Ok(unedited) = toolchain.build(origin.clone())?
        && let Some(run @ Run { crash: Some(Crash::Status(_)), .. }) = trial.failure(&unedited)?
    {
        habit.harm = Harm::Failure(Box::new(run));
    }
    if let Some(draft) = program.draft() {
        habits.extend(real_judges::habits(draft, trial.layout, program.lines_using_other_files()));
    }
    Ok(Ok((program, trial.layout)))
}

/// Builds `draft`, working around the habits that would stop its compiler.
fn build<T: Toolchain>(
    toolchain: &T,
    draft: &Draft,
    habits: &mut Vec<Habit>,
) -> Result<Result<T::Program, Message>, Halt> {
    if draft.has_bom && draft.language == Language::Java {
        habits.push(Habit::new(HabitKind::SourceBom, Harm::None).at([1], &draft.original));
    }
    let attempt = |draft: &Draft| {
        let (repaired, habits) = dialect::repair(toolchain, draft.clone())?;
        Ok((toolchain.build(Origin::File(repaired))?, habits))
    };
    let (mut built, mut found) = attempt(draft)?;
    if built.is_err()
        && let Some((plain, habit)) = with_plain_spaces(draft)
    {
        habits.push(habit);
        (built, found) = attempt(&plain)?;
    }
    habits.extend(found);
    Ok(built)
}
