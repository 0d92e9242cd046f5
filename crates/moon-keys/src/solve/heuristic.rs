//! An admissible heuristic: an estimate of the moves left that is never too high.
//!
//! It is the larger of two lower bounds, and so is one itself. The tour is usually the stronger,
//! but there may be no required key, and a tour jumps for free between the copies of a key.

use super::Moves;
use super::bitboard::Bitboard;
use super::exit_distances::ExitDistances;
use super::held_karp::Tour;
use super::marks::{Mark, Marks};
use super::reachability::KeyRoles;

/// The lower bounds for a maze that has a way out.
pub(super) struct Heuristic<'a> {
    pub(super) keys: KeyRoles,
    pub(super) exits: &'a ExitDistances<'a>,
    pub(super) tour: Tour<'a>,
}

impl Heuristic<'_> {
    pub(super) fn holding(&self, held: Marks) -> Estimate<'_> {
        let to_visit = self.tour.to_visit(held);
        Estimate { heuristic: self, to_visit, anywhere: self.tour.moves_left(None, to_visit) }
    }
}

/// The heuristic for the states that hold one set of keys.
#[derive(Clone, Copy)]
pub(super) struct Estimate<'a> {
    heuristic: &'a Heuristic<'a>,
    to_visit: usize,
    /// The tour's bound from any cell.
    anywhere: Moves,
}

impl Estimate<'_> {
    /// From any cell of `tile`.
    pub(super) fn in_tile(self, tile: usize) -> Moves {
        self.anywhere.max(self.heuristic.exits.of_tile(tile))
    }

    /// From `cell`, which holds `mark`.
    pub(super) fn at_mark(self, mark: Mark, cell: Bitboard) -> Moves {
        let Heuristic { exits, tour, .. } = self.heuristic;
        tour.moves_left(Some(mark), self.to_visit).max(exits.of_cell(cell))
    }
}
