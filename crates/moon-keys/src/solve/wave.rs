//! Breadth-first search, a tile at a time.

use std::mem;

use super::Moves;
use super::budget::Budget;
use super::marks::Marks;
use super::patch::Patch;
use super::tiles::Tiles;
use crate::OverBudget;

/// A front of at most this many patches is in corridors.
const THIN: usize = 4;

/// The front of a breadth-first search, with the room to move it.
///
/// Where it may go is a plane of *free* cells, which it uses up. The caller owns that plane, so
/// that one wave can serve many searches in turn.
pub(super) struct Wave<'a> {
    tiles: &'a Tiles<'a>,
    /// The cells that the last move reached.
    pub(super) front: Vec<Patch>,
    /// The next front, while it is built from a thin one.
    next: Vec<Patch>,
    /// The next front, while it is built from a broad one: a plane that is otherwise empty.
    gathered: Vec<u64>,
    /// Starts with the tiles in which something is gathered.
    busy: Vec<u32>,
    /// The patches moved so far: a measure of time spent.
    pub(super) work: usize,
}

impl<'a> Wave<'a> {
    pub(super) fn new(tiles: &'a Tiles, budget: &mut Budget) -> Result<Self, OverBudget> {
        let (mut front, mut next) = (Vec::new(), Vec::new());
        // A broad front has at most one patch a tile, and a thin one splits at most five ways.
        budget.reserve(&mut front, tiles.len().max(5 * THIN))?;
        budget.reserve(&mut next, front.capacity())?;
        let (gathered, busy) = (budget.filled(0, tiles.len())?, budget.filled(0, tiles.len())?);
        Ok(Self { tiles, front, next, gathered, busy, work: 0 })
    }

    /// Begins a new search from `sources`, with the doors of `keys` open.
    pub(super) fn restart(&mut self, sources: &[Patch], keys: Marks, free: &mut [u64]) {
        self.tiles.open(keys, free);
        self.front.clear();
        self.front.extend_from_slice(sources);
        for source in sources {
            free[source.tile] &= !source.cells;
        }
    }

    /// Moves until the front meets a marked cell, dies out, or has made `limit` moves, which must
    /// be at least one. Returns the moves made.
    pub(super) fn advance(&mut self, free: &mut [u64], limit: Moves) -> Moves {
        let mut moves = 0;
        loop {
            moves += 1;
            self.work += self.front.len();
            let met = if self.front.len() <= THIN { self.creep(free) } else { self.surge(free) };
            if met != 0 || moves == limit || self.front.is_empty() {
                return moves;
            }
        }
    }

    fn creep(&mut self, free: &mut [u64]) -> u64 {
        let mut met = 0;
        for patch in &self.front {
            let mut enter = |near: Patch| {
                if !near.is_empty() && !near.within(free).is_empty() {
                    let near = near.within(free);
                    free[near.tile] ^= near.cells;
                    met |= near.within(&self.tiles.marked).cells;
                    self.next.push(near);
                }
            };
            enter(patch.inner_neighbours());
            patch.outer_neighbours(self.tiles.stride).into_iter().for_each(enter);
        }
        mem::swap(&mut self.front, &mut self.next);
        self.next.clear();
        met
    }

    fn surge(&mut self, free: &mut [u64]) -> u64 {
        let len = free.len();
        let (gathered, busy) = (&mut self.gathered[..len], &mut self.busy[..len]);
        let marked = &self.tiles.marked[..len];
        let mut count = 0;
        for patch in &self.front {
            let mut gather = |near: Patch| {
                let Patch { tile, cells } = near.within(free);
                busy[count] = tile as u32;
                count += usize::from((gathered[tile] == 0) & (cells != 0));
                gathered[tile] |= cells;
            };
            gather(patch.inner_neighbours());
            patch.outer_neighbours(self.tiles.stride).into_iter().for_each(gather);
        }
        let mut met = 0;
        self.front.clear();
        self.front.extend(busy[..count].iter().map(|&tile| {
            let tile = tile as usize;
            let cells = mem::take(&mut gathered[tile]);
            free[tile] ^= cells;
            met |= cells & marked[tile];
            Patch { tile, cells }
        }));
        met
    }
}
