//! What can be said of any program that runs out of time or memory.

use grid_core::message;
use itertools::chain;

use crate::ranking::{Evidence, Rank};
use crate::report::Failure;
use crate::run::Verdict;

/// It takes this many right answers to say that all were right.
const LEAST_ANSWERS: usize = 20;

pub(super) fn find(failure: &Failure) -> Vec<Evidence> {
    let advice = match failure.shrunk.verdict {
        Verdict::MemoryLimit => message!("memory-grows"),
        Verdict::TimeLimit if failure.is_stuck() => message!("stuck"),
        Verdict::TimeLimit => message!("stuck-or-slow"),
        _ => return Vec::new(),
    };
    let mut ended = failure.runs.iter().filter(|run| !run.verdict.is_slow() && !run.is_void);
    let answers = ended.clone().count();
    let are_right = answers >= LEAST_ANSWERS && ended.all(|run| !run.failed());
    chain!(
        failure.hints.is_empty().then(|| Evidence::new(Rank::Limit, advice)),
        are_right.then(|| Evidence::new(Rank::OnlySlow, message!("only-slow", answers)))
    )
    .collect()
}
