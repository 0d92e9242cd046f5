//! A set of small numbers, one bit each, so that a search skips 64 absent numbers at a time.

use std::ops::Range;

pub(super) struct BitSet(Vec<u64>);

impl BitSet {
    /// A set that holds at least `0..len`.
    pub(super) fn full(len: usize) -> Self {
        Self(vec![u64::MAX; len.div_ceil(64)])
    }

    pub(super) fn insert(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    pub(super) fn remove(&mut self, index: usize) {
        self.0[index / 64] &= !(1 << (index % 64));
    }

    /// Returns the first member of the set in `range`, and advances `range` past it.
    pub(super) fn next_in(&self, range: &mut Range<usize>) -> Option<usize> {
        while range.start < range.end {
            let ahead = self.0[range.start / 64] >> (range.start % 64);
            if ahead != 0 {
                return range.nth(ahead.trailing_zeros() as usize);
            }
            range.start = (range.start + 1).next_multiple_of(64);
        }
        None
    }
}
