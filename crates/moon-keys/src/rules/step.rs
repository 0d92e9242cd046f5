//! What a trace is made of.

use grid_core::Pos;

use crate::{Answer, Keys};

/// One leg of the route, or one round of exploring a maze that has no way out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Counted from 1; the start is step 0.
    pub number: usize,
    /// What happened.
    pub event: Event,
    /// Where the route is after this step. In a maze with no way out, it is always the start.
    pub pos: Pos,
    /// The keys held, or found by exploring, after this step.
    pub keys: Keys,
    /// The moves of all legs so far.
    pub moves: u64,
}

impl Step {
    /// What the answer would be if the trace ended here.
    pub fn answer(&self) -> Answer {
        Answer { moves: matches!(self.event, Event::Escaped { .. }).then_some(self.moves) }
    }
}

/// What a step did. A `path` holds both of its ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Nothing has moved yet.
    Start,
    /// A leg that ends on a key that was not held before.
    Fetched {
        /// The cells of the leg.
        path: Vec<Pos>,
    },
    /// The last leg, which ends on an exit.
    Escaped {
        /// The cells of the leg.
        path: Vec<Pos>,
    },
    /// Everything within reach of the keys found in earlier steps, which includes no exit.
    Explored {
        /// Those cells, in reading order.
        reachable: Vec<Pos>,
        /// The keys among them that are new. The last step finds none.
        found: Keys,
        /// The doors beside them that did not open, in reading order.
        shut: Vec<Pos>,
    },
}
