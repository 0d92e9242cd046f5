//! The exact search: breadth first over a cell and the keys held.
//!
//! Time passes in rounds of several moves. In a round, each layer in turn makes all of those moves,
//! which keeps its plane in the cache. Layers go before their supersets, and that has two uses:
//! whoever picks up a key arrives in a layer whose turn is still to come, and whatever such a layer
//! has visited, it visited no later than the start of the round.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::mem;
use std::ops::Range;

use super::Moves;
use super::budget::Budget;
use super::guide::Guide;
use super::layers::{Layer, Layers};
use super::marks::{EXIT, Marks, START};
use super::tiles::Tiles;
use super::wave::Wave;
use crate::OverBudget;

/// The moves in a round. Short rounds prune sooner; long ones spare thin fronts the overhead.
const SHORTEST_ROUND: Moves = 8;
const LONGEST_ROUND: Moves = 256;
/// A round that moves fewer patches than this is followed by a longer one.
const LIGHT_WORK: usize = 1024;

/// How a sweep ended.
pub(super) enum Outcome {
    /// With the fewest moves to an exit, if that beats what the guide knew.
    Finished(Option<Moves>),
    /// It needed more layers than it was allowed.
    Crowded,
}

pub(super) struct Sweep<'a> {
    tiles: &'a Tiles<'a>,
    guide: &'a Guide,
    budget: Budget,
    layers: Layers,
    /// The layers that have yet to take their turn in this round.
    due: BTreeSet<Marks>,
    /// The fewest moves to an exit so far.
    best: Moves,
}

impl<'a> Sweep<'a> {
    pub(super) fn new(tiles: &'a Tiles, guide: &'a Guide, budget: Budget) -> Self {
        let (layers, due) = Default::default();
        Self { tiles, guide, budget, layers, due, best: guide.known }
    }

    pub(super) fn run(mut self, wave: &mut Wave, max_layers: usize) -> Result<Outcome, OverBudget> {
        let first = self.layers.entry(Marks::NONE, self.tiles, &mut self.budget)?;
        self.budget.push(&mut first.arrivals, (0, self.tiles.places[START][0]))?;
        self.due.insert(Marks::NONE);

        let (mut now, mut length) = (0, SHORTEST_ROUND);
        while now < self.best && !self.due.is_empty() {
            let mut alive = BTreeSet::new();
            wave.work = 0;
            while let Some(keys) = self.due.pop_first() {
                let mut layer = mem::take(self.layers.entry(keys, self.tiles, &mut self.budget)?);
                self.prune(&mut layer, keys, now);
                self.take_turn(&mut layer, keys, now..now + length, wave)?;
                if !layer.front.is_empty() {
                    alive.insert(keys);
                }
                *self.layers.entry(keys, self.tiles, &mut self.budget)? = layer;
                if self.layers.len() > max_layers {
                    return Ok(Outcome::Crowded);
                }
            }
            self.due = alive;
            now += length;
            length = if wave.work < LIGHT_WORK { length * 2 } else { length / 2 };
            length = length.clamp(SHORTEST_ROUND, LONGEST_ROUND);
        }
        Ok(Outcome::Finished((self.best < self.guide.known).then_some(self.best)))
    }

    /// Drops the cells that cannot lead to a better route, or where a richer layer has been.
    fn prune(&self, layer: &mut Layer, keys: Marks, now: Moves) {
        if now + self.guide.left_with(keys) >= self.best {
            layer.front.clear();
        }
        layer.front.retain(|patch| now + self.guide.left_from(patch.tile) < self.best);
        for richer in self.layers.richer(keys, self.guide.keys) {
            layer.front.retain_mut(|patch| {
                layer.free[patch.tile] &= richer.free[patch.tile];
                *patch = patch.within(&richer.free);
                !patch.is_empty()
            });
            if layer.front.is_empty() {
                break;
            }
        }
    }

    /// Moves a layer's wave through one round, with each arrival joining in at its own time.
    fn take_turn(
        &mut self,
        layer: &mut Layer,
        keys: Marks,
        round: Range<Moves>,
        wave: &mut Wave,
    ) -> Result<(), OverBudget> {
        layer.arrivals.sort_unstable_by_key(|&(moves, _)| Reverse(moves));
        wave.front.clear();
        self.budget.reserve(&mut wave.front, layer.front.len())?;
        wave.front.append(&mut layer.front);
        let mut now = round.start;
        loop {
            while let Some((_, cell)) = layer.arrivals.pop_if(|&mut (moves, _)| moves == now) {
                if !cell.within(&layer.free).is_empty() {
                    layer.free[cell.tile] ^= cell.cells;
                    self.budget.push(&mut wave.front, cell)?;
                }
            }
            let pause = layer.arrivals.last().map_or(round.end, |&(moves, _)| moves);
            if now == round.end {
                break;
            } else if wave.front.is_empty() {
                now = pause;
            } else {
                now += wave.advance(&mut layer.free, pause - now);
                self.meet_marks(keys, now, wave)?;
            }
        }
        self.budget.reserve(&mut layer.front, wave.front.len())?;
        layer.front.append(&mut wave.front);
        Ok(())
    }

    /// Notes the exits on the front, and sends whoever stands on a new key to a richer layer.
    fn meet_marks(&mut self, keys: Marks, now: Moves, wave: &mut Wave) -> Result<(), OverBudget> {
        let wanted = self.guide.keys.except(keys);
        for patch in &mut wave.front {
            for (mark, cell) in self.tiles.marks_in(*patch) {
                if mark == EXIT {
                    self.best = self.best.min(now);
                } else if wanted.contains(mark) {
                    patch.cells ^= cell.cells;
                    let left =
                        self.guide.left_after(mark, keys).max(self.guide.left_from(cell.tile));
                    if now + left < self.best {
                        let richer =
                            self.layers.entry(keys.with(mark), self.tiles, &mut self.budget)?;
                        self.budget.push(&mut richer.arrivals, (now, cell))?;
                        self.due.insert(keys.with(mark));
                    }
                }
            }
        }
        Ok(())
    }
}
