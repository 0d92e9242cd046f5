//! The result of a game.

use std::fmt;

use grid_core::Pos;

/// How a game ends. It displays as the contest's two lines, without the last line end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The steps of all runners together.
    pub steps: u64,
    /// Where the exit ends up.
    pub exit: Pos,
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [row, col] = self.exit.one_based();
        write!(f, "{}\n{row} {col}", self.steps)
    }
}
