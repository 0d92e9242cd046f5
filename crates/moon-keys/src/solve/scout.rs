//! An upper bound: one real way out, which follows the tour as far as the doors allow.

use super::Moves;
use super::budget::Budget;
use super::marks::{EXIT, Mark, Marks, START};
use super::patch::Patch;
use super::tiles::Tiles;
use super::tour::Tour;
use super::wave::Wave;
use crate::OverBudget;

/// Where a leg of the route might end.
#[derive(Clone, Copy)]
struct Goal {
    mark: Mark,
    cell: Patch,
    /// The moves from the start to here.
    moves: Moves,
    /// The least that the whole route could then take, or `Moves::MAX` for a key off the tour.
    promise: Moves,
}

/// The moves of some route to an exit, found with at most one search for each of the `useful` keys
/// and one more. The maze must have a way out.
pub(super) fn escape(
    tiles: &Tiles,
    useful: Marks,
    tour: &Tour,
    mut budget: Budget,
) -> Result<Moves, OverBudget> {
    let mut wave = Wave::new(tiles, &mut budget)?;
    let mut free = budget.filled(0, tiles.len())?;
    let mut held = Marks::NONE;
    let mut here = Goal { mark: START, cell: tiles.start(), moves: 0, promise: tour.length() };
    while here.mark != EXIT {
        wave.restart(&[here.cell], held, &mut free);
        let mut sought = useful.except(held).with(EXIT);
        let (mut best, mut moves) = (None::<Goal>, here.moves);
        // A goal that keeps the last promise cannot be bettered; nor can one that is overdue.
        let is_settled = |best: Goal, moves: Moves| {
            best.promise != Moves::MAX && best.promise <= here.promise.max(moves)
        };
        while !wave.front.is_empty() && !best.is_some_and(|best| is_settled(best, moves)) {
            moves += wave.advance(&mut free, Moves::MAX);
            for (mark, cell) in wave.front.iter().flat_map(|&patch| tiles.marks_in(patch)) {
                if !sought.contains(mark) {
                    continue;
                }
                sought = sought.without(mark);
                let left = if mark == EXIT { Some(0) } else { tour.after(mark, held) };
                let promise = left.map_or(Moves::MAX, |left| moves + left);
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
