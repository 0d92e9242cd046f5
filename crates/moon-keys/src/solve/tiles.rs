//! A rectangle of the maze, cut into tiles.

use std::cell::Cell;

use grid_core::{Grid, Rect};
use itertools::izip;

use super::bitboard::{Bitboard, SIDE, insert_all};
use super::budget::{Budget, Result};
use super::marks::{EXIT, LETTERS, MARKS, Mark, Marks, START, set_bits};
use crate::Instance;
use crate::input::MAX_CELLS;

const _: () = assert!(MAX_CELLS <= u32::MAX as u64, "a tile's or a cell's index must fit a `u32`");

/// The maze as bitmaps, for the common kinds of cell, and lists of bitboards, for the rest.
///
/// A bitmap has a row of solid tiles above and below, and one solid tile after each row, so every
/// tile of the maze has four neighbours and no move wraps around.
pub(super) struct Tiles<'a> {
    grid: &'a Grid<u8>,
    /// The part of `grid` that the tiles cover. Everything outside it counts as wall.
    area: Rect,
    /// The number of tiles in a row of a bitmap.
    pub(super) stride: usize,
    /// The bitmap of all that is neither wall nor door.
    pub(super) floor: Vec<u64>,
    /// The bitmap of the start, the exits and the keys that have a door.
    pub(super) marked: Vec<u64>,
    /// Where each mark is, with at most one bitboard a tile.
    pub(super) places: [Vec<Bitboard>; MARKS],
    /// Where the doors of each letter are. It is empty for a letter that has no key.
    pub(super) doors: [Vec<Bitboard>; LETTERS],
    /// The work of all stages so far, in *steps*. A step is the time to move one bitboard once.
    steps: Cell<usize>,
}

impl<'a> Tiles<'a> {
    /// The tiles of `area`, which holds the start.
    pub(super) fn new(maze: &'a Instance, area: Rect, budget: &mut Budget) -> Result<Self> {
        let stride = (area.width as usize).div_ceil(SIDE) + 1;
        let rows = (area.height as usize).div_ceil(SIDE);
        let mut tiles = Self {
            grid: &maze.grid,
            area,
            stride,
            floor: budget.filled(0, (rows + 2) * stride)?,
            marked: budget.filled(0, (rows + 2) * stride)?,
            places: Default::default(),
            doors: Default::default(),
            steps: Cell::new(0),
        };

        // A door with no key is a wall, so the doors are listed only once the keys are known.
        let mut with_doors = Vec::new();
        for tile in (1..=rows).flat_map(|row| row * stride..(row + 1) * stride - 1) {
            let block = tiles.cut(tile);
            let doors = block.select(|byte| byte.is_ascii_uppercase());
            if doors != 0 {
                budget.push(&mut with_doors, tile as u32)?;
            }
            tiles.floor[tile] = block.select(|byte| byte != b'#') & !doors;
            // Every character but `#` and `.` sorts after `.`.
            let mut unlisted = block.select(|byte| byte > b'.') & !doors;
            while let Some((kind, cells)) = block.first_kind(unlisted) {
                budget.push(&mut tiles.places[mark(kind)], Bitboard { tile, cells })?;
                unlisted &= !cells;
            }
        }
        tiles.list_doors(&with_doors, budget)?;

        debug_assert_eq!(tiles.places[START].len(), 1, "a valid maze has one start");
        for mark in tiles.keys().with(EXIT).with(START).iter() {
            insert_all(&mut tiles.marked, &tiles.places[mark]);
        }
        Ok(tiles)
    }

    /// Adds the doors in `tiles` to `self.doors`, with one pass over each tile for each kind of
    /// key.
    fn list_doors(&mut self, tiles: &[u32], budget: &mut Budget) -> Result<()> {
        let keys: Marks = (0..LETTERS).filter(|&key| !self.places[key].is_empty()).collect();
        if keys.is_empty() {
            return Ok(());
        }
        for tile in tiles.iter().map(|&tile| tile as usize) {
            let block = self.cut(tile);
            for key in keys.iter() {
                let cells = block.select(|byte| byte == b'A' + key as u8);
                if cells != 0 {
                    budget.push(&mut self.doors[key], Bitboard { tile, cells })?;
                }
            }
        }
        Ok(())
    }

    /// The number of tiles in a bitmap.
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
        set_bits(board.within(&self.marked).cells).map(move |bit| {
            (mark(self.byte(board.tile, bit)), Bitboard { cells: 1 << bit, ..board })
        })
    }

    /// The input's character for one bit of a tile.
    fn byte(&self, tile: usize, bit: usize) -> u8 {
        let [top, left] = self.corner(tile);
        self.grid.cells()[(top + bit % SIDE) * self.grid.cols() + left + bit / SIDE]
    }

    /// The row and the column in the maze of a tile's first cell.
    pub(super) fn corner(&self, tile: usize) -> [usize; 2] {
        let (row, col) = (tile / self.stride - 1, tile % self.stride);
        [self.area.corner.row as usize + row * SIDE, self.area.corner.col as usize + col * SIDE]
    }

    /// The characters of `tile`. Past the edge of the area they are wall.
    fn cut(&self, tile: usize) -> Block {
        let ([top, left], last) = (self.corner(tile), self.area.last());
        let mut block = [b'#'; _];
        for (row, line) in izip!(block.as_chunks_mut::<SIDE>().0, top..=last.row as usize) {
            let line = &self.grid.cells()[line * self.grid.cols()..][left..=last.col as usize];
            match line.first_chunk() {
                Some(whole) => *row = *whole,
                None => row[..line.len()].copy_from_slice(line),
            }
        }
        Block(block)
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
    /// The character of the first of `cells`, and all the tile's cells that have that character.
    fn first_kind(&self, cells: u64) -> Option<(u8, u64)> {
        let bit = set_bits(cells).next()?;
        let kind = self.0[bit % SIDE * SIDE + bit / SIDE];
        Some((kind, self.select(|byte| byte == kind)))
    }

    /// The cells whose character is `wanted`, as a bitboard. All 64 are tested with SIMD. Each
    /// column of a bitboard is a byte, so one shift puts a row's eight flags in place.
    fn select(&self, wanted: impl Fn(u8) -> bool) -> u64 {
        let flags = self.0.map(|byte| u8::from(wanted(byte)));
        let rows = flags.as_chunks().0.iter().map(|&row| u64::from_le_bytes(row));
        rows.enumerate().fold(0, |cells, (row, flags)| cells | (flags << row))
    }
}
