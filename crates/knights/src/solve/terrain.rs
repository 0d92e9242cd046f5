//! The walls and traps that a knight meets.

use std::cell::OnceCell;
use std::ops::Range;

use grid_core::{Dir, Grid};

use super::area::{Area, Axis};
use super::block::{Block, Word};
use crate::Cell;

/// The board in blocks of 64×64 cells, each packed when a knight first comes to it.
pub(super) struct Terrain<'a> {
    board: &'a Grid<Cell>,
    blocks_per_side: usize,
    blocks: Vec<OnceCell<Box<Block>>>,
}

impl<'a> Terrain<'a> {
    pub(super) fn new(board: &'a Grid<Cell>) -> Self {
        let blocks_per_side = board.rows().div_ceil(64);
        Self { board, blocks_per_side, blocks: vec![OnceCell::new(); blocks_per_side.pow(2)] }
    }

    /// Whether a step would take `area` onto a wall or off the board.
    #[inline(always)]
    pub(super) fn stops(&self, area: Area, dir: Dir) -> bool {
        let (axis, front) = (Axis::crossed_by(dir), area.front(dir));
        let walls = move |index, mask| i32::from(self.word(axis, front, index).has_wall_in(mask));
        front >= self.board.rows() || sum_by_word(area.breadth(axis), walls) > 0
    }

    /// How many more traps would be under `area` after a step that nothing stops.
    #[inline(always)]
    pub(super) fn trap_gain(&self, area: Area, dir: Dir) -> i32 {
        let (axis, front, back) = (Axis::crossed_by(dir), area.front(dir), area.back(dir));
        sum_by_word(
            area.breadth(axis),
            #[inline(always)]
            move |index, mask| {
                let gained = self.word(axis, front, index).traps_in(mask);
                gained - self.word(axis, back, index).traps_in(mask)
            },
        )
    }

    /// Counts along the longer side, which takes fewer words.
    pub(super) fn traps_under(&self, area: Area) -> i32 {
        let is_wide = area.lines(Axis::Row).len() <= area.lines(Axis::Col).len();
        let axis = if is_wide { Axis::Row } else { Axis::Col };
        sum_by_word(area.breadth(axis), move |index, mask| {
            area.lines(axis).map(|line| self.word(axis, line, index).traps_in(mask)).sum()
        })
    }

    #[inline(always)]
    fn word(&self, axis: Axis, line: usize, index: usize) -> Word {
        let (down, across) = match axis {
            Axis::Row => (line / 64, index),
            Axis::Col => (index, line / 64),
        };
        let block = self.blocks[down * self.blocks_per_side + across]
            .get_or_init(|| Box::new(Block::pack(self.board, 64 * down, 64 * across)));
        block.line(axis, line % 64)
    }
}

/// Sums `count` over the words that `cells` touches, each given as its index and a mask of those
/// cells in it.
#[inline(always)]
fn sum_by_word(cells: Range<usize>, count: impl Fn(usize, u64) -> i32) -> i32 {
    let (first, last) = (cells.start, cells.end - 1);
    let (head, tail) = (u64::MAX << (first % 64), u64::MAX >> (63 - last % 64));
    if first / 64 == last / 64 {
        return count(first / 64, head & tail);
    }
    sum_across_words((first / 64, head), (last / 64, tail), count)
}

/// Out of line, so that edges within one word do not pay for its registers.
#[inline(never)]
fn sum_across_words(
    (first, head): (usize, u64),
    (last, tail): (usize, u64),
    count: impl Fn(usize, u64) -> i32,
) -> i32 {
    let middle: i32 = (first + 1..last).map(|index| count(index, u64::MAX)).sum();
    count(first, head) + middle + count(last, tail)
}
