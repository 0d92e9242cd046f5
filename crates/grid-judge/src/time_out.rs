//! Settles a time-out with one long wait.
//!
//! The search gives up on a run early. The case is shrunk on that suspicion, and only then are the
//! smallest and the original given well over the real limit, side by side.

use std::ops::ControlFlow;
use std::time::Duration;

use itertools::Itertools;

use crate::budget::{Budget, times};
use crate::executor::Halt;
use crate::hints::Hint;
use crate::run::{Run, Verdict};
use crate::runner::Runner;
use crate::shrink::failure::shrink;
use crate::shrink::minimise::minimise;

/// A run that lasts this long is past `limit` by more than noise or a faster machine explains.
pub(crate) fn well_past(limit: Duration) -> Duration {
    limit * 3 / 2
}

/// How long to wait for a program that has been quick so far.
pub(crate) fn at_first(limit: Duration) -> Duration {
    limit / 5
}

/// How long the search waits for a run, after the `earlier` ones.
pub(crate) fn patience(earlier: &[Run], limit: Duration) -> Duration {
    let is_brisk = times(earlier.iter()).all(|time| time <= limit / 10);
    if is_brisk { at_first(limit) } else { well_past(limit) }
}

/// What became of a suspected time-out.
pub(crate) struct Settled {
    /// A run in a process of its own. It passes only if it is of the suspected case.
    pub run: Run,
    pub hint: Option<Hint>,
    /// The runs that led to it.
    pub tried: Vec<Run>,
}

/// Finds out whether `suspect`, or a smaller case like it, really fails.
pub(crate) fn settle(
    runner: &mut Runner,
    mut suspect: Run,
    earlier: &[Run],
    most_runs: usize,
) -> Result<Settled, Halt> {
    let limit = runner.manner.time_limit;
    let (mut tried, mut known) = (Vec::new(), earlier.to_vec());
    // Only a run that ends can tell a slow start from a hang.
    if times(earlier.iter()).next().is_none() && most_runs > 0 {
        let trivial = minimise(suspect.case.clone(), &mut |_| ControlFlow::Continue(Some(0)));
        let run = runner.run_alone(&trivial, well_past(limit))?;
        if run.verdict.is_slow() {
            let hint = (run.verdict == Verdict::TimeLimit).then_some(Hint::NeverEnds);
            return Ok(Settled { run, hint, tried });
        }
        known.push(run.clone());
        tried.push(run);
    }

    let budget = Budget::by_time(most_runs, &known, &suspect, limit);
    if budget.runs > 0 && suspect.time < budget.time_limit {
        // The search gave up before a slow start could be over.
        suspect = runner.run_alone(&suspect.case, budget.time_limit)?;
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
    // The smaller case is no good counterexample if it only just fails.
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
