//! Which keys matter, found by flood fills that count no moves.
//!
//! Keys are never lost and moves can be undone, so their order does not affect what can be reached:
//! fill, open the doors of the keys found, and fill on.

use std::mem;

use super::bitboard::{Bitboard, insert_all};
use super::budget::{Budget, Result};
use super::marks::{EXIT, Mark, Marks, START};
use super::tiles::Tiles;

/// The keys that matter.
#[derive(Clone, Copy)]
pub(super) struct KeyRoles {
    /// The keys that can be reached, and open a door that can be reached. No route passes the door
    /// of any other key, so the search can ignore that key.
    pub(super) useful: Marks,
    /// The keys without which there is no way out.
    pub(super) required: Marks,
}

/// Finds the useful and the required keys, or returns `None` if there is no way out. It takes at
/// most two flood fills for each key.
pub(super) fn classify(tiles: &Tiles, mut budget: Budget) -> Result<Option<KeyRoles>> {
    let keyless = Flood::keyless(tiles, &mut budget)?;
    let full = keyless.with_keys(tiles.keys(), budget)?;
    if !full.met.contains(EXIT) {
        return Ok(None);
    }
    let opens_a_door = |&key: &Mark| tiles.doors[key].iter().any(|&doors| full.touches(doors));
    let useful = full.met.without(START).without(EXIT).iter().filter(opens_a_door).collect();
    drop(full);

    let required = required_among(useful, useful, &keyless, budget)?;
    Ok(Some(KeyRoles { useful, required }))
}

/// The required keys in `group`. If there is a way out without any of `group`, none is required.
/// Otherwise each half of `group` is tested in the same way.
fn required_among(group: Marks, useful: Marks, keyless: &Flood, budget: Budget) -> Result<Marks> {
    if keyless.with_keys(useful.except(group), budget)?.met.contains(EXIT) {
        return Ok(Marks::NONE);
    }
    debug_assert!(!group.is_empty(), "the useful keys open a way out");
    if group.len() == 1 {
        return Ok(group);
    }
    let half: Marks = group.iter().take(group.len() / 2).collect();
    let first = required_among(half, useful, keyless, budget)?;
    let second = required_among(group.except(half), useful, keyless, budget)?;
    Ok(first.iter().chain(second.iter()).collect())
}

/// A flood fill from the start.
struct Flood<'a> {
    tiles: &'a Tiles<'a>,
    /// The bitmap of the cells that are open and not yet filled.
    free: Vec<u64>,
    /// The bitmap of the cells beside a filled one, be they floor, door or wall.
    touched: Vec<u64>,
    /// The marks on filled cells.
    met: Marks,
}

impl<'a> Flood<'a> {
    /// The fill that passes no door.
    fn keyless(tiles: &'a Tiles, budget: &mut Budget) -> Result<Self> {
        let (free, mut touched) = (budget.copied(&tiles.floor)?, budget.filled(0, tiles.len())?);
        insert_all(&mut touched, &tiles.places[START]);
        Self { tiles, free, touched, met: Marks::NONE }.fill(Marks::NONE, *budget)
    }

    /// A copy of this fill, continued with permission to pick up `keys`.
    fn with_keys(&self, keys: Marks, mut budget: Budget) -> Result<Self> {
        let (free, touched) = (budget.copied(&self.free)?, budget.copied(&self.touched)?);
        Self { free, touched, ..*self }.fill(keys, budget)
    }

    fn touches(&self, board: Bitboard) -> bool {
        !board.within(&self.touched).is_empty()
    }

    /// Fills as far as it can, and opens the doors of each of `keys` that it reaches.
    ///
    /// Filling a tile once is cheaper than filling it in parts. So doors open as soon as their key
    /// is reached, and tiles are queued in batches, which lets several neighbours touch a tile
    /// before it is filled.
    fn fill(mut self, mut keys: Marks, mut budget: Budget) -> Result<Self> {
        let (mut batch, mut next) = (Vec::new(), Vec::new());
        budget.push(&mut next, self.tiles.start().tile)?;
        loop {
            let unmet = keys.except(self.met);
            for &doors in keys.except(unmet).iter().flat_map(|key| &self.tiles.doors[key]) {
                self.free[doors.tile] |= doors.cells;
                if self.touches(doors) {
                    budget.push(&mut next, doors.tile)?;
                }
            }
            keys = unmet;
            if next.is_empty() {
                return Ok(self);
            }
            mem::swap(&mut batch, &mut next);
            self.tiles.count_steps(batch.len());
            for tile in batch.drain(..) {
                for near in self.fill_tile(tile).outer_neighbours(self.tiles.stride) {
                    if near.within(&self.free).cells & !self.touched[near.tile] != 0 {
                        budget.push(&mut next, near.tile)?;
                    }
                    self.touched[near.tile] |= near.cells;
                }
            }
        }
    }

    /// Fills one tile from its touched cells, and returns the cells that it filled.
    fn fill_tile(&mut self, tile: usize) -> Bitboard {
        let mut new = Bitboard { tile, cells: 0 };
        let mut grown = self.touched[tile] & self.free[tile];
        while grown != new.cells {
            new.cells = grown;
            grown |= new.inner_neighbours().within(&self.free).cells;
        }
        self.free[tile] ^= new.cells;
        self.touched[tile] |= new.inner_neighbours().cells;
        self.met = self.tiles.marks_in(new).fold(self.met, |met, (mark, _)| met.with(mark));
        new
    }
}
