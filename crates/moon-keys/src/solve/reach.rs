//! What can be reached at all, however long it takes.
//!
//! Keys are never lost and moves can be undone, so order does not matter: flood, open the doors of
//! the keys found, and flood on.

use std::mem;

use super::budget::Budget;
use super::marks::{EXIT, Mark, Marks, START};
use super::patch::{Patch, paint};
use super::tiles::Tiles;
use crate::OverBudget;

/// The keys that matter.
#[derive(Clone, Copy)]
pub(super) struct KeyRoles {
    /// Those that can be reached, and open a door that can be reached.
    pub(super) useful: Marks,
    /// Those without which there is no way out.
    pub(super) required: Marks,
}

/// Sorts the keys, or returns `None` if there is no way out. It floods at most twice for each key.
pub(super) fn survey(tiles: &Tiles, mut budget: Budget) -> Result<Option<KeyRoles>, OverBudget> {
    // The keyless flood and one that goes on from it, each of two planes.
    budget.spend::<u64>(4 * tiles.len())?;
    let keyless = Flood::new(tiles).spread(Marks::NONE, budget)?;

    let full = keyless.clone().spread(tiles.keys(), budget)?;
    if !full.met.contains(EXIT) {
        return Ok(None);
    }
    let opens_a_door = |key: Mark| tiles.doors[key].iter().any(|&doors| full.touches(doors));
    let useful = tiles.keys().filter(|&key| full.met.contains(key) && opens_a_door(key));
    drop(full);

    let required = required_among(useful, useful, &keyless, budget)?;
    Ok(Some(KeyRoles { useful, required }))
}

/// Searches by halves, since one way out that needs none of the `suspects` clears them all.
fn required_among(
    suspects: Marks,
    useful: Marks,
    keyless: &Flood,
    budget: Budget,
) -> Result<Marks, OverBudget> {
    if keyless.clone().spread(useful.except(suspects), budget)?.met.contains(EXIT) {
        return Ok(Marks::NONE);
    }
    if suspects.len() == 1 {
        return Ok(suspects);
    }
    let half: Marks = suspects.iter().take(suspects.len() / 2).collect();
    let first = required_among(half, useful, keyless, budget)?;
    let second = required_among(suspects.except(half), useful, keyless, budget)?;
    Ok(first.iter().chain(second.iter()).collect())
}

#[derive(Clone)]
struct Flood<'a> {
    tiles: &'a Tiles<'a>,
    /// The plane of cells that are open and still dry.
    free: Vec<u64>,
    /// The plane of cells beside a flooded one, be they floor, door or wall.
    touched: Vec<u64>,
    /// The marks on flooded cells.
    met: Marks,
}

impl<'a> Flood<'a> {
    fn new(tiles: &'a Tiles) -> Self {
        let mut touched = vec![0; tiles.len()];
        paint(&mut touched, &tiles.places[START]);
        Self { tiles, free: tiles.floor.clone(), touched, met: Marks::NONE }
    }

    fn touches(&self, patch: Patch) -> bool {
        !patch.within(&self.touched).is_empty()
    }

    /// Floods all that it can with those of `keys` that it meets.
    ///
    /// A tile is best crossed in one go. So doors open as soon as their key is met, and tiles wait
    /// in batches, in which they are often touched from several sides.
    fn spread(mut self, mut keys: Marks, mut budget: Budget) -> Result<Self, OverBudget> {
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
            for tile in batch.drain(..) {
                for near in self.flood_tile(tile).outer_neighbours(self.tiles.stride) {
                    if near.within(&self.free).cells & !self.touched[near.tile] != 0 {
                        budget.push(&mut next, near.tile)?;
                    }
                    self.touched[near.tile] |= near.cells;
                }
            }
        }
    }

    /// Floods one tile from its touched cells, and returns the cells that were dry.
    fn flood_tile(&mut self, tile: usize) -> Patch {
        let wet = Patch { tile, cells: self.touched[tile] }.fill(self.free[tile]);
        self.free[tile] ^= wet.cells;
        self.touched[tile] |= wet.inner_neighbours().cells;
        self.met = self.tiles.marks_in(wet).fold(self.met, |met, (mark, _)| met.with(mark));
        wet
    }
}
