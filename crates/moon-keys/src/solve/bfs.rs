//! Bit-parallel breadth-first search: a few shifts move all of the frontier that is in a tile.

use std::mem;

use super::Moves;
use super::bitboard::Bitboard;
use super::budget::{Budget, Result};
use super::marks::Marks;
use super::tiles::Tiles;

/// A frontier of at most this many bitboards is *sparse*, as in a corridor with its two directions.
const MAX_SPARSE: usize = 2;
/// The tiles that one move can reach from a tile: itself and the four around it.
const FAN_OUT: usize = 5;

/// The frontier of a breadth-first search, and the buffers that move it without allocating.
///
/// The search enters only the cells of a bitmap called `free`, and clears them as it does. The
/// caller owns that bitmap, so that one `Bfs` can serve many searches in turn.
pub(super) struct Bfs<'a> {
    tiles: &'a Tiles<'a>,
    /// The cells that the last move reached.
    pub(super) frontier: Vec<Bitboard>,
    /// The next frontier during a sparse move.
    next: Vec<Bitboard>,
    /// The next frontier during a dense move, as a bitmap. Between moves it is empty.
    gathered: Vec<u64>,
    /// The indexes of the tiles that are not empty in `gathered`.
    listed: Vec<u32>,
}

impl<'a> Bfs<'a> {
    pub(super) fn new(tiles: &'a Tiles, budget: &mut Budget) -> Result<Self> {
        let (mut frontier, mut next) = (Vec::new(), Vec::new());
        // A dense move leaves at most one bitboard a tile.
        budget.reserve(&mut frontier, tiles.len().max(FAN_OUT * MAX_SPARSE))?;
        budget.reserve(&mut next, frontier.capacity())?;
        let gathered = budget.filled(0, tiles.len())?;
        let listed = budget.filled(0, tiles.len() + FAN_OUT)?;
        Ok(Self { tiles, frontier, next, gathered, listed })
    }

    /// Begins a new search from `sources`, with the doors of `keys` open.
    pub(super) fn restart(&mut self, sources: &[Bitboard], keys: Marks, free: &mut [u64]) {
        self.tiles.open(keys, free);
        self.frontier.clear();
        self.frontier.extend_from_slice(sources);
        for source in sources {
            free[source.tile] &= !source.cells;
        }
    }

    /// Moves the frontier until it reaches a key, an exit or the start, is empty, or has made
    /// `limit` moves. Returns the moves made.
    pub(super) fn advance(&mut self, free: &mut [u64], limit: Moves) -> Moves {
        debug_assert!(limit > 0, "at least one move is made");
        debug_assert!(self.frontier.iter().all(|board| board.within(free).is_empty()));
        let (mut moves, mut steps) = (0, 0);
        loop {
            moves += 1;
            steps += self.frontier.len();
            let is_sparse = self.frontier.len() <= MAX_SPARSE;
            let met = if is_sparse { self.move_sparse(free) } else { self.move_dense(free) };
            if met != 0 || moves == limit || self.frontier.is_empty() {
                self.tiles.count_steps(steps);
                return moves;
            }
        }
    }

    /// Moves a sparse frontier once. It branches to skip empty neighbours, which is predictable in
    /// a corridor, and does not merge bitboards in one tile. Returns non-zero if it reached a
    /// marked cell.
    fn move_sparse(&mut self, free: &mut [u64]) -> u64 {
        let (stride, marked) = (self.tiles.stride, &self.tiles.marked[..free.len()]);
        let mut met = 0;
        for board in &self.frontier {
            let mut enter = |near: Bitboard| {
                let near = near.within(free);
                if !near.is_empty() {
                    free[near.tile] ^= near.cells;
                    met |= near.within(marked).cells;
                    self.next.push(near);
                }
            };
            enter(board.inner_neighbours());
            let outer = board.outer_neighbours(stride);
            outer.into_iter().filter(|near| !near.is_empty()).for_each(enter);
        }
        mem::swap(&mut self.frontier, &mut self.next);
        self.next.clear();
        met
    }

    /// Moves a large frontier once, without branching on its cells. Returns non-zero if it reached
    /// a marked cell.
    fn move_dense(&mut self, free: &mut [u64]) -> u64 {
        let gathered = &mut self.gathered[..free.len()];
        let marked = &self.tiles.marked[..free.len()];
        let count = gather(&self.frontier, self.tiles.stride, free, gathered, &mut self.listed);
        let mut met = 0;
        self.frontier.clear();
        self.frontier.extend(self.listed[..count].iter().map(|&tile| {
            let tile = tile as usize;
            let cells = mem::take(&mut gathered[tile]);
            debug_assert!(cells != 0, "each tile is listed once");
            free[tile] ^= cells;
            met |= cells & marked[tile];
            Bitboard { tile, cells }
        }));
        met
    }
}

/// Adds the free neighbours of `frontier` to `gathered`, lists each of their tiles once at the
/// start of `listed`, and returns how many those are.
#[inline(never)] // On its own, the loop keeps all its values in registers.
fn gather(
    frontier: &[Bitboard],
    stride: usize,
    free: &[u64],
    gathered: &mut [u64],
    listed: &mut [u32],
) -> usize {
    let gathered = &mut gathered[..free.len()];
    let mut count = 0;
    for board in frontier {
        let (slots, mut used) = (&mut listed[count..][..FAN_OUT], 0);
        let mut add = |near: Bitboard| {
            let Bitboard { tile, cells } = near.within(free);
            let (before, after) = (gathered[tile], gathered[tile] | cells);
            gathered[tile] = after;
            // The slot is always written, and kept only if `before == 0 && after != 0`. That takes
            // one comparison, because `before <= after` and only zero wraps around.
            slots[used] = tile as u32;
            used += usize::from(before.wrapping_sub(1) > after.wrapping_sub(1));
        };
        add(board.inner_neighbours());
        board.outer_neighbours(stride).into_iter().for_each(add);
        count += used;
    }
    count
}
