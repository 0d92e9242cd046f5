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
        let selected = select(cols);
        Self(array::from_fn(|index| {
            if !rows.contains(&(index as i32)) {
                return u8x16::ZERO;
            }
            let row = row_mut(cells, index * stride);
            let strengths = u8x16::from_array(*row);
            *row = (strengths & !selected).to_array();
            strengths & selected
        }))
    }

    /// Adds these walls to the tile that starts `cells`, which must be empty where they land.
    pub(super) fn paste(&self, cells: &mut [u8], stride: usize) {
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
    array::from_fn(|index| {
        let (upper, lower) = (rows[index / 2], rows[index / 2 + TILE / 2]);
        if index % 2 == 0 { upper.interleave_low(lower) } else { upper.interleave_high(lower) }
    })
}

fn select(cols: RangeInclusive<i32>) -> u8x16 {
    let indexes = u8x16::from_array(array::from_fn(|index| index as u8));
    let limit = |col: i32| u8x16::splat(col.clamp(0, TILE as i32) as u8);
    indexes.simd_ge(limit(*cols.start())) & indexes.simd_le(limit(*cols.end()))
}

fn row_mut(cells: &mut [u8], start: usize) -> &mut [u8; TILE] {
    cells[start..].first_chunk_mut().expect("the maze's margin holds any tile that sticks out")
}
