//! The maze, cut into tiles.

use grid_core::Grid;
use itertools::izip;

use super::budget::Budget;
use super::marks::{EXIT, LETTERS, MARKS, Mark, Marks, START, ones};
use super::patch::{Patch, SIDE, paint};
use crate::{Instance, OverBudget};

/// The maze as planes and patches.
///
/// A plane has a row of solid tiles above and below, and one solid tile after each row, so every
/// tile of the maze has four neighbours and no move wraps around.
pub(super) struct Tiles<'a> {
    grid: &'a Grid<u8>,
    /// The tiles in a row of a plane.
    pub(super) stride: usize,
    /// The plane of all that is neither wall nor door.
    pub(super) floor: Vec<u64>,
    /// The plane of the start, the exits and the keys that have a door.
    pub(super) marked: Vec<u64>,
    /// Where each mark is, with at most one patch a tile.
    pub(super) places: [Vec<Patch>; MARKS],
    /// The same for each letter's doors.
    pub(super) doors: [Vec<Patch>; LETTERS],
}

impl<'a> Tiles<'a> {
    pub(super) fn new(maze: &'a Instance, budget: &mut Budget) -> Result<Self, OverBudget> {
        let grid = &maze.grid;
        let stride = grid.cols().div_ceil(SIDE) + 1;
        let len = (grid.rows().div_ceil(SIDE) + 2) * stride;
        let mut tiles = Self {
            grid,
            stride,
            floor: budget.filled(0, len)?,
            marked: budget.filled(0, len)?,
            places: Default::default(),
            doors: Default::default(),
        };

        let mut columns = budget.filled(0, stride * SIDE)?;
        for (band, first) in izip!(grid.cells().chunks(SIDE * grid.cols()), 1..) {
            let row = first * stride..(first + 1) * stride;
            let is_floor = |byte: u8| (byte != b'#') & !byte.is_ascii_uppercase();
            let floor = select(band, grid.cols(), &mut columns, is_floor);
            for (tile, cells) in izip!(row.clone(), floor) {
                tiles.floor[tile] = cells;
            }
            let exits = select(band, grid.cols(), &mut columns, |byte| byte == b'1');
            for (tile, cells) in izip!(row.clone(), exits).filter(|&(_, cells)| cells != 0) {
                budget.push(&mut tiles.places[EXIT], Patch { tile, cells })?;
            }
            let letters = select(band, grid.cols(), &mut columns, |byte| byte >= b'A');
            for (tile, cells) in izip!(row, letters).filter(|&(_, cells)| cells != 0) {
                tiles.sort_letters(Patch { tile, cells }, budget)?;
            }
        }

        let (row, col) = (maze.start.row as usize, maze.start.col as usize);
        let tile = (row / SIDE + 1) * stride + col / SIDE;
        let cells = 1 << (col % SIDE * SIDE + row % SIDE);
        budget.push(&mut tiles.places[START], Patch { tile, cells })?;
        for mark in tiles.keys().with(EXIT).with(START).iter() {
            paint(&mut tiles.marked, &tiles.places[mark]);
        }
        Ok(tiles)
    }

    /// The tiles in a plane.
    pub(super) const fn len(&self) -> usize {
        self.floor.len()
    }

    /// The letters that appear both as a key and as a door. Other keys are as good as floor, and
    /// other doors as walls.
    pub(super) fn keys(&self) -> Marks {
        (0..LETTERS)
            .filter(|&key| !self.places[key].is_empty() && !self.doors[key].is_empty())
            .collect()
    }

    /// Overwrites `plane` with the cells that the holder of `keys` may enter.
    pub(super) fn open(&self, keys: Marks, plane: &mut [u64]) {
        plane.copy_from_slice(&self.floor);
        for key in keys.iter() {
            paint(plane, &self.doors[key]);
        }
    }

    /// Each marked cell of `patch`, as a patch of its own.
    pub(super) fn marks_in(&self, patch: Patch) -> impl Iterator<Item = (Mark, Patch)> {
        ones(patch.within(&self.marked).cells).map(move |bit| {
            let mark = match self.byte(patch.tile, bit) {
                b'0' => START,
                b'1' => EXIT,
                key => usize::from(key - b'a'),
            };
            (mark, Patch { cells: 1 << bit, ..patch })
        })
    }

    /// The input's character for one bit of a tile.
    fn byte(&self, tile: usize, bit: usize) -> u8 {
        let row = (tile / self.stride - 1) * SIDE + bit % SIDE;
        let col = tile % self.stride * SIDE + bit / SIDE;
        self.grid.cells()[row * self.grid.cols() + col]
    }

    /// Files a patch of keys and doors under their letters.
    fn sort_letters(&mut self, letters: Patch, budget: &mut Budget) -> Result<(), OverBudget> {
        // Both cases of the alphabet fit in the 64 characters from `A`.
        let (mut cells, mut present) = ([0; 64], 0);
        for bit in ones(letters.cells) {
            let letter = usize::from(self.byte(letters.tile, bit) - b'A') % 64;
            cells[letter] |= 1 << bit;
            present |= 1 << letter;
        }
        ones(present).try_for_each(|letter| {
            let list = match letter.checked_sub(usize::from(b'a' - b'A')) {
                Some(key) => &mut self.places[key],
                None => &mut self.doors[letter],
            };
            budget.push(list, Patch { cells: cells[letter], ..letters })
        })
    }
}

/// The `wanted` cells of each tile in a band of up to eight rows. A tile's column is a byte, so
/// the inner loop runs in vector lanes.
fn select(
    band: &[u8],
    width: usize,
    columns: &mut [u8],
    wanted: impl Fn(u8) -> bool,
) -> impl Iterator<Item = u64> {
    columns.fill(0);
    for (row, line) in band.chunks(width).enumerate() {
        let bit = 1 << row;
        for (column, &byte) in izip!(&mut *columns, line) {
            *column |= if wanted(byte) { bit } else { 0 };
        }
    }
    columns.as_chunks().0.iter().copied().map(u64::from_le_bytes)
}
