//! A sparse set of cells that finds the previous one on a line in constant time.

use crate::input::SIDE;

const _: () = assert!(*SIDE.solver.end() <= 64 * 64, "one summary word must cover a line");

/// A square of bits, line by line.
pub(super) struct BitLines {
    words_per_line: usize,
    words: Vec<u64>,
    /// For each line, which of its words are not zero.
    summaries: Vec<u64>,
}

impl BitLines {
    pub(super) fn new(side: usize) -> Self {
        let words_per_line = side.div_ceil(64);
        Self { words_per_line, words: vec![0; side * words_per_line], summaries: vec![0; side] }
    }

    pub(super) fn flip(&mut self, line: usize, cell: usize) {
        let index = cell / 64;
        let word = &mut self.words[line * self.words_per_line + index];
        let was_zero = *word == 0;
        *word ^= 1 << (cell % 64);
        self.summaries[line] ^= u64::from(was_zero || *word == 0) << index;
    }

    /// The last cell of `line` that is set, up to and including `cell`.
    pub(super) fn last_up_to(&self, line: usize, cell: usize) -> Option<usize> {
        let word = |index: usize| self.words[line * self.words_per_line + index];
        let index = cell / 64;
        if let Some(bit) = (word(index) & (u64::MAX >> (63 - cell % 64))).checked_ilog2() {
            return Some(64 * index + bit as usize);
        }
        let index = (self.summaries[line] & !(u64::MAX << index)).checked_ilog2()? as usize;
        Some(64 * index + word(index).ilog2() as usize)
    }
}
