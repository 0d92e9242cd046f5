//! A bitboard: a set of cells in one 8×8 tile, as the bits of a word.
//!
//! ```text
//! 0  8 16 .. 56     A column is a byte,
//! 1  9 17 .. 57     so a move down is `<< 1`
//! :  :  :     :     and a move right is `<< 8`.
//! 7 15 23 .. 63
//! ```

/// The cells along each side of a tile.
pub(super) const SIDE: usize = 8;

const TOP_ROW: u64 = 0x0101_0101_0101_0101;
const BOTTOM_ROW: u64 = TOP_ROW << 7;

/// A set of cells, and the tile that they are in.
#[derive(Clone, Copy)]
pub(super) struct Bitboard {
    /// The tile's index in a *bitmap*: a slice with a word for every tile, in reading order.
    pub(super) tile: usize,
    pub(super) cells: u64,
}

impl Bitboard {
    /// Those of its cells that are also in `bitmap`.
    pub(super) const fn within(self, bitmap: &[u64]) -> Self {
        Self { cells: self.cells & bitmap[self.tile], ..self }
    }

    pub(super) const fn is_empty(self) -> bool {
        self.cells == 0
    }

    /// The cells one move away in the same tile.
    pub(super) const fn inner_neighbours(self) -> Self {
        let Self { tile, cells } = self;
        let vertical = ((cells & !TOP_ROW) >> 1) | ((cells & !BOTTOM_ROW) << 1);
        Self { tile, cells: vertical | (cells >> 8) | (cells << 8) }
    }

    /// The cells one move away in the four tiles around, in a bitmap with rows of `stride` tiles.
    pub(super) const fn outer_neighbours(self, stride: usize) -> [Self; 4] {
        let Self { tile, cells } = self;
        [
            Self { tile: tile - stride, cells: (cells & TOP_ROW) << 7 },
            Self { tile: tile - 1, cells: cells << 56 },
            Self { tile: tile + 1, cells: cells >> 56 },
            Self { tile: tile + stride, cells: (cells & BOTTOM_ROW) >> 7 },
        ]
    }
}

/// Adds `boards` to `bitmap`.
pub(super) fn insert_all(bitmap: &mut [u64], boards: &[Bitboard]) {
    for board in boards {
        bitmap[board.tile] |= board.cells;
    }
}
