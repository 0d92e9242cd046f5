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
    counting_sort(stacks, side, |stack| stack.row);
    counting_sort(stacks, side, |stack| stack.col);
    debug_assert!(stacks.is_sorted_by_key(|stack| (stack.col, stack.row)));
    stacks.dedup_by(|stack, kept| {
        let is_same_cell = (stack.row, stack.col) == (kept.row, kept.col);
        kept.runners += if is_same_cell { stack.runners } else { 0 };
        is_same_cell
    });
    // A strip is about as high as a square that holds sixteen evenly spread stacks.
    let height_log = (side * side * LANES / stacks.len()).ilog2().div_ceil(2);
    counting_sort(stacks, side, |stack| stack.row >> height_log);
}

/// A stable sort by a `key` in `0..side`.
fn counting_sort(stacks: &mut Vec<Stack>, side: usize, key: impl Fn(Stack) -> i16) {
    let mut slots = vec![0; side];
    for &stack in &*stacks {
        slots[key(stack) as usize] += 1;
    }
    slots.iter_mut().fold(0, |start, slot| start + mem::replace(slot, start));
    let mut sorted = vec![Stack::default(); stacks.len()];
    for &stack in &*stacks {
        sorted[slots[key(stack) as usize]] = stack;
        slots[key(stack) as usize] += 1;
    }
    *stacks = sorted;
}
