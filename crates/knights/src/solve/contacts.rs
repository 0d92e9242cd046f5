//! The two ways to find whom a knight pushes: their interface, and the linear scan.

use grid_core::Dir;

use super::packed_rect::PackedRect;

/// Searching and updating the index for one move costs about as much as scanning so many knights.
const MOVE_COST: usize = 16;
/// Adding one knight to a new index costs about as much as scanning so many knights.
const BUILD_COST: usize = 48;

pub(super) trait Contacts {
    /// Calls `add` with each knight that `pusher` would overlap after a step that nothing stops.
    fn find(&mut self, rects: &[PackedRect], pusher: usize, dir: Dir, add: impl FnMut(usize));

    fn insert(&mut self, _knight: usize, _rect: PackedRect) {}

    fn remove(&mut self, _rect: PackedRect) {}

    /// Whether the duel should go on with an index instead.
    fn is_over_budget(&self) -> bool {
        false
    }
}

/// Looks at every knight, and so has nothing to build or to update.
pub(super) struct Scan {
    /// How many more scans it takes to lose as much time as building the index would take.
    budget: usize,
}

impl Scan {
    /// Nearly every order takes a scan, so more `orders` than the budget get no budget at all.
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
