//! The stages of judging a program, for the progress display.

use grid_core::{Message, message};

/// The stages, in their order.
#[derive(Clone, Copy)]
pub enum Stage {
    /// Building the program, and working around its habits.
    Preparing,
    /// Looking for a failure.
    Judging {
        /// How many cases there are.
        total: usize,
    },
    /// Making the failure small.
    Shrinking,
    /// Looking for the line on which the program crashes.
    Inspecting,
    /// Looking for the failure's cause.
    Diagnosing,
}

impl Stage {
    /// The progress text after this many `runs` in this stage.
    pub fn label(self, runs: u64) -> Message {
        match self {
            Self::Preparing => message!("preparing"),
            Self::Judging { total } => message!("judging", runs = runs.min(total as u64), total),
            Self::Shrinking => message!("shrinking", runs),
            Self::Inspecting => message!("inspecting"),
            Self::Diagnosing => message!("diagnosing", runs),
        }
    }
}
