//! Finds the lines that print something other than the answer.
//!
//! The source is built again with each print statement made to print its line number first.

use std::collections::BTreeSet;

use super::habit::{Habit, HabitKind};
use super::statements::{pieces, tagged};
use crate::answer;
use crate::case::Case;
use crate::executor::{Batch, Executor, Halt};
use crate::source::Draft;
use crate::submission::Submission;

/// If `habits` includes debug prints, adds the lines of `program` that print them.
pub fn locate_debug_prints(program: &impl Submission, habits: &mut [Habit]) {
    let Some(draft) = program.draft() else { return };
    for habit in habits.iter_mut().filter(|it| {
        matches!(it.kind, HabitKind::DebugPrints | HabitKind::AnswerLabel) && it.lines.is_empty()
    }) {
        // If the lines cannot be found, the habit is reported without them.
        let lines = debug_lines(program, draft, &habit.samples).unwrap_or_default();
        *habit = habit.clone().at(lines, &draft.original);
    }
}

/// The lines that print more than the answer in `cases`, as far as they can be found.
fn debug_lines(
    program: &impl Submission,
    draft: &Draft,
    cases: &[Case],
) -> Result<BTreeSet<usize>, Halt> {
    let Some(tagged) = program.variant(Some(tagged(draft)))? else {
        return Ok(BTreeSet::new());
    };
    let executions = tagged.executor()?.execute(&Batch {
        inputs: cases.iter().map(|case| &*case.input).collect(),
        time_limit: program.limits().time,
        allows_warm: false,
        watched: None,
        settings: &[],
        ends_with: &|_, _| false,
    })?;
    let outputs = executions.iter().map(|execution| &execution.stdout).zip(cases);
    Ok(outputs.flat_map(|(output, case)| lines_beside_answer(output, case)).collect())
}

/// The line numbers of the tags in `tagged` output that are followed by text other than the answer.
fn lines_beside_answer(tagged: &str, case: &Case) -> Vec<usize> {
    let pieces = pieces(tagged);
    let output: String = pieces.iter().map(|&(_, piece)| piece).collect();
    let mut is_answer = vec![false; output.len()];
    for part in answer::locate(&output, &case.expected) {
        is_answer[part].fill(true);
    }
    let mut at = 0;
    let blamed = pieces.into_iter().filter_map(|(line, piece)| {
        at += piece.len();
        // Only the first line after a tag counts. Later ones may come from an untagged statement.
        let own = piece.trim_start_matches(['\r', '\n']);
        let (start, own) = (at - own.len(), own.lines().next()?);
        let is_extra = |(offset, ch): (usize, char)| {
            !ch.is_whitespace() && ch != '\u{feff}' && !is_answer[start + offset]
        };
        (line > 0 && own.char_indices().any(is_extra)).then_some(line)
    });
    blamed.collect()
}
