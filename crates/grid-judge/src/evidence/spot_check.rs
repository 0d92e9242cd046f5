//! A few more runs, to test a claim about everything that a program does.

use itertools::Itertools;

use crate::budget::Budget;
use crate::case::Case;
use crate::executor::Halt;
use crate::problem::spare_cases;
use crate::report::Failure;
use crate::run::Run;
use crate::runner::Runner;

const CASES: usize = 24;

/// Runs some small cases that are unrelated to the counterexample.
pub(super) fn run_small_cases(
    runner: &mut Runner,
    failure: &mut Failure,
) -> Result<Vec<Run>, Halt> {
    let cases = spare_cases(runner.problem, 0, failure.shrunk.case.layout)?;
    let cases: Vec<Case> = cases.take(CASES).try_collect().map_err(Halt::Trouble)?;
    run_briefly(runner, &cases, failure)
}

/// Runs `cases` up to the first that is slow.
pub(super) fn run_briefly(
    runner: &mut Runner,
    cases: &[Case],
    failure: &mut Failure,
) -> Result<Vec<Run>, Halt> {
    let budget = Budget::by_count(cases.len(), &failure.runs, runner.options.time_limit);
    let runs = runner.run_until(cases, budget.time_limit, &|run| run.verdict.is_slow())?;
    failure.diagnosis_runs += runs.len();
    Ok(runs)
}
