//! Rectangles of cells.

use crate::{Dir, Pos};

/// A rectangle of cells, which may lie partly off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The top-left cell.
    pub corner: Pos,
    /// The number of rows.
    pub height: i32,
    /// The number of columns.
    pub width: i32,
}

impl Rect {
    /// The rectangle whose top-left cell is `corner`.
    pub const fn new(corner: Pos, height: i32, width: i32) -> Self {
        Self { corner, height, width }
    }

    /// The square whose top-left cell is `corner`.
    pub const fn square(corner: Pos, side: i32) -> Self {
        Self::new(corner, side, side)
    }

    /// The bottom-right cell.
    pub const fn last(self) -> Pos {
        Pos::new(self.corner.row + self.height - 1, self.corner.col + self.width - 1)
    }

    /// The same shape, one cell towards `dir`.
    #[must_use]
    pub const fn step(self, dir: Dir) -> Self {
        Self { corner: self.corner.step(dir), ..self }
    }

    /// The outermost row or column on the `dir` side.
    #[must_use]
    pub const fn edge(self, dir: Dir) -> Self {
        let Self { corner, height, width } = self;
        match dir {
            Dir::Up => Self::new(corner, 1, width),
            Dir::Right => Self::new(Pos::new(corner.row, self.last().col), height, 1),
            Dir::Down => Self::new(Pos::new(self.last().row, corner.col), 1, width),
            Dir::Left => Self::new(corner, height, 1),
        }
    }

    /// Whether `pos` is one of the cells.
    pub const fn contains(self, pos: Pos) -> bool {
        self.encloses(Self::square(pos, 1))
    }

    /// Whether all of `other` lies inside.
    pub const fn encloses(self, other: Self) -> bool {
        self.corner.row <= other.corner.row
            && self.corner.col <= other.corner.col
            && other.last().row <= self.last().row
            && other.last().col <= self.last().col
    }

    /// Whether the two share a cell.
    pub const fn overlaps(self, other: Self) -> bool {
        self.corner.row <= other.last().row
            && self.corner.col <= other.last().col
            && other.corner.row <= self.last().row
            && other.corner.col <= self.last().col
    }

    /// The cells in reading order.
    pub fn cells(self) -> impl Iterator<Item = Pos> + Clone {
        let (first, last) = (self.corner, self.last());
        (first.row..=last.row)
            .flat_map(move |row| (first.col..=last.col).map(move |col| Pos::new(row, col)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn overlap_and_enclosure_agree_with_the_cells() {
        let fixed = Rect::new(Pos::new(0, 0), 2, 3);
        for corner in Rect::square(Pos::new(-3, -3), 8).cells() {
            let other = Rect::new(corner, 2, 2);
            let shared = other.cells().filter(|pos| fixed.cells().any(|own| own == *pos)).count();
            assert_eq!(fixed.overlaps(other), shared > 0, "{other:?}");
            assert_eq!(fixed.encloses(other), shared == 4, "{other:?}");
        }
    }

    #[test]
    fn the_leading_edge_is_what_a_step_newly_covers() {
        let before = Rect::new(Pos::new(1, 2), 2, 3);
        for dir in Dir::ALL {
            let after = before.step(dir);
            assert!(after.edge(dir).cells().eq(after.cells().filter(|&pos| !before.contains(pos))));
        }
    }
}
