//! The tuned search: breadth first, a word at a time, with bounds to keep the sets of keys few.
//!
//! The maze is cut into [`tiles`] of 8×8 cells, one word each, so a few shifts move all of a
//! [`wave`] that is inside a tile. The [`sweep`] runs one wave for each set of keys that is held,
//! in a *layer* of one bit a cell. A wave that meets a new key goes on in a richer layer, and dies
//! wherever a richer one has already been.
//!
//! ```text
//! {}     0 > > > a               no keys: the door is a wall
//!                |
//! {a}    x < < < a > > A > > 1   the same cells again, one key richer
//! ```
//!
//! That is all it takes while keys come one after another. But `k` keys in any order make up to
//! `2^k` layers, so when the layers multiply, the sweep stops and the maze is surveyed:
//!
//! 1. [`reach`] floods without counting moves. It finds whether there is a way out, which keys
//!    can open anything, and which keys every way out requires.
//! 2. The [`guide`] opens the doors and bounds the moves from below, by the distance to the
//!    [`exits`] and by the shortest [`tour`] of the required keys.
//! 3. The [`scout`] follows the guide through the real doors, which bounds the moves from above.
//!
//! Bounds that meet are the answer. Otherwise the sweep runs again, and drops whatever the guide
//! shows cannot beat the scout.

mod budget;
mod exits;
mod guide;
mod layers;
mod marks;
mod patch;
mod reach;
mod scout;
mod sweep;
mod tiles;
mod tour;
mod wave;

use self::budget::Budget;
use self::guide::Guide;
use self::layers::Layer;
use self::sweep::Sweep;
use self::tiles::Tiles;
use crate::{Answer, DEFAULT_BUDGET, Instance, OverBudget};

/// A count of moves. A shortest route enters a cell at most once with each of 27 sets of keys,
/// so even the sum of two routes is below 2³⁰.
type Moves = u32;

/// The memory that the sweep may use before a survey, in layers for each kind of key.
const BLIND_LAYERS_PER_KEY: usize = 8;

/// The fewest moves to an exit.
///
/// For `n` cells, `k` kinds of key and `s ≤ 2^k` sets of keys that cannot be ruled out, this takes
/// `O(n·k·(k + s))` time at worst, and `O(n·s)` memory: little more than a bit for each cell and
/// set. A tour of `r` required keys, at most 20, adds `O(2^r·r²)` time and `O(2^r·r)` memory. Some
/// exponential term is to be expected, as the puzzle contains the travelling salesman's.
///
/// # Errors
///
/// If the search would need more than [`DEFAULT_BUDGET`].
pub fn solve(maze: &Instance) -> Result<Answer, OverBudget> {
    solve_within(maze, DEFAULT_BUDGET)
}

/// As [`solve`], at the same cost, with a memory budget in bytes.
///
/// The budget covers all that the search allocates, but not `maze` itself.
///
/// # Errors
///
/// If the search would need more than `budget`.
pub fn solve_within(maze: &Instance, budget: u64) -> Result<Answer, OverBudget> {
    let mut budget = Budget::new(budget);
    let tiles = Tiles::new(maze, &mut budget)?;
    if let Some(answer) = sweep_blindly(&tiles, budget) {
        return Ok(answer);
    }

    let Some(keys) = reach::survey(&tiles, budget)? else { return Ok(answer(None)) };
    let guide = Guide::new(&tiles, keys, &mut budget)?;
    let known = scout::escape(&tiles, &guide, budget)?;
    if known == guide.left_at_start() {
        return Ok(answer(Some(known)));
    }

    let mut sweep = Sweep::guided(&tiles, &guide, known, budget)?;
    while !sweep.is_finished() {
        sweep.play_round()?;
    }
    Ok(answer(sweep.best()))
}

/// Sweeps with no guide, and gives up as soon as a survey looks cheaper.
///
/// A survey searches the maze about twice for each key. On open ground that is repaid as soon as
/// the layers outnumber a chain's. In corridors, where a word moves just one cell, it costs several
/// times as much, so the sweep goes on until it has used up its allowance.
fn sweep_blindly(tiles: &Tiles, budget: Budget) -> Option<Answer> {
    let chain = tiles.keys().len() + 1;
    let allowance = budget.at_most(BLIND_LAYERS_PER_KEY * (chain + 1) * Layer::size(tiles));
    let mut sweep = Sweep::blind(tiles, allowance).ok()?;
    while !sweep.is_finished() {
        if sweep.layers() > chain && sweep.is_on_open_ground() {
            return None;
        }
        sweep.play_round().ok()?;
    }
    Some(answer(sweep.best()))
}

fn answer(moves: Option<Moves>) -> Answer {
    Answer { moves: moves.map(u64::from) }
}
