//! The walls and traps that a knight meets.

use std::cell::OnceCell;
use std::ops::Range;

use grid_core::{Dir, Grid};

use super::block::{Block, Word};
use super::packed_rect::PackedRect;
use crate::Cell;

/// The board in blocks of 64×64 cells. A block is packed into bits when a knight first needs it.
pub(super) struct Terrain<'a> {
    board: &'a Grid<Cell>,
    side: usize,
    blocks_per_side: usize,
    blocks: Vec<OnceCell<Box<Block>>>,
}

impl<'a> Terrain<'a> {
    pub(super) fn new(board: &'a Grid<Cell>) -> Self {
        let blocks_per_side = board.rows().div_ceil(64);
        let blocks = vec![OnceCell::new(); blocks_per_side.pow(2)];
        Self { board, side: board.rows(), blocks_per_side, blocks }
    }

    /// Whether a step would take `rect` onto a wall or off the board. It covers no wall now, so
    /// only its front can meet one.
    #[inline(always)]
    pub(super) fn is_blocked(&self, rect: PackedRect, dir: Dir) -> bool {
        let front = rect.front(dir);
        front >= self.side
            || sum_by_word(
                rect.span(dir),
                #[inline(always)]
                |index, mask| self.word(dir, front, index).has_wall_in(mask).into(),
            ) > 0
    }

    /// The change in the number of traps under `rect` after a step, which must not be blocked.
    #[inline(always)]
    pub(super) fn trap_gain(&self, rect: PackedRect, dir: Dir) -> i32 {
        let (front, back) = (rect.front(dir), rect.edge(dir.opposite()));
        sum_by_word(
            rect.span(dir),
            #[inline(always)]
            move |index, mask| {
                let gained = self.word(dir, front, index).traps_in(mask);
                gained - self.word(dir, back, index).traps_in(mask)
            },
        )
    }

    /// The number of traps under `rect`. It counts along the longer side, which takes fewer words.
    pub(super) fn traps_under(&self, rect: PackedRect) -> u32 {
        let (cols, rows) = (rect.span(Dir::Down), rect.span(Dir::Right));
        let (dir, lines) =
            if rows.len() <= cols.len() { (Dir::Down, rows) } else { (Dir::Right, cols) };
        sum_by_word(rect.span(dir), move |index, mask| {
            lines.clone().map(|line| self.word(dir, line, index).traps_in(mask)).sum()
        }) as u32
    }

    /// Word `index` of `line`, which is a row if `dir` is vertical, and otherwise a column.
    #[inline(always)]
    fn word(&self, dir: Dir, line: usize, index: usize) -> Word {
        let (top, left) = if dir.is_vertical() { (line / 64, index) } else { (index, line / 64) };
        let slot = &self.blocks[top * self.blocks_per_side + left];
        let pack = || slot.get_or_init(|| Box::new(Block::pack(self.board, 64 * top, 64 * left)));
        // Trying `get` first keeps the closure's captures out of the hot path.
        slot.get().unwrap_or_else(pack).line_across(dir, line % 64)
    }
}

/// Sums `count` over the 64-cell words that `cells` overlaps. `count` gets each word's index, and a
/// mask of the bits in it that belong to `cells`.
#[inline(always)]
fn sum_by_word(cells: Range<usize>, count: impl Fn(usize, u64) -> i32) -> i32 {
    let (first, last) = (cells.start, cells.end - 1);
    let (head, tail) = (u64::MAX << (first % 64), u64::MAX >> (63 - last % 64));
    if first / 64 == last / 64 {
        return count(first / 64, head & tail);
    }
    let middle: i32 = (first / 64 + 1..last / 64).map(|index| count(index, u64::MAX)).sum();
    count(first / 64, head) + middle + count(last / 64, tail)
}
