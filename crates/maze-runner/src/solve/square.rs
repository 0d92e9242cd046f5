//! The square that turns.

use grid_core::Pos;

use super::bounds::Bounds;

/// A square of the maze. The derived order is the puzzle's: smallest, then topmost, then leftmost.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Square {
    /// The side less one.
    pub(super) span: i32,
    pub(super) top: i32,
    pub(super) left: i32,
}

impl Square {
    pub(super) fn bounds(self) -> Bounds {
        let Self { span, top, left } = self;
        Bounds { top, bottom: top + span, left, right: left + span }
    }

    /// Where a clockwise turn takes `pos`.
    pub(super) fn turned(self, pos: Pos) -> Pos {
        Pos::new(self.top + (pos.col - self.left), self.left + self.span - (pos.row - self.top))
    }
}
