//! Bounding boxes, alone and sixteen at a time.

use grid_core::Pos;

use super::lanes::{Lanes, splat};

/// A box of cells, with all four limits included. It is empty if `top` is below `bottom`.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub(super) top: i32,
    pub(super) bottom: i32,
    pub(super) left: i32,
    pub(super) right: i32,
}

impl Bounds {
    /// The smallest box that holds both cells.
    pub(super) fn spanning(a: Pos, b: Pos) -> Self {
        let (top, bottom) = (a.row.min(b.row), a.row.max(b.row));
        Self { top, bottom, left: a.col.min(b.col), right: a.col.max(b.col) }
    }

    /// This box with `margin` more cells on every side.
    pub(super) fn grown(self, margin: i32) -> Self {
        let Self { top, bottom, left, right } = self;
        Self {
            top: top - margin,
            bottom: bottom + margin,
            left: left - margin,
            right: right + margin,
        }
    }
}

/// One box in each lane.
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

    pub(super) fn set(&mut self, lane: usize, bounds: Bounds) {
        self.tops.as_mut_array()[lane] = bounds.top as i16;
        self.bottoms.as_mut_array()[lane] = bounds.bottom as i16;
        self.lefts.as_mut_array()[lane] = bounds.left as i16;
        self.rights.as_mut_array()[lane] = bounds.right as i16;
    }

    /// Selects the boxes that share a cell with `bounds`.
    pub(super) fn overlapping(&self, bounds: Bounds) -> Lanes {
        !(self.above_or_below(bounds) | self.left_or_right(bounds))
    }

    /// Selects the boxes that share a row or a column with `bounds`.
    pub(super) fn in_line_with(&self, bounds: Bounds) -> Lanes {
        !(self.above_or_below(bounds) & self.left_or_right(bounds))
    }

    fn above_or_below(&self, bounds: Bounds) -> Lanes {
        self.bottoms.simd_lt(splat(bounds.top)) | self.tops.simd_gt(splat(bounds.bottom))
    }

    fn left_or_right(&self, bounds: Bounds) -> Lanes {
        self.rights.simd_lt(splat(bounds.left)) | self.lefts.simd_gt(splat(bounds.right))
    }
}
