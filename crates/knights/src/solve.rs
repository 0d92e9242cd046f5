//! The hot loop.

use crate::Instance;

/// The total damage of the knights left standing.
pub fn solve(duel: &Instance) -> u64 {
    crate::rules::solve(duel)
}
