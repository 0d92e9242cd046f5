//! The square that turns.

use grid_core::{Pos, Rect};

/// A square of the maze. The derived order is the puzzle's: smallest, then topmost, then leftmost.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Square {
    /// The side's length minus 1: the distance from the first row to the last.
    pub(super) span: i32,
    pub(super) top: i32,
    pub(super) left: i32,
}

impl Square {
    /// The square as a rectangle, grown by `margin` cells on every side.
    pub(super) fn grown(self, margin: i32) -> Rect {
        Rect::square(Pos::new(self.top - margin, self.left - margin), self.span + 1 + 2 * margin)
    }

    /// Where a clockwise turn takes `pos`.
    pub(super) fn turned(self, pos: Pos) -> Pos {
        Pos::new(self.top + (pos.col - self.left), self.left + self.span - (pos.row - self.top))
    }
}
