//! Shrinks a failure by running the program, within a budget.

use std::ops::ControlFlow;

use anyhow::Result;

use super::Interrupted;
use super::run::{Run, Verdict};
use super::runner::Runner;
use crate::case::Case;
use crate::minimise::minimise;

/// The smallest run found that has the verdict of `failure`, among the cases that are `allowed`.
///
/// Ctrl-C ends the search and keeps the best so far.
pub(crate) fn reduce(
    runner: &mut Runner,
    failure: &Run,
    budget: usize,
    allowed: &dyn Fn(&Case) -> bool,
) -> Result<Run> {
    let (first, verdict) = (runner.log.len(), failure.verdict);
    let (mut best, mut trouble) = (failure.clone(), None);
    minimise(failure.case.clone(), &mut |cases| {
        let left = budget.saturating_sub(runner.spent_since(first));
        if left == 0 {
            return ControlFlow::Break(());
        }
        let (places, cases): (Vec<usize>, Vec<Case>) =
            cases.iter().cloned().enumerate().filter(|(_, case)| allowed(case)).take(left).unzip();
        match runner.run_until(&cases, &|run| run.verdict == verdict) {
            Ok(None) => ControlFlow::Continue(None),
            Ok(Some(hit)) => {
                best = runner.log[runner.log.len() - 1].clone();
                ControlFlow::Continue(Some(places[hit]))
            }
            Err(error) => {
                trouble = Some(error).filter(|error| !error.is::<Interrupted>());
                ControlFlow::Break(())
            }
        }
    });
    trouble.map_or(Ok(best), Err)
}

/// A late one of the time-outs from the run `first` on that also passes the full time limit.
///
/// Shrinking had less patience, so it may have gone on to inputs that are merely slow.
pub(super) fn confirm_time_out(runner: &mut Runner, first: usize) -> Result<Option<Run>> {
    let is_time_out = |run: &Run| run.verdict == Verdict::TimeLimit;
    let latest_first = runner.log[first..].iter().rev().filter(|run| is_time_out(run));
    let sparse = (1_usize..).zip(latest_first).filter(|(rank, _)| rank.is_power_of_two());
    let cases: Vec<Case> = sparse.map(|(_, run)| run.case.clone()).collect();
    Ok(runner.first_failure(&cases)?.filter(is_time_out))
}
