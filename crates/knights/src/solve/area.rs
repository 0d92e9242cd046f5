//! A knight's rectangle, indexed by axis so that one piece of code serves all four directions.

use std::ops::Range;

use grid_core::{Dir, Rect};

/// A kind of line.
#[derive(Clone, Copy)]
pub(super) enum Axis {
    Row,
    Col,
}

impl Axis {
    /// The lines that a move towards `dir` crosses.
    pub(super) fn crossed_by(dir: Dir) -> Self {
        if dir.is_vertical() { Self::Row } else { Self::Col }
    }

    pub(super) fn other(self) -> Self {
        match self {
            Self::Row => Self::Col,
            Self::Col => Self::Row,
        }
    }
}

/// A [`Rect`] in half the bytes.
#[derive(Clone, Copy)]
pub(super) struct Area {
    /// The top row and the left column.
    corner: [u16; 2],
    size: [u16; 2],
}

impl From<Rect> for Area {
    fn from(Rect { corner, height, width }: Rect) -> Self {
        Self { corner: [corner.row as u16, corner.col as u16], size: [height as u16, width as u16] }
    }
}

impl Area {
    pub(super) fn corner(self) -> [usize; 2] {
        self.corner.map(usize::from)
    }

    pub(super) fn shorter_edge(self) -> usize {
        self.size[0].min(self.size[1]).into()
    }

    /// The rows or the columns that it covers.
    pub(super) fn lines(self, axis: Axis) -> Range<usize> {
        let first = usize::from(self.corner[axis as usize]);
        first..first + usize::from(self.size[axis as usize])
    }

    /// The cells that it covers on each of those lines.
    pub(super) fn breadth(self, axis: Axis) -> Range<usize> {
        self.lines(axis.other())
    }

    /// The line that a move would newly cover. Off the board, it is the side or more.
    pub(super) fn front(self, dir: Dir) -> usize {
        let lines = self.lines(Axis::crossed_by(dir));
        if is_rising(dir) { lines.end } else { lines.start.wrapping_sub(1) }
    }

    /// The line that a move would free.
    pub(super) fn back(self, dir: Dir) -> usize {
        let lines = self.lines(Axis::crossed_by(dir));
        if is_rising(dir) { lines.start } else { lines.end - 1 }
    }

    pub(super) fn step(mut self, dir: Dir) -> Self {
        let first = &mut self.corner[Axis::crossed_by(dir) as usize];
        *first = if is_rising(dir) { *first + 1 } else { *first - 1 };
        self
    }
}

fn is_rising(dir: Dir) -> bool {
    matches!(dir, Dir::Down | Dir::Right)
}
