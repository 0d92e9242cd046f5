//! Looks for the first case that a program fails.

use std::time::Duration;

use grid_core::Message;
use itertools::Itertools;

use crate::case::{Case, same_tokens};
use crate::executor::{Executor, Halt};
use crate::run::{Run, Verdict};
use crate::runner::run_until;

/// Batches start small, since most wrong programs fail early, and double up to the largest.
const FIRST_BATCH: usize = 8;
const LARGEST_BATCH: usize = 64;
/// How often a failure is run again, to see whether the program repeats itself.
const REPEATS: usize = 3;

/// The runs of a search, in order.
pub struct Search {
    pub(crate) passed: Vec<Run>,
    pub(crate) failure: Option<Run>,
    /// A run of the same case that went otherwise.
    pub(crate) other_way: Option<Run>,
}

/// Runs `cases` until one fails. A time-out counts only if it happens again when run alone.
pub(crate) fn search(
    executor: &mut dyn Executor,
    cases: &mut dyn Iterator<Item = Result<Case, Message>>,
    time_limit: Duration,
) -> Result<Search, Halt> {
    let (mut passed, mut size) = (Vec::new(), FIRST_BATCH);
    loop {
        let batch: Vec<Case> = cases.take(size).try_collect().map_err(Halt::Trouble)?;
        if batch.is_empty() {
            return Ok(Search { passed, failure: None, other_way: None });
        }
        let mut rest = &batch[..];
        while !rest.is_empty() {
            let mut runs = run_until(executor, rest, time_limit, &Verdict::is_failure)?;
            rest = &rest[runs.len()..];
            if let Some(slow) = runs.pop_if(|run| run.verdict == Verdict::TimeLimit) {
                runs.extend(run_until(executor, &[slow.case], time_limit, &Verdict::is_failure)?);
            }
            let failure = runs.pop_if(|run| run.failed());
            passed.extend(runs);
            if let Some(failure) = failure {
                let other_way = other_way(executor, &failure, time_limit)?;
                return Ok(Search { passed, failure: Some(failure), other_way });
            }
        }
        size = LARGEST_BATCH.min(2 * size);
    }
}

/// Runs a failure again on its own, and gives the first run that passes or answers otherwise.
fn other_way(
    executor: &mut dyn Executor,
    failure: &Run,
    time_limit: Duration,
) -> Result<Option<Run>, Halt> {
    if !matches!(failure.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        return Ok(None);
    }
    // Longer output is debugging, which may hold a time or an address.
    let is_answer = |run: &Run| {
        run.stdout.split_whitespace().count() == run.case.expected.split_whitespace().count()
    };
    let differs = |run: &Run| {
        !run.failed()
            || is_answer(run) && is_answer(failure) && !same_tokens(&run.stdout, &failure.stdout)
    };
    for _ in 0..REPEATS {
        let alone = std::slice::from_ref(&failure.case);
        if let Some(run) = run_until(executor, alone, time_limit, &|_| true)?.pop().filter(differs)
        {
            return Ok(Some(run));
        }
    }
    Ok(None)
}
