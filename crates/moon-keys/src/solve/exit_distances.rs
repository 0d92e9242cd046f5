//! A lower bound: the distance to the nearest exit, with every useful key's doors open.
//!
//! A real route can pass no other door, and opening a door makes no distance longer.

use itertools::izip;

use super::Moves;
use super::bfs::Bfs;
use super::bitboard::Bitboard;
use super::budget::{Budget, Result};
use super::marks::{EXIT, MARKS, Marks};
use super::tiles::Tiles;

/// The moves to an exit from each marked cell, and from the nearest cell of each tile.
pub(super) struct ExitDistances<'a> {
    marked: &'a [u64],
    /// For each tile, the number of marked cells in earlier tiles, which is where its own start in
    /// `by_cell`.
    ranks: Vec<u32>,
    by_cell: Vec<Moves>,
    by_tile: Vec<Moves>,
    /// For each mark, the moves to an exit from its nearest copy.
    pub(super) by_mark: [Moves; MARKS],
}

impl<'a> ExitDistances<'a> {
    /// Searches the whole maze once, from the exits, with the doors of `keys` open.
    pub(super) fn new(tiles: &'a Tiles, keys: Marks, budget: &mut Budget) -> Result<Self> {
        let (mut ranks, mut count) = (budget.filled(0, tiles.len())?, 0);
        for (rank, marked) in izip!(&mut ranks, &tiles.marked) {
            (*rank, count) = (count, count + marked.count_ones());
        }
        let by_cell = budget.filled(Moves::MAX, count as usize)?;
        let by_tile = budget.filled(Moves::MAX, tiles.len())?;
        let by_mark = [Moves::MAX; MARKS];
        let mut this = Self { marked: &tiles.marked, ranks, by_cell, by_tile, by_mark };

        let mut scratch = *budget;
        let mut bfs = Bfs::new(tiles, &mut scratch)?;
        let mut free = scratch.filled(0, tiles.len())?;
        bfs.restart(&tiles.places[EXIT], keys, &mut free);
        let mut moves = 0;
        while !bfs.frontier.is_empty() {
            for &board in &bfs.frontier {
                this.by_tile[board.tile] = moves.min(this.by_tile[board.tile]);
                for (mark, cell) in tiles.marks_in(board) {
                    let rank = this.rank(cell);
                    this.by_cell[rank] = moves;
                    this.by_mark[mark] = moves.min(this.by_mark[mark]);
                }
            }
            moves += bfs.advance(&mut free, 1);
        }
        Ok(this)
    }

    /// The fewest moves to an exit from any cell of `tile`. The start must be able to reach the
    /// tile.
    pub(super) fn of_tile(&self, tile: usize) -> Moves {
        debug_assert!(self.by_tile[tile] != Moves::MAX, "the start is joined to an exit");
        self.by_tile[tile]
    }

    /// The moves to an exit from a marked `cell`. The start must be able to reach it.
    pub(super) fn of_cell(&self, cell: Bitboard) -> Moves {
        self.by_cell[self.rank(cell)]
    }

    /// The index of a marked `cell` in `by_cell`.
    fn rank(&self, cell: Bitboard) -> usize {
        debug_assert!(cell.within(self.marked).cells.is_power_of_two(), "one marked cell");
        (self.ranks[cell.tile] + (self.marked[cell.tile] & (cell.cells - 1)).count_ones()) as usize
    }
}
