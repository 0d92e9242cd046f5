//! The search's states, as one copy of the maze for each set of keys, and dominance among them.

use itertools::chain;
use rustc_hash::FxHashMap;

use super::Moves;
use super::bitboard::Bitboard;
use super::budget::{Budget, Result};
use super::marks::Marks;
use super::tiles::Tiles;

/// How many of the largest sets of keys are tried as supersets of every other set.
const LARGEST_SETS: usize = 32;
/// The time to create a layer, in steps, apart from filling its bitmap.
const STEPS_PER_LAYER: usize = 200;
/// How many words of a new bitmap are written in the time of one step.
const WORDS_PER_STEP: usize = 8;

/// The states that hold one set of keys.
#[derive(Default)]
pub(super) struct Layer {
    /// The bitmap of the cells that can be entered with these keys, and are neither visited nor
    /// dominated.
    pub(super) free: Vec<u64>,
    /// The frontier after the layer's last turn.
    pub(super) frontier: Vec<Bitboard>,
    /// The states that have entered the layer since its last turn, by picking up a key. Each is its
    /// moves from the start, and its cell.
    pub(super) arrivals: Vec<(Moves, Bitboard)>,
}

/// All the layers that the search has created.
#[derive(Default)]
pub(super) struct Layers {
    pub(super) by_keys: FxHashMap<Marks, Layer>,
    /// The [`LARGEST_SETS`] largest sets of keys that have a layer, largest first.
    largest: Vec<Marks>,
}

impl Layers {
    /// How many more layers there are than if the keys could be picked up in only one order.
    pub(super) fn surplus(&self) -> usize {
        self.by_keys.len() - (self.largest[0].len() + 1)
    }

    pub(super) fn get(&mut self, keys: Marks) -> &mut Layer {
        self.by_keys.get_mut(&keys).expect("an active layer has been made")
    }

    /// The layer for `keys`, which is made if it is new.
    pub(super) fn entry(
        &mut self,
        keys: Marks,
        tiles: &Tiles,
        budget: &mut Budget,
    ) -> Result<&mut Layer> {
        budget.reserve_entry(&mut self.by_keys)?;
        let layer = self.by_keys.entry(keys).or_default();
        if layer.free.is_empty() {
            budget.reserve(&mut self.largest, 1)?;
            let rank = self.largest.partition_point(|other| other.len() > keys.len());
            self.largest.insert(rank, keys);
            self.largest.truncate(LARGEST_SETS);
            layer.free = budget.filled(0, tiles.len())?;
            tiles.open(keys, &mut layer.free);
            tiles.count_steps(STEPS_PER_LAYER + tiles.len() / WORDS_PER_STEP);
        }
        Ok(layer)
    }

    /// Dominance pruning: drops from the layer of `keys` the cells that a superset has visited.
    ///
    /// This is exact because a key never closes a door. Whatever route continues from the dropped
    /// state is also open to the state with more keys, which reached the cell no later. A cell
    /// that the superset lost to dominance was visited by a still larger set, so it counts too.
    /// And if a bound later rules out the superset's state, it rules out the dropped one as well.
    ///
    /// To find every superset would take time quadratic in the layers, and to miss one only costs
    /// time. So this tries the largest sets, and those with one more key of `useful`.
    pub(super) fn prune_dominated(&self, layer: &mut Layer, keys: Marks, useful: Marks) {
        let far = (self.largest.iter().copied())
            .take_while(|other| other.len() > keys.len() + 1)
            .filter(|&other| keys.except(other).is_empty());
        let near = useful.except(keys).iter().map(|key| keys.with(key));
        let mut supersets = chain(far, near).filter_map(|other| self.by_keys.get(&other));
        while !layer.frontier.is_empty()
            && let Some(superset) = supersets.next()
        {
            layer.frontier.retain_mut(|board| {
                layer.free[board.tile] &= superset.free[board.tile];
                *board = board.within(&superset.free);
                !board.is_empty()
            });
        }
    }
}
