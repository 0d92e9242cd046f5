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
use super::marks::{EXIT, Marks};
use super::tiles::Tiles;
use super::wave::Wave;
use crate::OverBudget;

/// The moves in a round when fronts are broad, and so worth pruning often.
const SHORT_ROUND: Moves = 8;
/// Thin fronts get longer rounds, of about this many moves of a patch, to spread a turn's overhead.
const ROUND_WORK: usize = 256;

/// A search in progress. After an error it cannot go on.
pub(super) struct Sweep<'a> {
    tiles: &'a Tiles<'a>,
    guide: Option<&'a Guide>,
    /// The keys that are picked up.
    useful: Marks,
    budget: Budget,
    wave: Wave<'a>,
    layers: Layers,
    /// The moves of the coming round, or of the one being played.
    round: Range<Moves>,
    /// The layers that have yet to take their turn in it.
    due: BTreeSet<Marks>,
    /// The patches in all fronts after the last round.
    breadth: usize,
    /// The fewest moves to an exit so far.
    best: Moves,
}

impl<'a> Sweep<'a> {
    /// A sweep that knows nothing of the maze.
    pub(super) fn blind(tiles: &'a Tiles, mut budget: Budget) -> Result<Self, OverBudget> {
        let wave = Wave::new(tiles, &mut budget)?;
        let mut layers = Layers::new(&mut budget)?;
        let first = layers.entry(Marks::NONE, tiles, &mut budget)?;
        budget.push(&mut first.arrivals, (0, tiles.start()))?;
        Ok(Self {
            tiles,
            guide: None,
            useful: tiles.keys(),
            budget,
            wave,
            layers,
            round: 0..1,
            due: BTreeSet::from([Marks::NONE]),
            breadth: 0,
            best: Moves::MAX,
        })
    }

    /// A sweep that looks only for routes of fewer moves than `known`.
    pub(super) fn guided(
        tiles: &'a Tiles,
        guide: &'a Guide,
        known: Moves,
        budget: Budget,
    ) -> Result<Self, OverBudget> {
        Ok(Self {
            guide: Some(guide),
            useful: guide.useful,
            best: known,
            ..Self::blind(tiles, budget)?
        })
    }

    pub(super) fn is_finished(&self) -> bool {
        self.round.start >= self.best || self.due.is_empty()
    }

    /// The fewest moves to an exit that the sweep has found or was told of.
    pub(super) fn best(&self) -> Option<Moves> {
        (self.best != Moves::MAX).then_some(self.best)
    }

    pub(super) fn layers(&self) -> usize {
        self.layers.len()
    }

    /// Whether the fronts together would go round the maze, or fill a quarter of a small one.
    pub(super) fn is_on_open_ground(&self) -> bool {
        let (len, stride) = (self.tiles.len(), self.tiles.stride);
        self.breadth >= (2 * (stride + len / stride)).min(len / 4)
    }

    /// Gives each layer that has a front or an arrival its turn.
    pub(super) fn play_round(&mut self) -> Result<(), OverBudget> {
        let mut alive = BTreeSet::new();
        self.breadth = 0;
        while let Some(keys) = self.due.pop_first() {
            // The layer is taken out for its turn, in which it reads and feeds the others.
            let mut layer = mem::take(self.layers.entry(keys, self.tiles, &mut self.budget)?);
            self.prune(&mut layer, keys);
            self.take_turn(&mut layer, keys)?;
            if !layer.front.is_empty() {
                self.breadth += layer.front.len();
                alive.insert(keys);
            }
            *self.layers.entry(keys, self.tiles, &mut self.budget)? = layer;
        }
        self.due = alive;

        // Rounds grow gradually, because a thin front may be a broad one that has just begun.
        let Range { start, end } = self.round;
        let affordable = (ROUND_WORK / self.breadth.max(1)) as Moves;
        self.round = end..end + affordable.max(SHORT_ROUND).min(2 * (end - start));
        Ok(())
    }

    /// Drops the cells that cannot lead to a better route, or where a richer layer has been.
    fn prune(&self, layer: &mut Layer, keys: Marks) {
        if let Some(guide) = self.guide {
            let (to_spare, on_tour) = (self.best - self.round.start, guide.left_with(keys));
            layer.front.retain(|patch| on_tour.max(guide.exits.of_tile(patch.tile)) < to_spare);
        }
        for richer in self.layers.richer(keys, self.useful) {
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
    fn take_turn(&mut self, layer: &mut Layer, keys: Marks) -> Result<(), OverBudget> {
        layer.arrivals.sort_unstable_by_key(|&(moves, _)| Reverse(moves));
        self.budget.reserve(&mut self.wave.front, layer.front.len())?;
        self.wave.front.append(&mut layer.front);
        let mut now = self.round.start;
        loop {
            while let Some((_, cell)) = layer.arrivals.pop_if(|&mut (moves, _)| moves == now) {
                if !cell.within(&layer.free).is_empty() {
                    layer.free[cell.tile] ^= cell.cells;
                    self.budget.push(&mut self.wave.front, cell)?;
                }
            }
            let pause = layer.arrivals.last().map_or(self.round.end, |&(moves, _)| moves);
            if now == self.round.end {
                break;
            } else if self.wave.front.is_empty() {
                now = pause;
            } else {
                now += self.wave.advance(&mut layer.free, pause - now);
                self.meet_marks(keys, now)?;
            }
        }
        self.budget.reserve(&mut layer.front, self.wave.front.len())?;
        layer.front.append(&mut self.wave.front);
        Ok(())
    }

    /// Notes the exits on the front, and sends whoever stands on a new key to a richer layer.
    fn meet_marks(&mut self, keys: Marks, now: Moves) -> Result<(), OverBudget> {
        let wanted = self.useful.except(keys);
        for patch in &mut self.wave.front {
            for (mark, cell) in self.tiles.marks_in(*patch) {
                if mark == EXIT {
                    self.best = self.best.min(now);
                } else if wanted.contains(mark) {
                    patch.cells ^= cell.cells;
                    let left = self.guide.map_or(0, |guide| guide.left_after(mark, cell, keys));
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
