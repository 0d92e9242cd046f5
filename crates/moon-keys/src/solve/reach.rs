//! What can be reached at all, however long it takes.
//!
//! Keys are never lost and moves can be undone, so order does not matter: flood, open the doors of
//! the keys found, and flood on.

use super::budget::Budget;
use super::marks::{EXIT, Marks, START};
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

/// Sorts the keys, or returns `None` if there is no way out. It floods once for each key.
pub(super) fn survey(tiles: &Tiles, mut budget: Budget) -> Result<Option<KeyRoles>, OverBudget> {
    // Two floods of two planes each.
    budget.spend::<u64>(4 * tiles.len())?;
    let mut keyless = Flood { tiles, free: tiles.floor.clone(), touched: vec![0; tiles.len()] };
    paint(&mut keyless.touched, &tiles.places[START]);
    keyless.pour(&tiles.places[START], budget)?;

    let mut flood = keyless.clone();
    let held = flood.unlock(tiles.keys(), budget)?;
    if !flood.touches(&tiles.places[EXIT]) {
        return Ok(None);
    }
    let useful = held.filter(|&key| flood.touches(&tiles.doors[key]));
    drop(flood);

    let mut required = Marks::NONE;
    for key in useful.iter() {
        let mut flood = keyless.clone();
        flood.unlock(useful.without(key), budget)?;
        if !flood.touches(&tiles.places[EXIT]) {
            required = required.with(key);
        }
    }
    Ok(Some(KeyRoles { useful, required }))
}

#[derive(Clone)]
struct Flood<'a> {
    tiles: &'a Tiles<'a>,
    /// The plane of cells that are open and still dry.
    free: Vec<u64>,
    /// The plane of cells beside a flooded one, be they floor, door or wall.
    touched: Vec<u64>,
}

impl Flood<'_> {
    fn touches(&self, patches: &[Patch]) -> bool {
        patches.iter().any(|patch| !patch.within(&self.touched).is_empty())
    }

    /// Floods on with every key among `allowed` that comes within reach, and returns those keys.
    fn unlock(&mut self, allowed: Marks, budget: Budget) -> Result<Marks, OverBudget> {
        let mut held = Marks::NONE;
        loop {
            let found = allowed.except(held).filter(|&key| self.touches(&self.tiles.places[key]));
            if found.is_empty() {
                return Ok(held);
            }
            // Opening all the doors first lets the flood cross a tile in one go.
            for key in found.iter() {
                paint(&mut self.free, &self.tiles.doors[key]);
                held = held.with(key);
            }
            let doors = found.iter().flat_map(|key| &self.tiles.doors[key]);
            self.pour(doors, budget)?;
        }
    }

    /// Floods all that is joined to the touched cells of `sources`.
    fn pour<'p>(
        &mut self,
        sources: impl IntoIterator<Item = &'p Patch>,
        mut budget: Budget,
    ) -> Result<(), OverBudget> {
        let mut queue = Vec::new();
        for source in sources {
            budget.push(&mut queue, source.tile)?;
            while let Some(tile) = queue.pop() {
                let free = self.free[tile];
                let mut wet = Patch { tile, cells: self.touched[tile] & free };
                if wet.is_empty() {
                    continue;
                }
                loop {
                    let more = wet.inner_neighbours().cells & free & !wet.cells;
                    if more == 0 {
                        break;
                    }
                    wet.cells |= more;
                }
                self.free[tile] ^= wet.cells;
                self.touched[tile] |= wet.inner_neighbours().cells;
                for near in wet.outer_neighbours(self.tiles.stride) {
                    if near.within(&self.free).cells & !self.touched[near.tile] != 0 {
                        budget.push(&mut queue, near.tile)?;
                    }
                    self.touched[near.tile] |= near.cells;
                }
            }
        }
        Ok(())
    }
}
