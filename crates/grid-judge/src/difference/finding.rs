//! Where a program's variables first leave the correct run.

use grid_core::{Grid, Message};
use serde_json::Value;

/// The first step of a counterexample after which one of the program's variables is wrong.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Difference {
    /// That step of the trace.
    pub step: usize,
    /// The id of the [`Fact`](crate::Fact) that the variable holds.
    pub fact: &'static str,
    /// As the source would name it, such as `health[1]`. It is safe to show.
    pub variable: String,
    /// What it holds: a number, a list, or null if it has no such element.
    pub yours: Value,
    /// What it should hold, counted as the program counts.
    pub right: Value,
    /// The line that last wrote it in that step, with its start, if that is known.
    pub line: Option<(usize, String)>,
    /// If it is a grid: the program's, and the right one. A cell that does not matter is `None`.
    pub grids: Option<[Grid<Option<i64>>; 2]>,
    /// All of that in words, but for the grids.
    pub message: Message,
}
