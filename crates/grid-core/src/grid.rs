//! A dense rectangular grid.

use std::ops::{Index, IndexMut};

use crate::{Pos, Rect};

/// A grid of at least one cell, stored row by row.
///
/// Indexing panics off the grid, and never wraps into the next row; [`Grid::get`] does not panic.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    rows: usize,
    cols: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid of `cols` columns that holds `cells` in reading order.
    ///
    /// # Panics
    ///
    /// If `cells` is not one or more whole rows.
    pub fn from_cells(cols: usize, cells: Vec<T>) -> Self {
        assert!(!cells.is_empty() && cells.len().is_multiple_of(cols), "cells must fill rows");
        Self { rows: cells.len() / cols, cols, cells }
    }

    /// A grid whose cells are computed in reading order.
    ///
    /// # Panics
    ///
    /// If `rows` or `cols` is 0.
    pub fn from_fn(rows: usize, cols: usize, cell: impl FnMut(Pos) -> T) -> Self {
        let bounds = Rect::new(Pos::default(), rows as i32, cols as i32);
        Self::from_cells(cols, bounds.cells().map(cell).collect())
    }

    /// The number of rows.
    pub const fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub const fn cols(&self) -> usize {
        self.cols
    }

    /// The rectangle of all cells.
    pub const fn bounds(&self) -> Rect {
        Rect::new(Pos::new(0, 0), self.rows as i32, self.cols as i32)
    }

    /// The cell at `pos`, or `None` off the grid.
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.offset(pos).map(|offset| &self.cells[offset])
    }

    /// All cells in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The rows from the top.
    pub fn lines(&self) -> impl ExactSizeIterator<Item = &[T]> + DoubleEndedIterator {
        self.cells.chunks_exact(self.cols)
    }

    /// The positions whose cell is `wanted`, in reading order.
    pub fn positions(&self, mut wanted: impl FnMut(&T) -> bool) -> impl Iterator<Item = Pos> {
        let found = self.cells.iter().enumerate().filter(move |(_, cell)| wanted(cell));
        found.map(|(at, _)| Pos::new((at / self.cols) as i32, (at % self.cols) as i32))
    }

    /// A grid of the same shape with `convert` applied to each cell.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid::from_cells(self.cols, self.cells.iter().map(convert).collect())
    }

    fn offset(&self, pos: Pos) -> Option<usize> {
        // The cast makes a negative coordinate huge, so one comparison checks both ends.
        let (row, col) = (pos.row as usize, pos.col as usize);
        (row < self.rows && col < self.cols).then(|| row * self.cols + col)
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        self.get(pos).expect("position must be on the grid")
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let offset = self.offset(pos).expect("position must be on the grid");
        &mut self.cells[offset]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_off_one_side_do_not_wrap() {
        let grid = Grid::from_cells(2, vec![1, 2, 3, 4]);
        assert_eq!(grid.get(Pos::new(1, 0)), Some(&3));
        for outside in [Pos::new(0, 2), Pos::new(1, -1), Pos::new(-1, 0), Pos::new(2, 0)] {
            assert_eq!(grid.get(outside), None);
        }
    }
}
