//! Whose corner is this? A grid of owners would be simpler, but four times the size of the board.

/// Ends a chain.
const NOBODY: u32 = u32::MAX;

/// A hash table of knights by top-left cell, chained through the knights' own indexes.
///
/// It stores no keys, and never allocates once it is built.
pub(super) struct Owners {
    /// The next in each knight's chain, and after those the first in each bucket's.
    links: Vec<u32>,
    knights: usize,
    side: u32,
    hash_shift: u32,
}

impl Owners {
    pub(super) fn new(knights: usize, side: usize) -> Self {
        let buckets = (2 * knights).next_power_of_two();
        Self {
            links: vec![NOBODY; knights + buckets],
            knights,
            side: side as u32,
            hash_shift: 32 - buckets.ilog2(),
        }
    }

    pub(super) fn insert(&mut self, corner: [u16; 2], knight: usize) {
        let head = self.head(corner);
        self.links[knight] = self.links[head];
        self.links[head] = knight as u32;
    }

    /// Removes `knight`, which must have been inserted at `corner`.
    pub(super) fn remove(&mut self, corner: [u16; 2], knight: usize) {
        let mut before = self.head(corner);
        while self.links[before] as usize != knight {
            before = self.links[before] as usize;
        }
        self.links[before] = self.links[knight];
    }

    /// The knight at `corner`, where there must be one. `corner_of` tells where any knight is.
    pub(super) fn get(&self, corner: [u16; 2], corner_of: impl Fn(usize) -> [u16; 2]) -> usize {
        let mut knight = self.links[self.head(corner)] as usize;
        while corner_of(knight) != corner {
            knight = self.links[knight] as usize;
        }
        knight
    }

    /// Fibonacci hashing spreads consecutive keys evenly, so a crowded board has few collisions.
    fn head(&self, [row, col]: [u16; 2]) -> usize {
        let key = u32::from(row) * self.side + u32::from(col);
        self.knights + (key.wrapping_mul(0x9e37_79b9) >> self.hash_shift) as usize
    }
}
