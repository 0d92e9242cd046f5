//! A knight's rectangle, indexed by axis so that one piece of code serves all four directions.

use std::ops::Range;

use grid_core::{Dir, Rect};

/// Which coordinate is meant: of a cell, or of the lines that a move crosses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Axis {
    Row,
    Col,
}

impl Axis {
    pub(super) fn other(self) -> Self {
        match self {
            Self::Row => Self::Col,
            Self::Col => Self::Row,
        }
    }
}

/// A direction, as the coordinate that it changes and the way that it does.
#[derive(Clone, Copy)]
pub(super) struct Heading {
    pub(super) axis: Axis,
    /// Down or right.
    pub(super) is_rising: bool,
}

impl From<Dir> for Heading {
    fn from(dir: Dir) -> Self {
        let axis = if dir.is_vertical() { Axis::Row } else { Axis::Col };
        Self { axis, is_rising: matches!(dir, Dir::Down | Dir::Right) }
    }
}

/// A stretch of one row or one column.
#[derive(Clone)]
pub(super) struct Segment {
    pub(super) axis: Axis,
    pub(super) line: usize,
    pub(super) cells: Range<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct Area {
    /// The top row and the left column.
    pub(super) corner: [u16; 2],
    size: [u16; 2],
}

impl From<Rect> for Area {
    fn from(Rect { corner, height, width }: Rect) -> Self {
        Self { corner: [corner.row as u16, corner.col as u16], size: [height as u16, width as u16] }
    }
}

impl Area {
    /// The rows or the columns that it covers.
    pub(super) fn lines(&self, axis: Axis) -> Range<usize> {
        let first = usize::from(self.corner[axis as usize]);
        first..first + usize::from(self.size[axis as usize])
    }

    /// The cells of `line` that are level with this area.
    pub(super) fn segment(&self, axis: Axis, line: usize) -> Segment {
        Segment { axis, line, cells: self.lines(axis.other()) }
    }

    /// The cells that a move would newly cover. Off the board, the line is the side or more.
    pub(super) fn front(&self, Heading { axis, is_rising }: Heading) -> Segment {
        let lines = self.lines(axis);
        self.segment(axis, if is_rising { lines.end } else { lines.start.wrapping_sub(1) })
    }

    /// The cells that a move would free.
    pub(super) fn back(&self, Heading { axis, is_rising }: Heading) -> Segment {
        let lines = self.lines(axis);
        self.segment(axis, if is_rising { lines.start } else { lines.end - 1 })
    }

    pub(super) fn advance(&mut self, Heading { axis, is_rising }: Heading) {
        let first = &mut self.corner[axis as usize];
        *first = if is_rising { *first + 1 } else { *first - 1 };
    }
}
