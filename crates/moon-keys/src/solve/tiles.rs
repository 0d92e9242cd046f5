//! The maze, cut into tiles.

use std::cell::Cell;

use grid_core::Grid;
use itertools::izip;

use super::bitboard::{Bitboard, SIDE, insert_all};
use super::budget::{Budget, Result};
use super::marks::{EXIT, LETTERS, MARKS, Mark, Marks, START, ones};
use crate::Instance;

/// The maze as bitmaps, for the common kinds of cell, and lists of bitboards, for the rest.
///
/// A bitmap has a row of solid tiles above and below, and one solid tile after each row, so every
/// tile of the maze has four neighbours and no move wraps around.
pub(super) struct Tiles<'a> {
    grid: &'a Grid<u8>,
    /// The tiles in a row of a bitmap.
    pub(super) stride: usize,
    /// The bitmap of all that is neither wall nor door.
    pub(super) floor: Vec<u64>,
    /// The bitmap of the start, the exits and the keys that have a door.
    pub(super) marked: Vec<u64>,
    /// Where each mark is, with at most one bitboard a tile.
    pub(super) places: [Vec<Bitboard>; MARKS],
    /// The same for each letter's doors.
    pub(super) doors: [Vec<Bitboard>; LETTERS],
    /// The work of all stages so far, in *steps*: the time that it takes to move one bitboard once.
    steps: Cell<usize>,
}

impl<'a> Tiles<'a> {
    pub(super) fn new(maze: &'a Instance, budget: &mut Budget) -> Result<Self> {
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
            steps: Cell::new(0),
        };

        for (row, band) in grid.cells().chunks(SIDE * grid.cols()).enumerate() {
            for col in 0..stride - 1 {
                let block = Block::cut(band, grid.cols(), col * SIDE);
                tiles.enter((row + 1) * stride + col, &block, budget)?;
            }
        }

        debug_assert_eq!(tiles.places[START].len(), 1, "a valid maze has one start");
        for mark in tiles.keys().with(EXIT).with(START).iter() {
            insert_all(&mut tiles.marked, &tiles.places[mark]);
        }
        Ok(tiles)
    }

    /// The tiles in a bitmap.
    pub(super) const fn len(&self) -> usize {
        self.floor.len()
    }

    pub(super) fn steps(&self) -> usize {
        self.steps.get()
    }

    pub(super) fn count_steps(&self, steps: usize) {
        self.steps.set(self.steps.get().saturating_add(steps));
    }

    pub(super) fn start(&self) -> Bitboard {
        self.places[START][0]
    }

    /// The letters that appear both as a key and as a door. Other keys are as good as floor, and
    /// other doors as walls.
    pub(super) fn keys(&self) -> Marks {
        (0..LETTERS)
            .filter(|&key| !self.places[key].is_empty() && !self.doors[key].is_empty())
            .collect()
    }

    /// Overwrites `bitmap` with the cells that the holder of `keys` may enter.
    pub(super) fn open(&self, keys: Marks, bitmap: &mut [u64]) {
        bitmap.copy_from_slice(&self.floor);
        for key in keys.iter() {
            insert_all(bitmap, &self.doors[key]);
        }
    }

    /// Each marked cell of `board`, as a bitboard of its own.
    pub(super) fn marks_in(&self, board: Bitboard) -> impl Iterator<Item = (Mark, Bitboard)> {
        ones(board.within(&self.marked).cells).map(move |bit| {
            (mark(self.byte(board.tile, bit)), Bitboard { cells: 1 << bit, ..board })
        })
    }

    /// The input's character for one bit of a tile.
    fn byte(&self, tile: usize, bit: usize) -> u8 {
        let row = (tile / self.stride - 1) * SIDE + bit % SIDE;
        let col = tile % self.stride * SIDE + bit / SIDE;
        self.grid.cells()[row * self.grid.cols() + col]
    }

    /// Enters one tile's characters, with one pass over them for each kind that is there.
    fn enter(&mut self, tile: usize, block: &Block, budget: &mut Budget) -> Result<()> {
        self.floor[tile] = block.select(|byte| (byte != b'#') & !byte.is_ascii_uppercase());
        // Every character but `#` and `.` sorts after `.`.
        let mut unfiled = block.select(|byte| byte > b'.');
        while unfiled != 0 {
            let bit = unfiled.trailing_zeros() as usize;
            let kind = block.0[bit % SIDE * SIDE + bit / SIDE];
            let cells = block.select(|byte| byte == kind);
            let list = match kind {
                b'A'..=b'Z' => &mut self.doors[usize::from(kind - b'A')],
                _ => &mut self.places[mark(kind)],
            };
            budget.push(list, Bitboard { tile, cells })?;
            unfiled ^= cells;
        }
        Ok(())
    }
}

/// The mark for the character of the start, an exit or a key.
fn mark(byte: u8) -> Mark {
    match byte {
        b'0' => START,
        b'1' => EXIT,
        key => usize::from(key - b'a'),
    }
}

/// The characters of one tile, row by row.
struct Block([u8; SIDE * SIDE]);

impl Block {
    /// The tile at column `left` of up to eight rows. Past the maze's edge it is wall.
    fn cut(band: &[u8], width: usize, left: usize) -> Self {
        let mut block = [b'#'; _];
        for (row, line) in izip!(block.as_chunks_mut::<SIDE>().0, band.chunks(width)) {
            match line[left..].first_chunk() {
                Some(whole) => *row = *whole,
                None => row[..width - left].copy_from_slice(&line[left..]),
            }
        }
        Self(block)
    }

    /// The `wanted` cells. They are tested in vector lanes, and since a column of the result is a
    /// byte, a row's eight flags fall into place with one shift.
    fn select(&self, wanted: impl Fn(u8) -> bool) -> u64 {
        let flags = self.0.map(|byte| u8::from(wanted(byte)));
        let rows = flags.as_chunks().0.iter().map(|&row| u64::from_le_bytes(row));
        rows.enumerate().fold(0, |cells, (row, flags)| cells | (flags << row))
    }
}
