//! An upper bound: the length of one real way out, found by greedy search from key to key.
//!
//! A *leg* leads from the start or a key to the next key or an exit. It passes only the doors of
//! keys that earlier legs ended on, so the route is legal however poorly its keys are chosen. The
//! choices below affect only how short it is.

use super::Moves;
use super::bfs::Bfs;
use super::bitboard::Bitboard;
use super::budget::{Budget, Result};
use super::heuristic::Heuristic;
use super::marks::{EXIT, Mark, Marks, START};
use super::tiles::Tiles;

/// A key or an exit at which a leg might end.
#[derive(Clone, Copy)]
struct Goal {
    mark: Mark,
    cell: Bitboard,
    /// The moves from the start to here.
    moves: Moves,
    /// Those moves plus the heuristic, as in A*, or else [`LAST_RESORT`].
    cost: Moves,
}

/// The cost given to an optional key while a required one is missing, so that it is chosen last.
/// Its distances to the required keys are not measured, so the heuristic would rate it too well.
const LAST_RESORT: Moves = Moves::MAX;

/// A leg's frontier is pruned after this many moves, which is about the width of a tile.
const MOVES_PER_PRUNING: Moves = 8;

/// The moves of some route to an exit, found with at most two searches for each key and two more.
pub(super) fn moves(tiles: &Tiles, heuristic: &Heuristic, mut budget: Budget) -> Result<Moves> {
    let bfs = Bfs::new(tiles, &mut budget)?;
    let mut legs = Legs { tiles, heuristic, bfs, free: budget.filled(0, tiles.len())? };
    let (mut held, cell) = (Marks::NONE, tiles.start());
    let cost = heuristic.holding(held).at_mark(START, cell);
    let mut here = Goal { mark: START, cell, moves: 0, cost };
    while here.mark != EXIT && held != heuristic.keys.useful {
        // First look for a leg that does not raise the estimated total. Most legs are like that,
        // and the low ceiling prunes most of the search.
        let next = legs.best(here, held, here.cost).or_else(|| legs.best(here, held, LAST_RESORT));
        here = next.expect("a maze with a way out has an exit or a new key within reach");
        held = held.with(here.mark);
    }
    // With every useful key in hand, the distance to an exit is exact.
    Ok(here.moves + heuristic.exits.of_cell(here.cell))
}

/// What the searches for the legs share.
struct Legs<'a> {
    tiles: &'a Tiles<'a>,
    heuristic: &'a Heuristic<'a>,
    bfs: Bfs<'a>,
    free: Vec<u64>,
}

impl Legs<'_> {
    /// The cheapest goal from `here` that costs at most `ceiling`. The search stops early at a goal
    /// that costs no more than `here`.
    fn best(&mut self, here: Goal, held: Marks, mut ceiling: Moves) -> Option<Goal> {
        let Self { tiles, heuristic, bfs, free } = self;
        bfs.restart(&[here.cell], held, free);
        let (estimate, missing) = (heuristic.holding(held), heuristic.keys.required.except(held));
        let sought = heuristic.keys.useful.except(held).with(EXIT);
        let (mut best, mut moves) = (None, here.moves);
        while !bfs.frontier.is_empty() {
            moves += bfs.advance(free, MOVES_PER_PRUNING);
            let met = bfs.frontier.iter().flat_map(|&board| tiles.marks_in(board));
            for (mark, cell) in met.filter(|&(mark, _)| sought.contains(mark)) {
                let is_detour = !missing.is_empty() && !missing.contains(mark);
                let cost =
                    if is_detour { LAST_RESORT } else { moves + estimate.at_mark(mark, cell) };
                if cost <= ceiling {
                    (best, ceiling) = (Some(Goal { mark, cell, moves, cost }), cost - 1);
                }
            }
            if best.is_some_and(|it| it.cost != LAST_RESORT && it.cost <= here.cost) {
                break;
            }
            bfs.frontier.retain(|board| moves + estimate.in_tile(board.tile) <= ceiling);
        }
        best
    }
}
