//! Walls and traps as bits, by rows and again by columns.

use grid_core::Grid;

use super::area::{Area, Axis, Segment};
use crate::Cell;

/// Sixty-four cells of one line.
#[derive(Clone, Copy, Default)]
struct Word {
    traps: u64,
    walls: u64,
}

pub(super) struct Terrain {
    side: usize,
    /// For each [`Axis`], the first word of every line, then the second, and so on. That keeps
    /// the lines that a knight crosses together in the cache.
    words: [Vec<Word>; 2],
}

impl Terrain {
    pub(super) fn new(board: &Grid<Cell>) -> Self {
        let (side, blocks) = (board.rows(), board.rows().div_ceil(64));
        let mut rows = vec![Word::default(); blocks * side];
        for (row, cells) in board.lines().enumerate() {
            for (block, cells) in cells.chunks(64).enumerate() {
                rows[block * side + row] = Word::pack(cells);
            }
        }
        let mut cols = Vec::with_capacity(rows.len());
        for top in (0..side).step_by(64) {
            for left in (0..side).step_by(64) {
                let mut square = [Word::default(); 64];
                let (height, width) = ((side - top).min(64), (side - left).min(64));
                square[..height].copy_from_slice(&rows[left / 64 * side + top..][..height]);
                transpose(&mut square);
                cols.extend_from_slice(&square[..width]);
            }
        }
        Self { side, words: [rows, cols] }
    }

    /// Whether `segment` holds a wall or lies off the board.
    pub(super) fn blocks(&self, segment: &Segment) -> bool {
        segment.line >= self.side || self.words(segment).any(|word| word.walls != 0)
    }

    pub(super) fn traps_on(&self, segment: &Segment) -> u32 {
        self.words(segment).map(|word| word.traps.count_ones()).sum()
    }

    pub(super) fn traps_under(&self, area: &Area) -> u32 {
        let is_wide = area.lines(Axis::Row).len() <= area.lines(Axis::Col).len();
        let axis = if is_wide { Axis::Row } else { Axis::Col };
        area.lines(axis).map(|line| self.traps_on(&area.segment(axis, line))).sum()
    }

    /// The words that `segment` touches, without the cells outside it.
    fn words(&self, segment: &Segment) -> impl Iterator<Item = Word> {
        let (first, last) = (segment.cells.start, segment.cells.end - 1);
        (first / 64..last / 64 + 1).map(move |block| {
            let word = self.words[segment.axis as usize][block * self.side + segment.line];
            let from = if block == first / 64 { first % 64 } else { 0 };
            let to = if block == last / 64 { last % 64 } else { 63 };
            let mask = (u64::MAX << from) & (u64::MAX >> (63 - to));
            Word { traps: word.traps & mask, walls: word.walls & mask }
        })
    }
}

impl Word {
    /// Packs up to 64 cells, eight at a time.
    fn pack(cells: &[Cell]) -> Self {
        let mut digits = [0; 64];
        for (digit, &cell) in digits.iter_mut().zip(cells) {
            *digit = cell as u8;
        }
        let plane = |cell: Cell| {
            let (eights, _) = digits.as_chunks();
            eights.iter().rev().fold(0, |bits, &eight| {
                // Both digits are powers of two. The product gathers each byte's bit at the top.
                let flags = (u64::from_le_bytes(eight) / cell as u64) & 0x0101_0101_0101_0101;
                bits << 8 | flags.wrapping_mul(0x0102_0408_1020_4080) >> 56
            })
        };
        Self { traps: plane(Cell::Trap), walls: plane(Cell::Wall) }
    }
}

/// Transposes 64×64 cells by swapping the off-diagonal quarters of ever smaller squares.
fn transpose(square: &mut [Word; 64]) {
    for half in [32, 16, 8, 4, 2, 1] {
        // The lower `half` of every 2 × `half` bits.
        let mask = u64::MAX / ((1 << half) + 1);
        let swap = |upper: &mut u64, lower: &mut u64| {
            let difference = ((*upper >> half) ^ *lower) & mask;
            *upper ^= difference << half;
            *lower ^= difference;
        };
        for band in square.chunks_exact_mut(2 * half) {
            let (uppers, lowers) = band.split_at_mut(half);
            for (upper, lower) in uppers.iter_mut().zip(lowers) {
                swap(&mut upper.traps, &mut lower.traps);
                swap(&mut upper.walls, &mut lower.walls);
            }
        }
    }
}
