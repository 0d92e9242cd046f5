//! What a trace is made of. Knights are named by their index in [`Step::knights`].

use grid_core::{Pos, Rect};

use crate::{Knight, Order};

/// One order, and the knights after it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The order's number, counted from 1; the start is step 0.
    pub number: usize,
    /// What happened.
    pub event: Event,
    /// Every knight, the fallen too, in the input's order.
    pub knights: Vec<KnightState>,
}

impl Step {
    /// What the answer would be if the duel ended here.
    pub fn answer(&self) -> u64 {
        self.knights.iter().filter(|knight| !knight.fallen).map(|knight| knight.damage).sum()
    }
}

/// A knight during the duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KnightState {
    /// Where it stands, or where it fell.
    pub area: Rect,
    /// The health left, which is 0 or less once it has fallen.
    pub health: i64,
    /// All the damage that it has taken.
    pub damage: u64,
    /// Whether it has left the board.
    pub fallen: bool,
}

impl KnightState {
    pub(super) fn new(knight: &Knight) -> Self {
        Self { area: knight.area, health: knight.health.into(), damage: 0, fallen: false }
    }
}

/// What an order did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// No order has been given yet.
    Start,
    /// The order went to a fallen knight.
    Ignored {
        /// The ignored order.
        order: Order,
    },
    /// A knight would have landed on a wall, so nobody moved.
    Blocked {
        /// Who would have moved.
        push: Push,
        /// The first knight that met a wall.
        knight: usize,
        /// That wall, which may be off the board.
        wall: Pos,
    },
    /// Everyone in the push moved one cell.
    Moved {
        /// Who moved.
        push: Push,
        /// Who was hurt.
        hits: Vec<Hit>,
    },
}

/// The knights that an order moves, or would move if no wall blocked it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Push {
    /// The order.
    pub order: Order,
    /// The ordered knight, and then each pushed knight once, nearest in the chain first.
    pub knights: Vec<usize>,
    /// Who pushes whom, grouped by pusher.
    pub contacts: Vec<Contact>,
}

/// One knight pushing another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contact {
    /// The knight behind.
    pub pusher: usize,
    /// The knight in front.
    pub pushed: usize,
    /// Along how many cells they touch.
    pub cells: usize,
}

/// Damage from traps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hit {
    /// Who was hurt.
    pub knight: usize,
    /// The number of traps under it; at least 1.
    pub damage: u64,
}
