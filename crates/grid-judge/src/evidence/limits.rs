//! General advice for a program that runs out of time or memory.

use grid_core::message;

use crate::ranking::{Evidence, Rank};
use crate::report::Failure;
use crate::run::Verdict;

pub(super) fn find(failure: &Failure) -> Vec<Evidence> {
    let advice = match failure.shrunk.verdict {
        _ if !failure.hints.is_empty() => return Vec::new(),
        Verdict::MemoryLimit => message!("memory-grows"),
        Verdict::TimeLimit if failure.is_stuck() => message!("stuck"),
        Verdict::TimeLimit => message!("stuck-or-slow"),
        _ => return Vec::new(),
    };
    vec![Evidence::new(Rank::Limit, advice)]
}
