//! Runs the statement's example, and doubts a program that shows no sign of solving this puzzle.
//!
//! A program for another puzzle passes a few cases by luck. Its failures then seem to follow a
//! pattern, and the rest of its answer looks like debug prints. Neither may be reported.

use grid_core::message;
use itertools::Itertools;

use super::spot_check::{run_briefly, run_small_cases};
use crate::answer::unlabelled;
use crate::case::Case;
use crate::diagnosis::Diagnosis;
use crate::executor::Halt;
use crate::hint::Hint;
use crate::ranking::{Evidence, Rank};
use crate::report::Failure;
use crate::run::Run;
use crate::runner::Runner;

/// Luck gives one or two common answers, such as 0. It takes this many different ones to rule it out.
const LEAST_ANSWERS: usize = 3;

/// Adds what the example shows to `failure`, and withdraws the evidence that it puts in doubt.
pub(crate) fn check_example(runner: &mut Runner, failure: &mut Failure) -> Result<(), Halt> {
    let Some(puzzle) = runner.problem.puzzle() else { return Ok(()) };
    let Some(example) = puzzle.info().example.and_then(|it| puzzle.parse(it.as_bytes()).ok())
    else {
        return Ok(());
    };
    let case = Case::new("example".into(), failure.shrunk.case.layout, vec![example]);
    let runs = run_briefly(runner, &[case.map_err(Halt::Trouble)?], failure)?;
    if runs.iter().all(|run| !run.failed() || run.verdict.is_slow()) {
        return Ok(());
    }
    if has_proven_cause(failure) || solves_some(runner, failure)? {
        failure.evidence.push(Evidence::new(Rank::FailsExample, message!("fails-example")));
        return Ok(());
    }
    failure.hints.retain(|hint| *hint != Hint::UnclearAnswer);
    failure.diagnosis = failure.diagnosis.as_ref().map(|_| Diagnosis::default());
    let doubt = message!("another-puzzle", title = puzzle.info().title);
    failure.evidence = vec![Evidence::new(Rank::AnotherPuzzle, doubt)];
    Ok(())
}

impl Failure {
    /// Whether the program has shown no sign of solving this puzzle.
    pub(crate) fn may_be_for_another_puzzle(&self) -> bool {
        self.evidence.iter().any(|it| it.rank == Rank::AnotherPuzzle)
    }
}

/// Whether some evidence would hold even if the program passed nothing.
fn has_proven_cause(failure: &Failure) -> bool {
    let is_decisive = |hint: &Hint| !hint.may_be_a_symptom() && *hint != Hint::NotAnAnswer;
    let is_proof =
        |rank| matches!(rank, Rank::Fix | Rank::Mistake | Rank::Difference | Rank::RightToTheEnd);
    failure.hints.iter().any(is_decisive) || failure.evidence().any(|it| is_proof(it.rank))
}

/// Whether the program's answers are often right, or often wrong by one and the same amount.
fn solves_some(runner: &mut Runner, failure: &mut Failure) -> Result<bool, Halt> {
    let runs = run_small_cases(runner, failure)?;
    let different_answers =
        |runs: Vec<&Run>| runs.iter().unique_by(|run| &run.case.expected).count();
    let (wrong, right): (Vec<_>, Vec<_>) = runs.iter().partition(|run| run.failed());
    let by_offset = wrong.into_iter().filter_map(|run| Some((offset(run)?, run))).into_group_map();
    Ok(different_answers(right) >= LEAST_ANSWERS
        || by_offset.into_values().any(|runs| different_answers(runs) >= 2 * LEAST_ANSWERS))
}

/// How far the first number that `run` answered is from the right one.
fn offset(run: &Run) -> Option<i64> {
    let first = |text: &str| unlabelled(text).next()?.parse::<i64>().ok();
    first(&run.answer)?.checked_sub(first(&run.case.expected)?)
}
