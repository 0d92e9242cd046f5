//! Whose edge is this?

use super::area::{Area, Axis};

/// For each cell at which a standing knight's edge begins, that knight.
///
/// Other cells hold stale values, so nothing is ever cleared. Memory that no knight comes near is
/// never touched.
pub(super) struct Owners {
    side: usize,
    knights: Vec<u32>,
}

impl Owners {
    pub(super) fn new(side: usize) -> Self {
        Self { side, knights: vec![0; side * side] }
    }

    /// The knights of one push end up apart, so they may claim their cells in any order.
    #[inline(always)]
    pub(super) fn claim(&mut self, area: Area, knight: usize) {
        let (rows, cols) = (area.lines(Axis::Row), area.lines(Axis::Col));
        for (row, col) in
            [(rows.start, cols.start), (rows.start, cols.end - 1), (rows.end - 1, cols.start)]
        {
            self.knights[row * self.side + col] = knight as u32;
        }
    }

    /// The knight with an edge that begins at the cell `start` of `line`. There must be one.
    #[inline(always)]
    pub(super) fn get(&self, axis: Axis, line: usize, start: usize) -> usize {
        let (row, col) = match axis {
            Axis::Row => (line, start),
            Axis::Col => (start, line),
        };
        self.knights[row * self.side + col] as usize
    }
}
