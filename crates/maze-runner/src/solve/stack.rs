//! Runners on one cell. No rule tells them apart, so they stay together and can move as one.

use std::mem;

use grid_core::Pos;

use super::lanes::LANES;

#[derive(Clone, Copy, Default)]
pub(super) struct Stack {
    pub(super) row: i16,
    pub(super) col: i16,
    pub(super) runners: u32,
}

impl From<Pos> for Stack {
    fn from(pos: Pos) -> Self {
        Self { row: pos.row as i16, col: pos.col as i16, runners: 1 }
    }
}

/// Merges the stacks that share a cell, and orders them so that any sixteen in a row tend to fit a
/// small box: by horizontal strip, and from left to right in each strip.
pub(super) fn sort_and_merge(stacks: &mut Vec<Stack>, side: usize) {
    let line_bits = side.next_power_of_two().ilog2();
    // A strip is about as high as a square that holds sixteen evenly spread stacks.
    let strip_bits = (side * side * LANES).div_ceil(stacks.len().max(LANES)).ilog2().div_ceil(2);
    let rank = |&Stack { row, col, .. }: &Stack| {
        let (strip, row_in_strip) = (row as usize >> strip_bits, row as usize % (1 << strip_bits));
        (strip << line_bits | col as usize) << strip_bits | row_in_strip
    };
    // A rank has twice the bits of a line's number, so a radix sort takes two passes.
    let mut sorted = vec![Stack::default(); stacks.len()];
    for shift in [0, line_bits] {
        let digit = |stack: &Stack| (rank(stack) >> shift) % (1 << line_bits);
        let mut slots = vec![0; 1 << line_bits];
        for stack in &*stacks {
            slots[digit(stack)] += 1;
        }
        slots.iter_mut().fold(0, |start, slot| start + mem::replace(slot, start));
        for stack in &*stacks {
            sorted[slots[digit(stack)]] = *stack;
            slots[digit(stack)] += 1;
        }
        mem::swap(stacks, &mut sorted);
    }
    debug_assert!(stacks.is_sorted_by_key(rank));
    stacks.dedup_by(|stack, kept| {
        let is_same_cell = (stack.row, stack.col) == (kept.row, kept.col);
        kept.runners += if is_same_cell { stack.runners } else { 0 };
        is_same_cell
    });
}
