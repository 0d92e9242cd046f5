//! Whose corner is this?

/// For each standing knight's top-left cell, that knight.
///
/// Two knights' corners are at least the smallest knight's size apart, so one slot serves a whole
/// block of that size, and a board of giants needs few. Other slots hold stale values, so nothing
/// is ever cleared.
pub(super) struct Owners {
    /// The logarithm of a block's side.
    shift: u32,
    blocks_per_side: usize,
    knights: Vec<u32>,
}

impl Owners {
    /// For knights with no edge shorter than `shortest_edge`.
    pub(super) fn new(side: usize, shortest_edge: usize) -> Self {
        let shift = shortest_edge.ilog2();
        let blocks_per_side = side.div_ceil(1 << shift);
        Self { shift, blocks_per_side, knights: vec![0; blocks_per_side.pow(2)] }
    }

    /// The knights of one push end up apart, so they may claim their corners in any order.
    #[inline(always)]
    pub(super) fn claim(&mut self, corner: [usize; 2], knight: usize) {
        let slot = self.slot(corner);
        self.knights[slot] = knight as u32;
    }

    /// The knight at `corner`, where there must be one.
    #[inline(always)]
    pub(super) fn get(&self, corner: [usize; 2]) -> usize {
        self.knights[self.slot(corner)] as usize
    }

    #[inline(always)]
    fn slot(&self, [row, col]: [usize; 2]) -> usize {
        (row >> self.shift) * self.blocks_per_side + (col >> self.shift)
    }
}
