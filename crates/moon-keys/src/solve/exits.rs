//! A lower bound: the distance to the nearest exit, with all doors open that ever can be.

use super::Moves;
use super::budget::Budget;
use super::marks::{EXIT, MARKS, Mark, Marks};
use super::patch::Patch;
use super::tiles::Tiles;
use super::wave::Wave;
use crate::OverBudget;

/// Enough for a tile of open ground, whose corners are 14 moves apart.
const EXCESS_BITS: usize = 4;
const MAX_EXCESS: Moves = (1 << EXCESS_BITS) - 1;

/// Distances to an exit, in about half a byte a cell. None is too high.
pub(super) struct ExitDistances {
    /// From the nearest cell of each tile.
    by_tile: Vec<Moves>,
    /// How much farther each marked cell is than that, with a word for each binary digit.
    excess: Vec<[u64; EXCESS_BITS]>,
    /// From the nearest copy of each mark.
    by_mark: [Moves; MARKS],
}

impl ExitDistances {
    /// Searches the whole maze once, with the doors of `keys` open.
    pub(super) fn new(tiles: &Tiles, keys: Marks, budget: &mut Budget) -> Result<Self, OverBudget> {
        let mut distances = Self {
            by_tile: budget.filled(Moves::MAX, tiles.len())?,
            excess: budget.filled([0; EXCESS_BITS], tiles.len())?,
            by_mark: [Moves::MAX; MARKS],
        };
        let mut scratch = *budget;
        let mut wave = Wave::new(tiles, &mut scratch)?;
        let mut free = scratch.filled(0, tiles.len())?;
        wave.restart(&tiles.places[EXIT], keys, &mut free);
        let mut moves = 0;
        while !wave.front.is_empty() {
            for &patch in &wave.front {
                distances.record(tiles, patch, moves);
            }
            moves += wave.advance(&mut free, 1);
        }
        Ok(distances)
    }

    fn record(&mut self, tiles: &Tiles, patch: Patch, moves: Moves) {
        let nearest = &mut self.by_tile[patch.tile];
        *nearest = moves.min(*nearest);
        for (mark, cell) in tiles.marks_in(patch) {
            self.by_mark[mark] = moves.min(self.by_mark[mark]);
            let excess = (moves - *nearest).min(MAX_EXCESS);
            for (digit, word) in self.excess[cell.tile].iter_mut().enumerate() {
                *word |= cell.cells * u64::from((excess >> digit) & 1);
            }
        }
    }

    /// From anywhere in a tile that the start can reach.
    pub(super) fn of_tile(&self, tile: usize) -> Moves {
        self.by_tile[tile]
    }

    /// From one marked cell that the start can reach.
    pub(super) fn of_cell(&self, cell: Patch) -> Moves {
        let digits = self.excess[cell.tile].iter().enumerate();
        let excess = digits.map(|(digit, word)| Moves::from(word & cell.cells != 0) << digit);
        self.of_tile(cell.tile) + excess.sum::<Moves>()
    }

    /// From any copy of a mark.
    pub(super) const fn of_mark(&self, mark: Mark) -> Moves {
        self.by_mark[mark]
    }
}
