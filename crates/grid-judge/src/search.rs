//! Looks for the first case that a program fails.

use std::time::Duration;

use grid_core::Message;
use itertools::Itertools;

use crate::case::Case;
use crate::executor::{Executor, Halt};
use crate::run::{Run, Verdict};
use crate::runner::run_until;

/// Batches start small, since most wrong programs fail early, and double up to the largest.
const FIRST_BATCH: usize = 8;
const LARGEST_BATCH: usize = 64;

/// The runs of a search, in order.
pub struct Search {
    pub(crate) passed: Vec<Run>,
    pub(crate) failure: Option<Run>,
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
            return Ok(Search { passed, failure: None });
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
            if failure.is_some() {
                return Ok(Search { passed, failure });
            }
        }
        size = LARGEST_BATCH.min(2 * size);
    }
}
