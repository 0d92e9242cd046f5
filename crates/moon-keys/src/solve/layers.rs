//! One copy of the maze for each set of keys that is held.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use itertools::chain;

use super::Moves;
use super::budget::Budget;
use super::marks::Marks;
use super::patch::Patch;
use super::tiles::Tiles;
use crate::OverBudget;

/// Bytes that cover a layer's entries in half-full trees, and the allocator's headers.
const BOOKKEEPING: usize = 512;
/// How many of the layers with the most keys every other layer is compared with.
const RICHEST: usize = 32;

/// The search of those who hold one set of keys.
#[derive(Default)]
pub(super) struct Layer {
    /// The plane of cells that these keys open and that are still worth a visit.
    pub(super) free: Vec<u64>,
    /// Where the wave stood after its last turn.
    pub(super) front: Vec<Patch>,
    /// Who has picked up the last of these keys since then: after how many moves, and where.
    pub(super) arrivals: Vec<(Moves, Patch)>,
}

impl Layer {
    /// The bytes of a new layer.
    pub(super) const fn size(tiles: &Tiles) -> usize {
        tiles.len() * size_of::<u64>() + BOOKKEEPING
    }
}

/// The layers so far, by their keys.
pub(super) struct Layers {
    by_keys: BTreeMap<Marks, Layer>,
    /// The largest sets of keys, from the largest.
    richest: Vec<Marks>,
}

impl Layers {
    pub(super) fn new(budget: &mut Budget) -> Result<Self, OverBudget> {
        // A tree's first node has room for several layers.
        budget.spend::<u8>(3 * BOOKKEEPING)?;
        Ok(Self { by_keys: BTreeMap::new(), richest: Vec::with_capacity(RICHEST + 1) })
    }

    pub(super) fn len(&self) -> usize {
        self.by_keys.len()
    }

    /// The layer for `keys`, which is made if it is new.
    pub(super) fn entry(
        &mut self,
        keys: Marks,
        tiles: &Tiles,
        budget: &mut Budget,
    ) -> Result<&mut Layer, OverBudget> {
        match self.by_keys.entry(keys) {
            Entry::Occupied(layer) => Ok(layer.into_mut()),
            Entry::Vacant(slot) => {
                budget.spend::<u8>(Layer::size(tiles))?;
                let mut free = vec![0; tiles.len()];
                tiles.open(keys, &mut free);
                let rank = self.richest.partition_point(|rich| rich.len() > keys.len());
                self.richest.insert(rank, keys);
                self.richest.truncate(RICHEST);
                Ok(slot.insert(Layer { free, ..Layer::default() }))
            }
        }
    }

    /// Some layers that hold all of `keys` and more: those with one more of `all_keys`, and the
    /// richest. To find every one would take time quadratic in the layers.
    pub(super) fn richer(&self, keys: Marks, all_keys: Marks) -> impl Iterator<Item = &Layer> {
        let far = (self.richest.iter().copied())
            .take_while(move |rich| rich.len() > keys.len() + 1)
            .filter(move |&rich| keys.except(rich).is_empty());
        let near = all_keys.except(keys).iter().map(move |key| keys.with(key));
        chain(far, near).filter_map(|richer| self.by_keys.get(&richer))
    }
}
