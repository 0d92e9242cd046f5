//! The hot loop.

use crate::{Answer, DEFAULT_BUDGET, Instance, OverBudget};

/// The fewest moves to an exit.
///
/// # Errors
///
/// If the search would need more than [`DEFAULT_BUDGET`].
pub fn solve(maze: &Instance) -> Result<Answer, OverBudget> {
    solve_within(maze, DEFAULT_BUDGET)
}

/// As [`solve`], with a memory budget in bytes.
///
/// # Errors
///
/// If the search would need more than `budget`.
pub fn solve_within(maze: &Instance, budget: u64) -> Result<Answer, OverBudget> {
    let last = crate::trace_within(maze, budget)?.last();
    Ok(last.map_or(Answer { moves: None }, |step| step.answer()))
}
