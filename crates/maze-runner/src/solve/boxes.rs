//! Sixteen bounding boxes, tested against one rectangle at once.

use grid_core::Rect;

use super::lanes::{Lanes, splat};

/// One box in each lane, with inclusive bounds. An empty box has its top below its bottom.
#[derive(Clone, Copy)]
pub(super) struct Boxes {
    tops: Lanes,
    bottoms: Lanes,
    lefts: Lanes,
    rights: Lanes,
}

impl Boxes {
    pub(super) const EMPTY: Self =
        Self { tops: Lanes::MAX, bottoms: Lanes::MIN, lefts: Lanes::MAX, rights: Lanes::MIN };

    /// Boxes of one cell each.
    pub(super) fn cells(rows: Lanes, cols: Lanes) -> Self {
        Self { tops: rows, bottoms: rows, lefts: cols, rights: cols }
    }

    pub(super) fn set(&mut self, lane: usize, rect: Rect) {
        self.tops.as_mut_array()[lane] = rect.corner.row as i16;
        self.bottoms.as_mut_array()[lane] = rect.last().row as i16;
        self.lefts.as_mut_array()[lane] = rect.corner.col as i16;
        self.rights.as_mut_array()[lane] = rect.last().col as i16;
    }

    /// Selects the boxes that share a cell with `rect`.
    pub(super) fn overlapping(&self, rect: Rect) -> Lanes {
        !(self.above_or_below(rect) | self.left_or_right(rect))
    }

    /// Selects the boxes that share a row or a column with `rect`.
    pub(super) fn in_line_with(&self, rect: Rect) -> Lanes {
        !(self.above_or_below(rect) & self.left_or_right(rect))
    }

    fn above_or_below(&self, rect: Rect) -> Lanes {
        self.bottoms.simd_lt(splat(rect.corner.row)) | self.tops.simd_gt(splat(rect.last().row))
    }

    fn left_or_right(&self, rect: Rect) -> Lanes {
        self.rights.simd_lt(splat(rect.corner.col)) | self.lefts.simd_gt(splat(rect.last().col))
    }
}
