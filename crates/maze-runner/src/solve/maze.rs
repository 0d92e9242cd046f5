//! The walls, and how to turn a square of them.

use grid_core::{Grid, Pos, Rect};

use super::bit_set::BitSet;
use super::square::Square;
use super::tile::{TILE, Tile};
use crate::input::{SIDE, STRONGEST_WALL};

pub(super) const MAX_SIDE: i32 = *SIDE.solver.end() as i32;

const _: () = assert!(STRONGEST_WALL < 1 << 4, "a wall's strength must fit half a byte");
const _: () =
    assert!(MAX_SIDE as usize + 2 * TILE <= u16::MAX as usize, "a padded line must fit a `u16`");

/// Wall strengths inside an empty margin one tile wide, so that no access needs a test for edges.
pub(super) struct Maze {
    /// The tiles along a side, with the margin. A `u16` lets the compiler prove that offsets cannot
    /// overflow.
    tiles_per_side: u16,
    /// Two cells a byte: a cell of an even row in the low four bits, and the cell below it in the
    /// high four.
    bytes: Vec<u8>,
    /// The tiles, in reading order, that are not known to be empty.
    may_hold_walls: BitSet,
    /// A buffer for a turn: the tiles cut out of the square, each with its new top-left cell.
    lifted: Vec<(Pos, Tile)>,
}

impl Maze {
    pub(super) fn new(grid: &Grid<u8>) -> Self {
        // With an odd number of tiles in a row, a tile's rows do not compete for the same cache
        // sets.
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
        // A row of bytes holds two rows of cells. The cells above and below `pos` are in two
        // successive rows of bytes, and `own` is the offset of the one that also holds `pos`.
        let (stride, parity) = (self.stride(), pos.row & 1);
        let around = &self.bytes[self.offset(Pos::new(pos.row - 1, pos.col - 1))..][..stride + 3];
        let own = if parity == 1 { 0 } else { stride };
        let halves = |first: usize, second: usize, half: i32| {
            i16::from_le_bytes([around[first], around[second]]) >> (4 * half) & 0x0f0f
        };
        halves(1, stride + 1, 1 - parity) | halves(own + 2, own, parity) << 4
    }

    /// Turns `square` clockwise, and weakens each wall in it by 1. The square is first emptied into
    /// `lifted`, so its walls can be pasted back without overwriting anything.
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

    /// Cuts every wall out of `square`, and puts the turned tiles that still hold a wall in
    /// `lifted`.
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
