//! A 16×16 piece of the maze, held in vectors.

use std::array;

use grid_core::Rect;
use wide::u8x16;

/// The side of a tile.
pub(super) const TILE: usize = 16;
/// The pairs of rows in a tile.
const PAIRS: usize = TILE / 2;

/// Wall strengths, four bits each. A vector holds two rows, in the same layout as the maze's bytes.
pub(super) struct Tile([u8x16; PAIRS]);

impl Tile {
    /// Cuts `area` out of the tile that starts `bytes`, and leaves zeros there. `area` counts from
    /// the tile's corner and may stick out of it. `None` means that no wall was cut.
    pub(super) fn cut(bytes: &mut [u8], stride: usize, area: Rect) -> Option<Self> {
        let rows = select(area.corner.row, area.last().row).to_array();
        let cols = select(area.corner.col, area.last().col);
        Self::unless_empty(array::from_fn(|index| {
            let selected = cols & u8x16::splat(rows[2 * index] & 0x0f | rows[2 * index + 1] & 0xf0);
            let pair = pair_mut(bytes, index * stride);
            let strengths = u8x16::from_array(*pair);
            *pair = (strengths & !selected).to_array();
            strengths & selected
        }))
    }

    /// Adds these walls to `bytes`, which must be empty where they land. The tile's top row goes to
    /// the upper row of the first pair of rows, or to the lower one if `is_odd`.
    pub(super) fn paste(&self, bytes: &mut [u8], stride: usize, is_odd: bool) {
        let own = |index: usize| self.0.get(index).copied().unwrap_or_default();
        let shifted = |index: usize| own(index.wrapping_sub(1)) >> 4 | own(index) << 4;
        let pairs: [_; PAIRS + 1] =
            if is_odd { array::from_fn(shifted) } else { array::from_fn(own) };
        for (index, strengths) in pairs.into_iter().enumerate() {
            let pair = pair_mut(bytes, index * stride);
            *pair = (u8x16::from_array(*pair) | strengths).to_array();
        }
    }

    /// Turns the tile clockwise, and weakens every wall by 1. `None` means that no wall is left.
    pub(super) fn turned(self) -> Option<Self> {
        // A clockwise turn is a flip upside down, and then a transposition.
        let upside_down = array::from_fn(|row| {
            let pair = self.0[PAIRS - 1 - row / 2];
            let strengths = if row % 2 == 0 { pair >> 4 } else { pair & u8x16::splat(0x0f) };
            u8x16::saturating_sub(strengths, u8x16::ONE)
        });
        let rows = shuffle(shuffle(shuffle(shuffle(upside_down))));
        Self::unless_empty(array::from_fn(|index| rows[2 * index] | rows[2 * index + 1] << 4))
    }

    fn unless_empty(pairs: [u8x16; PAIRS]) -> Option<Self> {
        (pairs.iter().fold(u8x16::ZERO, |any, &pair| any | pair) != u8x16::ZERO)
            .then_some(Self(pairs))
    }
}

/// A perfect shuffle: interleaves the tile's upper half with its lower half. That rotates the eight
/// bits of each cell's index by one, so four shuffles swap its row with its column.
fn shuffle(rows: [u8x16; TILE]) -> [u8x16; TILE] {
    let mut shuffled = rows;
    for index in 0..TILE / 2 {
        let (upper, lower) = (rows[index], rows[index + TILE / 2]);
        shuffled[2 * index] = upper.interleave_low(lower);
        shuffled[2 * index + 1] = upper.interleave_high(lower);
    }
    shuffled
}

/// A mask with all bits set in the lanes `first..=last`. That range must overlap `0..TILE`.
fn select(first: i32, last: i32) -> u8x16 {
    let indexes = u8x16::from_array(array::from_fn(|index| index as u8));
    let limit = |index: i32| u8x16::splat(index.clamp(0, TILE as i32) as u8);
    indexes.simd_ge(limit(first)) & indexes.simd_le(limit(last))
}

fn pair_mut(bytes: &mut [u8], start: usize) -> &mut [u8; TILE] {
    bytes[start..].first_chunk_mut().expect("the maze's margin holds any tile that sticks out")
}
