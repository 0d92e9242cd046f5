//! The walls, and how to turn a square of them.

use grid_core::{Grid, Pos, Rect};

use super::bit_set::BitSet;
use super::square::Square;
use super::tile::{TILE, Tile};
use crate::input::SIDE;

pub(super) const MAX_SIDE: i32 = *SIDE.solver.end() as i32;

/// Wall strengths inside an empty margin one tile wide, so that no access needs a test for edges.
pub(super) struct Maze {
    /// Counting the margin. A narrow type lets the compiler prove that offsets cannot overflow.
    tiles_per_side: u16,
    /// Each byte holds a cell of an even row in its low half, and the cell below in its high half.
    bytes: Vec<u8>,
    /// The tiles, in reading order, that are not known to be empty.
    may_hold_walls: BitSet,
    /// The tiles of the latest turn, with the top-left cells that they land on.
    lifted: Vec<(Pos, Tile)>,
}

impl Maze {
    pub(super) fn new(grid: &Grid<u8>) -> Self {
        // An odd count keeps the rows of a tile out of each other's cache sets.
        let tiles = (grid.rows().div_ceil(TILE) + 2) | 1;
        let stride = tiles * TILE;
        let mut bytes = vec![0; stride * stride / 2];
        for (row, strengths) in (TILE..).zip(grid.lines()) {
            let pairs = bytes[row / 2 * stride + TILE..].iter_mut().zip(strengths);
            if row % 2 == 0 {
                pairs.for_each(|(pair, strength)| *pair = *strength);
            } else {
                pairs.for_each(|(pair, strength)| *pair |= strength << 4);
            }
        }
        let may_hold_walls = BitSet::full(tiles * tiles);
        Self { tiles_per_side: tiles as u16, bytes, may_hold_walls, lifted: Vec::new() }
    }

    /// The strengths above, right of, below and left of `pos`, four bits each from the lowest.
    pub(super) fn walls_around(&self, pos: Pos) -> i16 {
        // The cells above and below lie in two successive pairs of rows, and `pos` in one of these.
        let (stride, parity) = (self.stride(), pos.row & 1);
        let around = &self.bytes[self.offset(Pos::new(pos.row - 1, pos.col - 1))..][..stride + 3];
        let own = if parity == 1 { 0 } else { stride };
        let halves = |first: usize, second: usize, half: i32| {
            i16::from_le_bytes([around[first], around[second]]) >> (4 * half) & 0x0f0f
        };
        halves(1, stride + 1, 1 - parity) | halves(own + 2, own, parity) << 4
    }

    /// Turns `square` clockwise and takes one strength from each wall in it. A lifted tile has
    /// walls only from inside the square, so all of them land there, on cells that are now empty.
    pub(super) fn turn(&mut self, square: Square) {
        self.lift_tiles(square);
        for &(corner, ref tile) in &self.lifted {
            let (start, stride) = (self.offset(corner), self.stride());
            tile.paste(&mut self.bytes[start..], stride, corner.row & 1 == 1);
            let last = Rect::square(corner, TILE as i32).last();
            for row in [corner.row, last.row] {
                for col in [corner.col, last.col] {
                    self.may_hold_walls.insert(self.tile_at(row, col));
                }
            }
        }
    }

    /// Empties `square`, and keeps those of its tiles that still hold walls after the turn.
    fn lift_tiles(&mut self, square: Square) {
        self.lifted.clear();
        let (Square { top, left, .. }, area) = (square, square.grown(0));
        let Pos { row: bottom, col: right } = area.last();
        let [first_row, first_col] = [top, left].map(|line| line - line % TILE as i32);
        for row in (first_row..=bottom).step_by(TILE) {
            let first = self.tile_at(row, left);
            let mut tiles = first..self.tile_at(row, right) + 1;
            while let Some(index) = self.may_hold_walls.next_in(&mut tiles) {
                let col = first_col + ((index - first) * TILE) as i32;
                let whole = Rect::square(Pos::new(row, col), TILE as i32);
                if area.encloses(whole) {
                    self.may_hold_walls.remove(index);
                }
                let (start, stride) = (self.offset(whole.corner), self.stride());
                let inside = Rect { corner: Pos::new(top - row, left - col), ..area };
                let cut = Tile::cut(&mut self.bytes[start..], stride, inside);
                if let Some(tile) = cut.and_then(Tile::turned) {
                    // The bottom-left cell turns into the top-left one.
                    self.lifted.push((square.turned(Pos::new(whole.last().row, col)), tile));
                }
            }
        }
    }

    fn stride(&self) -> usize {
        usize::from(self.tiles_per_side) * TILE
    }

    fn tile_at(&self, row: i32, col: i32) -> usize {
        padded(row) / TILE * usize::from(self.tiles_per_side) + padded(col) / TILE
    }

    fn offset(&self, pos: Pos) -> usize {
        padded(pos.row) / 2 * self.stride() + padded(pos.col)
    }
}

/// A row or column, counted from the outside of the margin.
fn padded(line: i32) -> usize {
    debug_assert!(line > -(TILE as i32), "a tile sticks out by less than its side");
    usize::from((line + TILE as i32) as u16)
}
