//! Cells and the four directions between them.

use std::fmt;

/// A cell's position, counted from 0 at the top left. Positions sort in reading order.
///
/// Coordinates are signed, so a step off the board is an ordinary position that no grid contains.
/// `Display` counts from 1, as the puzzle statements do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// The row, which increases downwards.
    pub row: i32,
    /// The column, which increases to the right.
    pub col: i32,
}

impl Pos {
    /// The cell at `row` and `col`, counted from 0.
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    /// The cell that an input calls `row` and `col`, counted from 1.
    pub const fn from_one_based(row: u32, col: u32) -> Self {
        Self::new(row as i32 - 1, col as i32 - 1)
    }

    /// The row and column as an input writes them.
    pub const fn one_based(self) -> [i32; 2] {
        [self.row + 1, self.col + 1]
    }

    /// The neighbour towards `dir`.
    #[must_use]
    pub const fn step(self, dir: Dir) -> Self {
        match dir {
            Dir::Up => Self::new(self.row - 1, self.col),
            Dir::Right => Self::new(self.row, self.col + 1),
            Dir::Down => Self::new(self.row + 1, self.col),
            Dir::Left => Self::new(self.row, self.col - 1),
        }
    }

    /// The direction of `other`, if it is a neighbour.
    pub fn dir_to(self, other: Self) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&dir| self.step(dir) == other)
    }

    /// The Manhattan distance to `other`.
    pub const fn distance(self, other: Self) -> u32 {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [row, col] = self.one_based();
        write!(f, "({row}, {col})")
    }
}

/// A direction on the grid. `dir as usize` is its index in [`Dir::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Dir {
    /// Towards the first row.
    Up,
    /// Towards the last column.
    Right,
    /// Towards the last row.
    Down,
    /// Towards the first column.
    Left,
}

impl Dir {
    /// All four, clockwise from up.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The direction that undoes this one.
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// Whether this is up or down.
    pub const fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }
}

impl fmt::Display for Dir {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["up", "right", "down", "left"][*self as usize])
    }
}
