//! Finds the knights that a knight pushes: the interface, and its linear-scan implementation.

use grid_core::Dir;

use super::packed_rect::PackedRect;

/// Searching and updating the index for one move costs about as much as scanning this many knights.
const MOVE_COST: usize = 16;
/// Adding one knight to a new index costs about as much as scanning this many knights.
const BUILD_COST: usize = 48;

pub(super) trait Contacts {
    /// Calls `add` with each knight that `pusher` would overlap after one step, which must not be
    /// blocked.
    fn find(&mut self, rects: &[PackedRect], pusher: usize, dir: Dir, add: impl FnMut(usize));

    fn insert(&mut self, _knight: usize, _rect: PackedRect) {}

    fn remove(&mut self, _rect: PackedRect) {}

    /// Whether scanning has cost so much that the duel should switch to the index.
    fn is_over_budget(&self) -> bool {
        false
    }
}

/// Checks every knight, so it has nothing to build or update.
pub(super) struct Scan {
    /// The scans left until they have wasted as much time as building the index would take.
    budget: usize,
}

impl Scan {
    /// Nearly every order needs a scan. So with more `orders` than the budget allows, the budget is
    /// set to 0, and the index is built at once.
    pub(super) fn new(knights: usize, orders: usize) -> Self {
        let loss_per_scan = knights.saturating_sub(MOVE_COST);
        let budget = (BUILD_COST * knights).checked_div(loss_per_scan).unwrap_or(usize::MAX);
        Self { budget: if orders > budget { 0 } else { budget } }
    }
}

impl Contacts for Scan {
    #[inline(always)]
    fn find(&mut self, rects: &[PackedRect], pusher: usize, dir: Dir, mut add: impl FnMut(usize)) {
        self.budget -= 1;
        let pusher = rects[pusher];
        for (knight, &rect) in rects.iter().enumerate() {
            if pusher.pushes(dir, rect) {
                add(knight);
            }
        }
    }

    fn is_over_budget(&self) -> bool {
        self.budget == 0
    }
}
