//! A knight's rectangle, indexed by direction so that one piece of code serves all four.

use std::ops::Range;

use grid_core::{Dir, Rect};

use crate::input::MAX_SIDE;

const _: () =
    assert!(MAX_SIDE < u16::MAX as u64, "a line must fit 16 bits, and not reach `FALLEN`");

/// A [`Rect`] in one `u64`: its top row, right column, bottom row and left column, in 16 bits each.
/// That is the order of [`Dir::ALL`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct PackedRect(u64);

impl From<Rect> for PackedRect {
    fn from(rect: Rect) -> Self {
        let (first, last) = (rect.corner, rect.last());
        let edges = [first.row, last.col, last.row, first.col];
        Self(edges.iter().rev().fold(0, |packed, &line| packed << 16 | line as u64))
    }
}

impl PackedRect {
    /// Where a fallen knight is put: far off the board, so no push reaches it and its orders are
    /// blocked.
    pub(super) const FALLEN: Self = Self(u64::MAX);

    /// The line of the edge that faces `dir`: a row if `dir` is vertical, and otherwise a column.
    pub(super) fn edge(self, dir: Dir) -> usize {
        usize::from((self.0 >> (16 * dir as u32)) as u16)
    }

    /// The cells that the edge facing `dir` covers on its line.
    pub(super) fn span(self, dir: Dir) -> Range<usize> {
        if dir.is_vertical() {
            self.edge(Dir::Left)..self.edge(Dir::Right) + 1
        } else {
            self.edge(Dir::Up)..self.edge(Dir::Down) + 1
        }
    }

    /// The row or column that a step would newly cover. Above or left of the board, it wraps to a
    /// huge number.
    pub(super) fn front(self, dir: Dir) -> usize {
        self.edge(dir).wrapping_add_signed(offset(dir) as isize)
    }

    /// Whether a step towards `dir` would overlap `other`. The two must not overlap now.
    pub(super) fn pushes(self, dir: Dir, other: Self) -> bool {
        let (ours, theirs) = (self.span(dir), other.span(dir));
        other.edge(dir.opposite()) == self.front(dir)
            && ours.start < theirs.end
            && theirs.start < ours.end
    }

    /// The rectangle one cell towards `dir`. It must stay on the board, or the addition would carry
    /// from one 16-bit field into the next.
    pub(super) fn step(self, dir: Dir) -> Self {
        let both_edges = 1 << (16 * dir as u32) | 1 << (16 * dir.opposite() as u32);
        Self(self.0.wrapping_add_signed(offset(dir) * both_edges))
    }
}

fn offset(dir: Dir) -> i64 {
    if matches!(dir, Dir::Down | Dir::Right) { 1 } else { -1 }
}
