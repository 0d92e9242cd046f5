//! A 16×16 piece of the maze, held in vectors.

use std::array;
use std::ops::RangeInclusive;

use wide::u8x16;

/// The side of a tile.
pub(super) const TILE: usize = 16;

/// Wall strengths, row by row.
pub(super) struct Tile([u8x16; TILE]);

impl Tile {
    /// Cuts `rows` and `cols` out of the tile that starts `cells`, and leaves zeros there.
    ///
    /// The ranges count from the tile's corner and may stick out of it.
    pub(super) fn cut(
        cells: &mut [u8],
        stride: usize,
        rows: RangeInclusive<i32>,
        cols: RangeInclusive<i32>,
    ) -> Self {
        let (rows, cols) = (select(rows).to_array(), select(cols));
        let cells = whole_tile(cells, stride);
        Self(array::from_fn(|index| {
            let selected = if rows[index] == 0 { u8x16::ZERO } else { cols };
            let row = row_mut(cells, index * stride);
            let strengths = u8x16::from_array(*row);
            *row = (strengths & !selected).to_array();
            strengths & selected
        }))
    }

    /// Adds these walls to the tile that starts `cells`, which must be empty where they land.
    pub(super) fn paste(&self, cells: &mut [u8], stride: usize) {
        let cells = whole_tile(cells, stride);
        for (index, &strengths) in self.0.iter().enumerate() {
            let row = row_mut(cells, index * stride);
            *row = (u8x16::from_array(*row) | strengths).to_array();
        }
    }

    /// Takes one strength from every wall, or gives `None` if that leaves no wall.
    pub(super) fn worn(self) -> Option<Self> {
        let rows = self.0.map(|row| row.saturating_sub(u8x16::ONE));
        (rows.iter().fold(u8x16::ZERO, |any, &row| any | row) != u8x16::ZERO).then_some(Self(rows))
    }

    /// Turns the tile clockwise: upside down, and then transposed.
    pub(super) fn turned(mut self) -> Self {
        self.0.reverse();
        Self(riffle(riffle(riffle(riffle(self.0)))))
    }
}

/// Interleaves the upper half with the lower. That rotates the eight bits of each cell's index by
/// one, so four riffles swap its row with its column.
fn riffle(rows: [u8x16; TILE]) -> [u8x16; TILE] {
    let mut riffled = rows;
    for index in 0..TILE / 2 {
        let (upper, lower) = (rows[index], rows[index + TILE / 2]);
        riffled[2 * index] = upper.interleave_low(lower);
        riffled[2 * index + 1] = upper.interleave_high(lower);
    }
    riffled
}

/// All ones in the lanes of `range`, which must meet the tile.
fn select(range: RangeInclusive<i32>) -> u8x16 {
    let indexes = u8x16::from_array(array::from_fn(|index| index as u8));
    let limit = |index: i32| u8x16::splat(index.clamp(0, TILE as i32) as u8);
    indexes.simd_ge(limit(*range.start())) & indexes.simd_le(limit(*range.end()))
}

/// One bounds check here spares one for every row.
fn whole_tile(cells: &mut [u8], stride: usize) -> &mut [u8] {
    &mut cells[..(TILE - 1) * stride + TILE]
}

fn row_mut(cells: &mut [u8], start: usize) -> &mut [u8; TILE] {
    cells[start..].first_chunk_mut().expect("the maze's margin holds any tile that sticks out")
}
