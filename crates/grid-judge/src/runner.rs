//! Turns cases into runs through an executor, and counts what they cost.

use std::time::Duration;

use grid_core::message;

use crate::case::Case;
use crate::executor::{Batch, Execution, Executor, Halt};
use crate::run::{Run, Verdict};

/// While exploring, a run this many times slower than any before counts as hung.
const PATIENCE: u32 = 10;
const LEAST_PATIENCE: Duration = Duration::from_millis(500);
/// A run that hits a limit spends one run of a budget for each of these in its time limit.
const TIME_PER_RUN: Duration = Duration::from_millis(60);
/// An output of this many bytes ends its batch, so that it is clipped before more are held.
const LONG_OUTPUT: usize = 1 << 20;

/// Runs `cases` in order, up to and including the first whose verdict `stops` them.
pub(crate) fn run_until(
    executor: &mut dyn Executor,
    mut cases: &[Case],
    time_limit: Duration,
    stops: &(dyn Fn(Verdict) -> bool + Sync),
) -> Result<Vec<Run>, Halt> {
    let mut runs: Vec<Run> = Vec::new();
    while !cases.is_empty() && !runs.last().is_some_and(|run| stops(run.verdict)) {
        let inputs = cases.iter().map(|case| &*case.input).collect();
        let ends_with = &|index: usize, execution: &Execution| {
            execution.stdout.len() > LONG_OUTPUT || stops(Verdict::of(&cases[index], execution))
        };
        let executions = executor.execute(&Batch { inputs, time_limit, ends_with })?;
        if !(1..=cases.len()).contains(&executions.len()) {
            return Err(Halt::Trouble(message!("miscounted-batch")));
        }
        runs.extend(cases.iter().zip(&executions).map(|(case, it)| Run::new(case.clone(), it)));
        cases = &cases[executions.len()..];
    }
    Ok(runs)
}

/// A time limit for shrinking and diagnosis, short enough that an endless loop costs little.
pub(crate) fn exploring_limit(runs: &[Run], time_limit: Duration) -> Duration {
    let finished = runs.iter().filter(|run| !run.verdict.is_slow());
    let slowest = finished.map(|run| run.time).max().unwrap_or_default();
    (slowest * PATIENCE).max(LEAST_PATIENCE).min(time_limit)
}

/// How much more exploring may be done.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    pub runs: usize,
    /// The limit of each run.
    pub time_limit: Duration,
}

impl Budget {
    pub(crate) fn spend(&mut self, runs: &[Run]) {
        let slow = self.time_limit.div_duration_f64(TIME_PER_RUN).ceil() as usize;
        let cost = runs.iter().map(|run| if run.verdict.is_slow() { slow } else { 1 }).sum();
        self.runs = self.runs.saturating_sub(cost);
    }
}
