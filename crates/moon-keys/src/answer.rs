//! How a search ends: with an answer, or out of memory.

use std::fmt;

use grid_core::{Arg, Message, message};

/// The bytes that a search may use unless it is given another budget: 2 GiB.
pub const DEFAULT_BUDGET: u64 = 2 << 30;

/// The result of a search. It displays as the contest's output, with `-1` for no way out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The fewest moves that reach an exit, if any can be reached.
    pub moves: Option<u64>,
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.moves {
            Some(moves) => moves.fmt(f),
            None => f.write_str("-1"),
        }
    }
}

/// A search stopped because it would have passed its memory budget, or because the system refused
/// memory that the budget allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OverBudget {
    /// That budget, in bytes.
    pub budget: u64,
}

impl OverBudget {
    #[doc(hidden)]
    pub fn message(self) -> Message {
        message!("over-budget", budget = Arg::bytes(self.budget))
    }
}

impl fmt::Display for OverBudget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.message())
    }
}

impl std::error::Error for OverBudget {}
