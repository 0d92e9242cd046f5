//! A 64×64 block of the board as bits, stored twice: by rows and by columns.

use grid_core::{Dir, Grid};

use crate::Cell;

/// Sixty-four cells of one line, the first in the lowest bit.
#[derive(Clone, Copy, Default)]
pub(super) struct Word {
    traps: u64,
    walls: u64,
}

#[derive(Clone)]
pub(super) struct Block {
    rows: [Word; 64],
    cols: [Word; 64],
}

impl Block {
    /// The block whose first cell is at `top` and `left`. Cells off the board count as empty.
    pub(super) fn pack(board: &Grid<Cell>, top: usize, left: usize) -> Self {
        let mut rows = [Word::default(); 64];
        for (word, cells) in rows.iter_mut().zip(board.lines().skip(top)) {
            *word = Word::pack(&cells[left..]);
        }
        Self { rows, cols: transposed(rows) }
    }

    /// Row `index` if `dir` is vertical, and otherwise column `index`.
    pub(super) fn line_across(&self, dir: Dir, index: usize) -> Word {
        if dir.is_vertical() { self.rows[index] } else { self.cols[index] }
    }
}

impl Word {
    pub(super) fn has_wall_in(self, mask: u64) -> bool {
        self.walls & mask != 0
    }

    pub(super) fn traps_in(self, mask: u64) -> i32 {
        (self.traps & mask).count_ones() as i32
    }

    /// Packs the first 64 of `cells`, or all of them if there are fewer, eight at a time.
    fn pack(cells: &[Cell]) -> Self {
        let mut digits = [0; 64];
        for (digit, &cell) in digits.iter_mut().zip(cells) {
            *digit = cell as u8;
        }
        let bits_of = |cell: Cell| {
            digits.as_chunks().0.iter().rev().fold(0, |bits, &eight| {
                // A trap's digit is 1 and a wall's is 2, so dividing by the digit shifts its bit to
                // the bottom of each byte. The multiplication collects those eight bits in the top
                // byte.
                let flags = (u64::from_le_bytes(eight) / cell as u64) & 0x0101_0101_0101_0101;
                bits << 8 | flags.wrapping_mul(0x0102_0408_1020_4080) >> 56
            })
        };
        Self { traps: bits_of(Cell::Trap), walls: bits_of(Cell::Wall) }
    }
}

/// Transposes both 64×64 bit matrices, by swapping the top-right and bottom-left quarters of ever
/// smaller squares.
fn transposed(mut lines: [Word; 64]) -> [Word; 64] {
    for half in [32, 16, 8, 4, 2, 1] {
        // Selects the lower `half` bits in every group of 2 × `half` bits.
        let mask = u64::MAX / ((1 << half) + 1);
        let swap = |upper: &mut u64, lower: &mut u64| {
            let difference = ((*upper >> half) ^ *lower) & mask;
            *upper ^= difference << half;
            *lower ^= difference;
        };
        for band in lines.chunks_exact_mut(2 * half) {
            let (uppers, lowers) = band.split_at_mut(half);
            for (upper, lower) in uppers.iter_mut().zip(lowers) {
                swap(&mut upper.traps, &mut lower.traps);
                swap(&mut upper.walls, &mut lower.walls);
            }
        }
    }
    lines
}
