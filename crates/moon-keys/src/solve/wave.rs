//! Breadth-first search, a tile at a time.

use std::mem;

use super::Moves;
use super::budget::Budget;
use super::marks::Marks;
use super::patch::Patch;
use super::tiles::Tiles;
use crate::OverBudget;

/// A front of at most this many patches is in corridors.
const THIN: usize = 2;
/// A move takes a patch into its own tile and the four around.
const SPREAD: usize = 5;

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
    /// Room to list the tiles in which something is gathered.
    busy: Vec<u32>,
}

impl<'a> Wave<'a> {
    pub(super) fn new(tiles: &'a Tiles, budget: &mut Budget) -> Result<Self, OverBudget> {
        let (mut front, mut next) = (Vec::new(), Vec::new());
        // A broad front has at most one patch a tile.
        budget.reserve(&mut front, tiles.len().max(SPREAD * THIN))?;
        budget.reserve(&mut next, front.capacity())?;
        let (gathered, busy) =
            (budget.filled(0, tiles.len())?, budget.filled(0, tiles.len() + SPREAD)?);
        Ok(Self { tiles, front, next, gathered, busy })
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
            let met = if self.front.len() <= THIN { self.creep(free) } else { self.surge(free) };
            if met || moves == limit || self.front.is_empty() {
                return moves;
            }
        }
    }

    /// One move of a thin front. Branches are cheap here, as a corridor makes them predictable, and
    /// patches that share a tile are too few to be worth merging. Returns whether it met a mark.
    fn creep(&mut self, free: &mut [u64]) -> bool {
        let (stride, marked) = (self.tiles.stride, &self.tiles.marked[..free.len()]);
        let mut met = 0;
        for patch in &self.front {
            let mut enter = |near: Patch| {
                let near = near.within(free);
                if !near.is_empty() {
                    free[near.tile] ^= near.cells;
                    met |= near.within(marked).cells;
                    self.next.push(near);
                }
            };
            enter(patch.inner_neighbours());
            patch
                .outer_neighbours(stride)
                .into_iter()
                .filter(|near| !near.is_empty())
                .for_each(enter);
        }
        mem::swap(&mut self.front, &mut self.next);
        self.next.clear();
        met != 0
    }

    /// One move of a broad front, with no branch on the cells. Returns whether it met a mark.
    fn surge(&mut self, free: &mut [u64]) -> bool {
        let count =
            gather(&self.front, self.tiles.stride, free, &mut self.gathered, &mut self.busy);
        let len = free.len();
        let (gathered, marked) = (&mut self.gathered[..len], &self.tiles.marked[..len]);
        let mut met = 0;
        self.front.clear();
        self.front.extend(self.busy[..count].iter().map(|&tile| {
            let tile = tile as usize;
            let cells = mem::take(&mut gathered[tile]);
            free[tile] ^= cells;
            met |= cells & marked[tile];
            Patch { tile, cells }
        }));
        met != 0
    }
}

/// Adds the free neighbours of `front` to the plane `gathered`, lists each of their tiles once at
/// the start of `busy`, and returns how many those are.
#[inline(never)] // On its own, the loop keeps all its values in registers.
fn gather(
    front: &[Patch],
    stride: usize,
    free: &[u64],
    gathered: &mut [u64],
    busy: &mut [u32],
) -> usize {
    let gathered = &mut gathered[..free.len()];
    let mut count = 0;
    for patch in front {
        let slots = &mut busy[count..][..SPREAD];
        let mut used = 0;
        let mut add = |near: Patch| {
            let Patch { tile, cells } = near.within(free);
            let (before, after) = (gathered[tile], gathered[tile] | cells);
            gathered[tile] = after;
            // The slot is always written, and kept only if the tile has just stopped being empty.
            // That takes one comparison: `before <= after`, and only zero wraps around.
            slots[used] = tile as u32;
            used += usize::from(before.wrapping_sub(1) > after.wrapping_sub(1));
        };
        add(patch.inner_neighbours());
        patch.outer_neighbours(stride).into_iter().for_each(add);
        count += used;
    }
    count
}
