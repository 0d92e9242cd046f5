//! Decides whether a slow run is a real time-out, while waiting out the full limit only once.
//!
//! The search usually stops a run once it takes a small part of the time limit, and that case is shrunk
//! with short limits. Only then are the shrunk case and the original one run, in one batch, for a
//! little over the real limit.

use std::ops::ControlFlow;
use std::time::Duration;

use itertools::Itertools;

use crate::budget::{Budget, times};
use crate::case::Case;
use crate::executor::Halt;
use crate::hint::Hint;
use crate::run::{Run, Verdict};
use crate::runner::Runner;
use crate::shrink::failure::shrink;
use crate::shrink::minimise::minimise;

/// The margin and the first wait are no longer than this, so that a long limit delays a report only once.
const LONGEST_EXTRA: Duration = Duration::from_millis(500);

/// A time so far over `limit` that the run would also fail on a less busy machine.
pub(crate) fn well_past(limit: Duration) -> Duration {
    limit + LONGEST_EXTRA.min(limit / 2)
}

/// How long to wait for a program that has been quick so far.
pub(crate) fn short_wait(limit: Duration) -> Duration {
    limit / 5
}

/// How long the search waits for a run on one of `cases`, after the `earlier` runs.
pub(crate) fn first_wait(runner: &Runner, cases: &[Case], earlier: &[Run]) -> Duration {
    let limit = runner.options.time_limit;
    let wait = short_wait(limit).min(LONGEST_EXTRA);
    let is_quick = times(earlier.iter()).all(|time| time <= wait / 2);
    let are_small = cases.iter().all(|case| case.input.len() <= runner.problem.large_input());
    if is_quick && are_small { wait } else { well_past(limit) }
}

/// The result of checking a suspected time-out.
pub(crate) struct Settled {
    /// The run that decides the verdict. If it passed, it is a run of the suspected case itself.
    pub run: Run,
    pub hint: Option<Hint>,
    /// The other runs that were made during the check.
    pub tried: Vec<Run>,
}

/// Finds out whether `suspect`, or a smaller case like it, really fails.
pub(crate) fn settle(
    runner: &mut Runner,
    mut suspect: Run,
    earlier: &[Run],
    most_runs: usize,
) -> Result<Settled, Halt> {
    let limit = runner.options.time_limit;
    let (mut tried, mut known) = (Vec::new(), earlier.to_vec());
    // No run has ended yet. Try the simplest input, to tell a slow start-up from an endless loop.
    if times(earlier.iter()).next().is_none() && most_runs > 0 {
        let trivial =
            minimise(runner.problem, suspect.case.clone(), &mut |_| ControlFlow::Continue(Some(0)));
        let run = runner.run_within(&trivial, well_past(limit))?;
        if run.verdict.is_slow() {
            // Only a puzzle is known to shrink all the way to a trivial input.
            let is_stuck = run.verdict == Verdict::TimeLimit && runner.problem.puzzle().is_some();
            let hint = is_stuck.then_some(Hint::NeverEnds);
            return Ok(Settled { run, hint, tried });
        }
        known.push(run.clone());
        tried.push(run);
    }

    let budget = Budget::by_time(most_runs * 3 / 5, &known, &suspect, limit);
    if budget.runs > 0 && suspect.time < budget.time_limit {
        // The search stopped the run sooner than this program takes to start, so try it again.
        suspect = runner.run_within(&suspect.case, budget.time_limit)?;
        if suspect.verdict != Verdict::TimeLimit {
            return Ok(Settled { run: suspect, hint: None, tried });
        }
    }
    let shrunk = shrink(runner, &suspect, budget, &|_| true);
    shrunk.halt.map_or(Ok(()), Err)?;
    tried.extend(shrunk.runs);

    let is_proven = !suspect.warm && suspect.time >= well_past(limit);
    let cases = [shrunk.best.case, suspect.case.clone()].into_iter();
    let cases = cases.unique_by(|case| case.input.clone());
    let cases = cases.filter(|case| !is_proven || case.input != suspect.case.input).collect_vec();
    // Use the smaller case as the counterexample only if it fails by a clear margin.
    let is_clear = |run: &Run| run.failed() && !is_near_miss(run, limit);
    let mut runs = runner.run_cold(&cases, well_past(limit), &is_clear)?;
    let run = runs.pop_if(|run| !is_proven || is_clear(run)).unwrap_or(suspect);
    let is_gradual = runs.iter().any(|smaller| smaller.time > budget.time_limit);
    let hint = (run.verdict == Verdict::TimeLimit && is_gradual).then_some(Hint::TooSlow);
    tried.extend(runs);
    Ok(Settled { run, hint, tried })
}

/// Whether `run` ended by itself, but after `limit`.
pub(crate) fn is_near_miss(run: &Run, limit: Duration) -> bool {
    run.verdict == Verdict::TimeLimit && run.time < well_past(limit)
}
