//! The exact search: breadth first over a cell and the keys held, with branch and bound.
//!
//! Time passes in rounds of several moves. In a round, each layer in turn makes all of those moves,
//! which keeps its bitmap in the cache. Layers with fewer keys go first. So a state that picks up
//! a key arrives in a layer whose turn is still to come. And when a layer's turn begins, its
//! supersets have visited nothing later than the start of the round, as dominance requires.

use std::cmp::Reverse;
use std::mem;
use std::ops::Range;

use super::Moves;
use super::bfs::Bfs;
use super::budget::{Budget, Result};
use super::heuristic::{Estimate, Heuristic};
use super::layers::{Layer, Layers};
use super::marks::{EXIT, LETTERS, Marks};
use super::tiles::Tiles;

/// The moves in a round when the frontiers are large. Layers are pruned once a round, which is then
/// about once for each tile crossed.
const SHORT_ROUND: Moves = 8;
/// Small frontiers get longer rounds, of about this many steps, to spread the fixed cost of a turn.
const STEPS_PER_ROUND: usize = 256;
/// While [`Layers::surplus`] is at most this, searching on is cheaper than computing the bounds, so
/// the search does not give up.
const SMALL_SURPLUS: usize = 3;

/// The fewest moves to an exit, or `best` if no route takes fewer.
///
/// Gives up and returns `None` once it has cost more than `max_steps`, unless it has few layers.
pub(super) fn shortest(
    tiles: &Tiles,
    heuristic: Option<&Heuristic>,
    best: Moves,
    max_steps: usize,
    mut budget: Budget,
) -> Result<Option<Moves>> {
    let useful = heuristic.map_or_else(|| tiles.keys(), |heuristic| heuristic.keys.useful);
    let earlier_steps = tiles.steps();
    let bfs = Bfs::new(tiles, &mut budget)?;
    let (mut layers, mut active) = (Layers::default(), [const { Vec::new() }; _]);
    let first = layers.entry(Marks::NONE, tiles, &mut budget)?;
    budget.push(&mut first.arrivals, (0, tiles.start()))?;
    budget.push(&mut active[0], Marks::NONE)?;

    let mut search =
        Search { tiles, heuristic, useful, budget, bfs, layers, active, round: 0..1, best };
    while search.round.start < search.best {
        let mut frontier_size = 0;
        for count in 0..=useful.len() {
            frontier_size += search.play_layers(count)?;
            if tiles.steps() - earlier_steps > max_steps && search.layers.surplus() > SMALL_SURPLUS
            {
                return Ok(None);
            }
        }
        // With no frontier left, every state has been visited.
        let Some(affordable) = STEPS_PER_ROUND.checked_div(frontier_size) else { break };
        // A round is at most twice as long as the last, because a small frontier may be about to
        // grow.
        let Range { start, end } = search.round;
        search.round = end..end + (affordable as Moves).max(SHORT_ROUND).min(2 * (end - start));
    }
    Ok(Some(search.best))
}

/// A search in progress.
struct Search<'a> {
    tiles: &'a Tiles<'a>,
    heuristic: Option<&'a Heuristic<'a>>,
    /// The keys that are picked up. Others count as floor.
    useful: Marks,
    budget: Budget,
    bfs: Bfs<'a>,
    layers: Layers,
    /// The layers that have a frontier or an arrival, listed by their number of keys.
    active: [Vec<Marks>; LETTERS + 1],
    /// The distances from the start that this round covers.
    round: Range<Moves>,
    /// The upper bound: the moves of the best route so far, or `Moves::MAX`.
    best: Moves,
}

impl Search<'_> {
    /// Gives a turn to each active layer that has `count` keys. Returns their frontiers' total
    /// length.
    fn play_layers(&mut self, count: usize) -> Result<usize> {
        let (mut active, mut frontier_size) = (mem::take(&mut self.active[count]), 0);
        for &keys in &active {
            // Take the layer out of the map, because its turn reads and changes other layers.
            let mut layer = mem::take(self.layers.get(keys));
            self.take_turn(&mut layer, keys)?;
            frontier_size += layer.frontier.len();
            *self.layers.get(keys) = layer;
        }
        debug_assert!(self.active[count].is_empty(), "a turn feeds only later turns");
        active.retain(|&keys| !self.layers.get(keys).frontier.is_empty());
        self.active[count] = active;
        Ok(frontier_size)
    }

    /// Prunes a layer and moves it through one round, with each arrival joining at its own time.
    fn take_turn(&mut self, layer: &mut Layer, keys: Marks) -> Result<()> {
        let mut now = self.round.start;
        let estimate = self.heuristic.map(|heuristic| heuristic.holding(keys));
        if let Some(estimate) = &estimate {
            // The estimate is never too high, so a state that fails this cannot improve on `best`.
            layer.frontier.retain(|board| now + estimate.in_tile(board.tile) < self.best);
        }
        self.layers.prune_dominated(layer, keys, self.useful);

        // Sort by cell too, so that the count of steps does not depend on how the library breaks
        // ties.
        layer.arrivals.sort_unstable_by_key(|&(moves, it)| (Reverse(moves), it.tile, it.cells));
        self.budget.reserve(&mut self.bfs.frontier, layer.frontier.len())?;
        self.bfs.frontier.append(&mut layer.frontier);
        loop {
            while let Some((_, cell)) = layer.arrivals.pop_if(|&mut (moves, _)| moves == now) {
                if !cell.within(&layer.free).is_empty() {
                    layer.free[cell.tile] ^= cell.cells;
                    self.budget.push(&mut self.bfs.frontier, cell)?;
                }
            }
            let pause = layer.arrivals.last().map_or(self.round.end, |&(moves, _)| moves);
            debug_assert!((now..=self.round.end).contains(&pause), "arrivals are of this round");
            if now == self.round.end {
                break;
            } else if self.bfs.frontier.is_empty() {
                now = pause;
            } else {
                now += self.bfs.advance(&mut layer.free, pause - now);
                self.visit_marks(keys, estimate.as_ref(), now)?;
            }
        }
        self.budget.reserve(&mut layer.frontier, self.bfs.frontier.len())?;
        layer.frontier.append(&mut self.bfs.frontier);
        Ok(())
    }

    /// Records the exits on the frontier, and moves each state on a new key to that key's layer,
    /// unless its lower bound shows that it cannot improve on `best`.
    fn visit_marks(&mut self, keys: Marks, estimate: Option<&Estimate>, now: Moves) -> Result<()> {
        for board in &mut self.bfs.frontier {
            for (mark, cell) in self.tiles.marks_in(*board) {
                if mark == EXIT {
                    self.best = self.best.min(now);
                } else if self.useful.except(keys).contains(mark) {
                    board.cells ^= cell.cells;
                    if now + estimate.map_or(0, |it| it.at_mark(mark, cell)) < self.best {
                        let keys = keys.with(mark);
                        let layer = self.layers.entry(keys, self.tiles, &mut self.budget)?;
                        if layer.frontier.is_empty() && layer.arrivals.is_empty() {
                            self.budget.push(&mut self.active[keys.len()], keys)?;
                        }
                        self.budget.push(&mut layer.arrivals, (now, cell))?;
                    }
                }
            }
        }
        Ok(())
    }
}
