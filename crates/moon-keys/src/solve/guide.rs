//! Tells the sweep which routes cannot beat one that is already known.

use super::Moves;
use super::budget::Budget;
use super::marks::{EXIT, Mark, Marks};
use super::tiles::Tiles;
use super::tour::Tour;
use super::wave::Wave;
use crate::OverBudget;

/// What is known before a sweep. No estimate is ever too high, so no better route is lost.
pub(super) struct Guide {
    /// The keys that are worth picking up.
    pub(super) keys: Marks,
    /// The moves to beat.
    pub(super) known: Moves,
    tour: Option<Tour>,
    /// For each tile, the moves from its best cell to an exit with all doors open that can be.
    to_exit: Vec<Moves>,
}

impl Guide {
    /// A guide that rules nothing out.
    pub(super) const fn blind(keys: Marks) -> Self {
        Self { keys, known: Moves::MAX, tour: None, to_exit: Vec::new() }
    }

    pub(super) fn new(
        tiles: &Tiles,
        keys: Marks,
        tour: Tour,
        known: Moves,
        budget: &mut Budget,
    ) -> Result<Self, OverBudget> {
        let mut to_exit = budget.filled(known, tiles.len())?;
        let mut scratch = *budget;
        let mut wave = Wave::new(tiles, &mut scratch)?;
        let mut free = scratch.filled(0, tiles.len())?;
        wave.restart(&tiles.places[EXIT], keys, &mut free);
        let mut moves = 0;
        while moves < known && !wave.front.is_empty() {
            for patch in &wave.front {
                to_exit[patch.tile] = to_exit[patch.tile].min(moves);
            }
            moves += wave.advance(&mut free, 1);
        }
        Ok(Self { keys, known, tour: Some(tour), to_exit })
    }

    /// At least the moves left from anywhere in `tile`.
    pub(super) fn left_from(&self, tile: usize) -> Moves {
        self.to_exit.get(tile).copied().unwrap_or(0)
    }

    /// At least the moves left on picking up `key`, for one who held `held`.
    pub(super) fn left_after(&self, key: Mark, held: Marks) -> Moves {
        let on_tour = self.tour.as_ref().and_then(|tour| tour.after(key, held));
        on_tour.unwrap_or_else(|| self.left_with(held))
    }

    /// At least the moves left for one who holds `held`, wherever they stand.
    pub(super) fn left_with(&self, held: Marks) -> Moves {
        let Some(tour) = &self.tour else { return 0 };
        let missing = tour.stops().except(held);
        missing.iter().filter_map(|next| tour.after(next, held)).min().unwrap_or(0)
    }
}
