//! An upper bound: one real way out, which heads for whatever the guide finds most promising.

use super::Moves;
use super::budget::Budget;
use super::guide::Guide;
use super::marks::{EXIT, Mark, Marks, START};
use super::patch::Patch;
use super::tiles::Tiles;
use super::wave::Wave;
use crate::OverBudget;

/// Where a leg of the route might end.
#[derive(Clone, Copy)]
struct Goal {
    mark: Mark,
    cell: Patch,
    /// The moves from the start to here.
    moves: Moves,
    /// The least that the whole route could then take.
    promise: Moves,
}

/// The promise of a key that is off an unfinished tour. The guide underrates the way back from
/// there, so such a key is a last resort.
const DETOUR: Moves = Moves::MAX;

/// The moves of some route to an exit, found with at most one search for each key and one more.
pub(super) fn escape(
    tiles: &Tiles,
    guide: &Guide,
    mut budget: Budget,
) -> Result<Moves, OverBudget> {
    let mut wave = Wave::new(tiles, &mut budget)?;
    let mut free = budget.filled(0, tiles.len())?;
    let mut held = Marks::NONE;
    let mut here =
        Goal { mark: START, cell: tiles.start(), moves: 0, promise: guide.left_at_start() };
    while here.mark != EXIT {
        wave.restart(&[here.cell], held, &mut free);
        let sought = guide.useful.except(held).with(EXIT);
        let (mut best, mut moves) = (None::<Goal>, here.moves);
        // A goal that keeps the last promise is good enough, and none can beat an overdue one.
        let is_settled = |best: Goal, moves: Moves| {
            best.promise != DETOUR && best.promise <= here.promise.max(moves)
        };
        while !wave.front.is_empty() && !best.is_some_and(|best| is_settled(best, moves)) {
            moves += wave.advance(&mut free, Moves::MAX);
            let met = wave.front.iter().flat_map(|&patch| tiles.marks_in(patch));
            for (mark, cell) in met.filter(|&(mark, _)| sought.contains(mark)) {
                let promise = promise(guide, mark, cell, held, moves);
                if best.is_none_or(|best| promise < best.promise) {
                    best = Some(Goal { mark, cell, moves, promise });
                }
            }
        }
        here = best.expect("a maze with a way out has an exit or a new key within reach");
        held = held.with(here.mark);
    }
    Ok(here.moves)
}

fn promise(guide: &Guide, mark: Mark, cell: Patch, held: Marks, moves: Moves) -> Moves {
    let missing = guide.tour.stops().except(held);
    if missing.is_empty() || missing.contains(mark) {
        moves + guide.left_after(mark, cell, held)
    } else {
        DETOUR
    }
}
