//! Joins the two lower bounds into estimates of the moves left. No estimate is ever too high, so a
//! route that they rule out is never a better one.

use super::Moves;
use super::budget::Budget;
use super::exits::ExitDistances;
use super::marks::{Mark, Marks, START};
use super::patch::Patch;
use super::reach::KeyRoles;
use super::tiles::Tiles;
use super::tour::Tour;
use crate::OverBudget;

/// What a survey has learnt about a maze that has a way out.
pub(super) struct Guide {
    /// The keys that are worth picking up.
    pub(super) useful: Marks,
    pub(super) exits: ExitDistances,
    pub(super) tour: Tour,
}

impl Guide {
    pub(super) fn new(
        tiles: &Tiles,
        keys: KeyRoles,
        budget: &mut Budget,
    ) -> Result<Self, OverBudget> {
        let exits = ExitDistances::new(tiles, keys.useful, budget)?;
        let tour = Tour::new(tiles, keys, &exits, budget)?;
        Ok(Self { useful: keys.useful, exits, tour })
    }

    /// From the start. A tour may hop between the copies of a key, and so be the weaker bound.
    pub(super) fn left_at_start(&self) -> Moves {
        self.tour.length().max(self.exits.of_mark(START))
    }

    /// On picking up `key` at `cell`, for one who held `held`.
    pub(super) fn left_after(&self, key: Mark, cell: Patch, held: Marks) -> Moves {
        let on_tour = self.tour.after(key, held).unwrap_or_else(|| self.left_with(held));
        on_tour.max(self.exits.of_cell(cell))
    }

    /// For one who holds `held`, wherever they stand.
    pub(super) fn left_with(&self, held: Marks) -> Moves {
        let missing = self.tour.stops().except(held);
        missing.iter().filter_map(|next| self.tour.after(next, held)).min().unwrap_or(0)
    }
}
