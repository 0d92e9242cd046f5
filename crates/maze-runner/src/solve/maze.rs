//! The walls, and how to turn a square of them.

use grid_core::{Dir, Grid, Pos};

use super::bit_set::BitSet;
use super::bounds::Bounds;
use super::square::Square;
use super::tile::{TILE, Tile};
use crate::input::SIDE;

pub(super) const MAX_SIDE: i32 = *SIDE.solver.end() as i32;

/// From a tile's first row or column to its last.
const TILE_SPAN: i32 = TILE as i32 - 1;

/// Wall strengths inside an empty margin one tile wide, so that no access needs a test for edges.
pub(super) struct Maze {
    side: usize,
    /// Counting the margin. A narrow type lets the compiler prove that offsets cannot overflow.
    tiles_per_side: u16,
    cells: Vec<u8>,
    /// The tiles, in reading order, that are not known to be empty.
    may_hold_walls: BitSet,
    /// The tiles in mid-turn, with the top-left cells that they will land on.
    lifted: Vec<(Pos, Tile)>,
}

impl Maze {
    pub(super) fn new(grid: &Grid<u8>) -> Self {
        let side = grid.rows();
        // An odd count keeps the rows of a tile out of each other's cache sets.
        let tiles = (side.div_ceil(TILE) + 2) | 1;
        let stride = tiles * TILE;
        let mut cells = vec![0; stride * stride];
        for (padded, row) in cells.chunks_exact_mut(stride).skip(TILE).zip(grid.lines()) {
            padded[TILE..][..side].copy_from_slice(row);
        }
        Self {
            side,
            tiles_per_side: tiles as u16,
            cells,
            may_hold_walls: BitSet::full(tiles * tiles),
            lifted: Vec::new(),
        }
    }

    pub(super) fn side(&self) -> usize {
        self.side
    }

    /// The strengths of the four neighbours of `pos`, four bits each, in the order of [`Dir::ALL`].
    pub(super) fn walls_around(&self, pos: Pos) -> i16 {
        // One slice from the upper-left neighbour to the lower-right one is one bounds check.
        let stride = self.stride();
        let around = &self.cells[self.offset(pos) - stride - 1..][..2 * stride + 3];
        let side = |dir: Dir, at: usize| i16::from(around[at]) << (4 * dir as u8);
        side(Dir::Up, 1)
            | side(Dir::Right, stride + 2)
            | side(Dir::Down, 2 * stride + 1)
            | side(Dir::Left, stride)
    }

    /// Turns `square` clockwise and takes one strength from each wall in it.
    pub(super) fn turn(&mut self, square: Square) {
        if square.span <= TILE_SPAN {
            self.turn_cells(square);
        } else {
            self.lift_tiles(square);
            self.land_tiles();
        }
    }

    /// Turns in place, four cells at a time, which is quicker for a square no larger than a tile.
    fn turn_cells(&mut self, square: Square) {
        let (span, stride) = (square.span as usize, self.stride());
        let corner = self.offset(Pos::new(square.top, square.left));
        let cells = &mut self.cells[corner..];
        for depth in 0..span.div_ceil(2) {
            // The corners of one ring, clockwise. Each then walks along its side.
            let (near, far) = (depth, span - depth);
            let mut four = [(near, near), (near, far), (far, far), (far, near)]
                .map(|(row, col)| row * stride + col);
            for _ in near..far {
                let [a, b, c, d] = four;
                [cells[b], cells[c], cells[d], cells[a]] =
                    four.map(|at| cells[at].saturating_sub(1));
                four = [a + 1, b + stride, c - 1, d - stride];
            }
        }
        if span.is_multiple_of(2) {
            let centre = &mut cells[span / 2 * (stride + 1)];
            *centre = centre.saturating_sub(1);
        }
        self.expect_walls(square);
    }

    /// Empties `square`, and keeps its tiles that still hold walls once worn.
    fn lift_tiles(&mut self, square: Square) {
        let Bounds { top, bottom, left, right } = square.bounds();
        let [first_row, first_col] = [top, left].map(|line| line - line % TILE as i32);
        for row in (first_row..=bottom).step_by(TILE) {
            let first = self.tile_at(row, left);
            let mut tiles = first..self.tile_at(row, right) + 1;
            while let Some(index) = self.may_hold_walls.next_in(&mut tiles) {
                let col = first_col + ((index - first) * TILE) as i32;
                let (rows, cols) = (top - row..=bottom - row, left - col..=right - col);
                if [&rows, &cols].iter().all(|cut| cut.contains(&0) && cut.contains(&TILE_SPAN)) {
                    self.may_hold_walls.remove(index);
                }
                let (start, stride) = (self.offset(Pos::new(row, col)), self.stride());
                if let Some(tile) = Tile::cut(&mut self.cells[start..], stride, rows, cols).worn() {
                    // The bottom-left cell turns into the top-left one.
                    let landing = square.turned(Pos::new(row + TILE_SPAN, col));
                    self.lifted.push((landing, tile.turned()));
                }
            }
        }
    }

    fn land_tiles(&mut self) {
        while let Some((corner, tile)) = self.lifted.pop() {
            let (start, stride) = (self.offset(corner), self.stride());
            tile.paste(&mut self.cells[start..], stride);
            self.expect_walls(Square { span: TILE_SPAN, top: corner.row, left: corner.col });
        }
    }

    /// Notes that walls may have entered `square`, which is no larger than a tile.
    fn expect_walls(&mut self, square: Square) {
        let Bounds { top, bottom, left, right } = square.bounds();
        for row in [top, bottom] {
            for col in [left, right] {
                self.may_hold_walls.insert(self.tile_at(row, col));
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
        padded(pos.row) * self.stride() + padded(pos.col)
    }
}

/// A row or column, counted from the outside of the margin.
fn padded(line: i32) -> usize {
    (line + TILE as i32) as usize
}
