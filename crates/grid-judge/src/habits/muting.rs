//! Debug prints in a problem whose answers may have any length.
//!
//! Extra output may then be a wrong answer, so a print is called a debug print only if runs show it:
//! without its line, more cases are right, and no case that was right becomes wrong.

use std::cmp::Reverse;

use itertools::Itertools;

use super::habit::{Habit, HabitKind, Harm};
use super::statements::{muted, pieces, tagged};
use super::trial::Trial;
use crate::answer::has_extra_words;
use crate::case::Case;
use crate::executor::{Batch, End, Executor, Halt};
use crate::problem::Problem;
use crate::run::{Run, Verdict};
use crate::submission::Submission;

/// The lines are chosen on this many cases.
const CASES: usize = 24;
/// Sets of lines are tried that keep at most this many of those that print, or mute at most this many.
const FEW: usize = 3;
/// With more lines that print, there would be too many sets.
const MOST_LINES: usize = 16;

/// `program` without its debug prints, and that habit, if it has any.
pub(crate) fn mute_debug_prints<P: Submission>(
    program: &P,
    trial: Trial,
) -> Result<Option<(P, Habit)>, Halt> {
    let (Some(draft), None) = (program.draft(), trial.problem.puzzle()) else { return Ok(None) };
    let prints_too_much = |run: &Run| {
        run.verdict == Verdict::WrongAnswer && has_extra_words(&run.stdout, &run.case.expected)
    };
    let runs = trial.runs(program)?;
    let failure = runs.process_results(|runs| runs.take_while(Run::finished).find(prints_too_much));
    let Some(failure) = failure? else { return Ok(None) };
    let Some(tagged) = program.variant(Some(tagged(draft)))? else { return Ok(None) };

    let cases = trial.problem.cases(trial.layout).and_then(|it| it.take(CASES).try_collect());
    let cases: Vec<Case> = cases.map_err(Halt::Trouble)?;
    let executions = tagged.executor()?.execute(&Batch {
        inputs: cases.iter().map(|case| &*case.input).collect(),
        time_limit: program.limits().time,
        allows_warm: false,
        watched: None,
        settings: &[],
        ends_with: &|_, execution| execution.end == End::OutOfTime,
    })?;
    let finished = cases.iter().zip(&executions).filter(|(_, it)| it.end == End::Finished);
    let outputs = finished.map(|(case, it)| Output { case, pieces: pieces(&it.stdout) });
    let Some(lines) = debug_lines(trial.problem, &outputs.collect_vec()) else { return Ok(None) };

    let habit = Habit::new(HabitKind::DebugPrints, Harm::Failure(Box::new(failure)));
    let quiet = program.variant(Some(muted(draft, &lines)))?;
    Ok(quiet.map(|quiet| (quiet, habit.at(lines, &draft.original))))
}

/// What a program printed for a case, in pieces with their source lines.
struct Output<'a> {
    case: &'a Case,
    pieces: Vec<(usize, &'a str)>,
}

impl Output<'_> {
    /// The lines that printed more than white space, in order.
    fn lines(&self) -> impl Iterator<Item = usize> {
        let printed =
            self.pieces.iter().filter(|(line, text)| *line > 0 && !text.trim().is_empty());
        printed.map(|&(line, _)| line)
    }

    /// What the lines that are `kept` printed, if that has as many words as the answer.
    fn answer(&self, kept: impl Fn(&usize) -> bool) -> Option<String> {
        let pieces = self.pieces.iter().filter(|(line, _)| kept(line));
        let text: String = pieces.map(|&(_, text)| text).collect();
        let length = |text: &str| text.split_whitespace().count();
        (length(&text) == length(&self.case.expected)).then_some(text)
    }

    fn is_right_without(&self, muted: &[usize], problem: &dyn Problem) -> bool {
        let answer = self.answer(|line| !muted.contains(line));
        answer.is_some_and(|answer| problem.accepts(self.case, &answer) == Ok(true))
    }

    /// Whether all that `line` printed is as long as the answer.
    fn could_be_answered_by(&self, line: usize) -> bool {
        self.answer(|&it| it == line).is_some()
    }
}

/// Whether `line` may be meant to print the answer, in which case it is never muted. What it prints
/// is then as long as the answer. And it comes last, or it prints only in some cases, as a branch for a
/// special answer does.
fn is_like_an_answer(line: usize, outputs: &[Output]) -> bool {
    let (printing, silent): (Vec<_>, Vec<_>) =
        outputs.iter().partition(|it| it.lines().contains(&line));
    let comes_last =
        |it: &&Output| it.lines().last() == Some(line) && it.could_be_answered_by(line);
    printing.iter().any(comes_last)
        || !silent.is_empty() && printing.iter().all(|it| it.could_be_answered_by(line))
}

/// The lines without which the most `outputs` are right. Of equally good sets, the smallest is chosen,
/// and then the one that prints earliest.
fn debug_lines(problem: &dyn Problem, outputs: &[Output]) -> Option<Vec<usize>> {
    let (right, wrong): (Vec<_>, Vec<_>) =
        outputs.iter().partition(|it| it.is_right_without(&[], problem));
    let needed = right.iter().flat_map(|it| it.lines()).unique().collect_vec();
    let lines = wrong.iter().flat_map(|it| it.lines()).unique();
    let lines = lines
        .filter(|&line| !needed.contains(&line) && !is_like_an_answer(line, outputs))
        .collect_vec();
    if lines.len() > MOST_LINES {
        return None;
    }
    let sizes = (1..=lines.len()).filter(|&size| size <= FEW || size + FEW >= lines.len());
    let sets = sizes.flat_map(|size| lines.iter().copied().combinations(size));
    let scored = sets.map(|muted| {
        (wrong.iter().filter(|it| it.is_right_without(&muted, problem)).count(), muted)
    });
    let (fixed, muted) = scored.min_by_key(|&(fixed, _)| Reverse(fixed))?;
    (fixed > 0).then_some(muted)
}
