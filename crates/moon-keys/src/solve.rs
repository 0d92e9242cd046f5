//! The fast solver: bit-parallel breadth-first search with dominance pruning and branch and bound.
//!
//! The maze is cut into [`tiles`] of 8×8 cells. A set of cells in a tile is one word, a
//! [`bitboard`], so [`bfs`] moves a tile's whole frontier with a few shifts. A *state* is a cell
//! and the keys held. For each set of keys, the [`search`] keeps a *layer* with one bit for each
//! cell (see [`layers`]). A state that steps on a new key continues in the layer that has that key
//! too. A state is dropped if one with all its keys and more has already visited its cell.
//!
//! ```text
//! {}     0 > > > a               no keys: the door is a wall
//!                |
//! {a}    x < < < a > > A > > 1   the same cells again, with one more key
//! ```
//!
//! That is enough while keys come one after another. But `k` keys in any order make up to `2^k`
//! layers, so when the layers multiply, the plain search gives way to branch and bound:
//!
//! 1. [`reachability`] finds whether there is a way out, and which keys every way out requires.
//! 2. The [`heuristic`] gives a lower bound, from [`exit_distances`] and a [`held_karp`] tour.
//! 3. A [`greedy`] route gives an upper bound. If the bounds meet, they are the answer.
//! 4. Otherwise the search runs again, and drops each state that cannot beat the upper bound.
//!
//! In a large maze all this is first tried on small [`windows`] around the start, so that a short
//! route costs no work on the rest of the maze.

mod bfs;
mod bitboard;
mod budget;
mod exit_distances;
mod greedy;
mod held_karp;
mod heuristic;
mod key_distances;
mod layers;
mod marks;
mod reachability;
mod search;
mod tiles;
mod windows;

#[cfg(test)]
#[path = "../tests/unit/stages.rs"]
mod tests;

use grid_core::Rect;

use self::bitboard::SIDE;
use self::budget::Budget;
use self::exit_distances::ExitDistances;
use self::held_karp::{MAX_STOPS, Tour};
use self::heuristic::Heuristic;
use self::marks::{LETTERS, Marks, START};
use self::tiles::Tiles;
use crate::input::MAX_CELLS;
use crate::{Answer, DEFAULT_BUDGET, Instance, OverBudget};

/// A count of moves, or `Moves::MAX` for no way out.
type Moves = u32;

// A shortest route holds at most `LETTERS + 1` sets of keys, and enters a cell once with each.
const _: () = assert!(
    2 * (LETTERS as u64 + 1) * MAX_CELLS < Moves::MAX as u64,
    "the sum of two routes must fit `Moves`"
);

/// Each attempt at branch and bound has this many more keys in its tour than the one before.
const MORE_STOPS: usize = 4;
/// How many bytes of a tour's table are computed in the time of one step (see [`Tiles::steps`]).
const TOUR_BYTES_PER_STEP: usize = 8;

/// The fewest moves to an exit.
///
/// For `n` cells, `k` kinds of key and `s ≤ 2^k` sets of keys that cannot be ruled out, this takes
/// `O(n·k·(k + s))` time at worst, and `O(n·s)` memory: little more than a bit for each cell and
/// set. A tour of `r ≤ 20` required keys adds `O(2^r·r²)` time and `O(2^r·r)` memory, but a large
/// one is built only after the search has cost about as much. Some exponential term is to be
/// expected, as the puzzle contains the travelling salesman's.
///
/// # Errors
///
/// If the search would need more than [`DEFAULT_BUDGET`], or more than the system will allocate.
pub fn solve(maze: &Instance) -> Result<Answer, OverBudget> {
    solve_within(maze, DEFAULT_BUDGET)
}

/// As [`solve`], at the same cost, with a memory budget in bytes.
///
/// The budget covers all that the search allocates, but not `maze` itself.
///
/// # Errors
///
/// If the search would need more than `budget`, or more than the system will allocate.
pub fn solve_within(maze: &Instance, budget: u64) -> Result<Answer, OverBudget> {
    let Solution { moves, .. } = solve_in_windows(maze, Budget::new(budget))?;
    Ok(Answer { moves: (moves != Moves::MAX).then_some(moves.into()) })
}

/// Says which stage finds the answer to `maze`, and after how many steps of work.
///
/// Most of this module only saves time, so a bug in it changes no answer. The golden tests record
/// this line for each fixture, to catch such bugs too.
#[doc(hidden)]
pub fn describe_work(maze: &Instance) -> Result<String, OverBudget> {
    let Solution { stage, steps, .. } = solve_in_windows(maze, Budget::new(DEFAULT_BUDGET))?;
    Ok(format!("{stage:?} after {steps} steps"))
}

/// The stage that found the answer. The tests check that they reach each one.
#[derive(Debug, PartialEq, Eq, Hash)]
enum Stage {
    PlainSearch,
    NoWayOut,
    BoundsMet,
    BoundedSearch,
}

struct Solution {
    moves: Moves,
    stage: Stage,
    steps: usize,
}

/// Tries ever larger squares around the start, and then the whole maze.
fn solve_in_windows(maze: &Instance, budget: Budget) -> Result<Solution, OverBudget> {
    let mut steps = 0;
    let mut solve = |area: Rect, upper: Moves| {
        let mut budget = budget;
        let tiles = Tiles::new(maze, area, &mut budget)?;
        let solved = solve_in_stages(&tiles, upper, budget);
        steps += tiles.steps();
        solved.map(|(moves, stage)| Solution { moves, stage, steps })
    };
    for (radius, window) in windows::around_start(maze) {
        if let Ok(solution) = solve(window, radius + 1)
            && solution.moves <= radius
        {
            return Ok(solution);
        }
    }
    solve(maze.bounds(), Moves::MAX)
}

/// The fewest moves to an exit, or `upper` if no route takes fewer.
fn solve_in_stages(
    tiles: &Tiles,
    mut upper: Moves,
    mut budget: Budget,
) -> Result<(Moves, Stage), OverBudget> {
    // Computing the bounds costs at least one pass over the tiles for each key, and a few steps for
    // each marked cell. The plain search gets the same number of steps before we give up on it.
    let passes = tiles.keys().len() * tiles.len();
    let marked: usize = tiles.marked.iter().map(|cells| cells.count_ones() as usize).sum();
    if let Ok(Some(moves)) = search::shortest(tiles, None, upper, passes + 4 * marked, budget) {
        return Ok((moves, Stage::PlainSearch));
    }

    let Some(keys) = reachability::classify(tiles, budget)? else {
        return Ok((upper, Stage::NoWayOut));
    };
    let exits = &ExitDistances::new(tiles, keys.useful, &mut budget)?;
    let distances = &key_distances::measure(tiles, keys, budget)?;
    let mut attempt = |stops: usize, max_steps: usize, mut budget: Budget| {
        let tour = Tour::new(keys.required, stops, distances, exits, &mut budget)?;
        tiles.count_steps(Tour::size(stops) / TOUR_BYTES_PER_STEP);
        let heuristic = Heuristic::new(tiles, keys, exits, tour);
        let lower = heuristic.holding(Marks::NONE).at_mark(START, tiles.start());
        if lower < upper {
            upper = upper.min(greedy::moves(tiles, &heuristic, budget)?);
        }
        if lower >= upper {
            return Ok(Some((upper, Stage::BoundsMet)));
        }
        let moves = search::shortest(tiles, Some(&heuristic), upper, max_steps, budget)?;
        debug_assert!(lower <= moves.unwrap_or(upper), "the heuristic is admissible");
        Ok(moves.map(|moves| (moves, Stage::BoundedSearch)))
    };

    // A tour's cost doubles with each stop, even in an easy maze, such as a single row. So small
    // tours are tried first, and the search after each may cost a quarter of what the next tour
    // would. The largest tour may take half of the memory budget, which leaves half for its search.
    let fits = |&stops: &usize| Tour::size(stops) <= budget.left / 2;
    let most = (0..=keys.required.len().min(MAX_STOPS)).rfind(fits).unwrap_or(0);
    for stops in (most % MORE_STOPS..most).step_by(MORE_STOPS) {
        let steps = Tour::size(stops + MORE_STOPS) / TOUR_BYTES_PER_STEP / 4;
        // Skip an attempt whose greedy route, at about `SIDE` steps for each tile and key, would
        // cost more than its search is allowed.
        if steps > SIDE * passes
            && let Ok(Some(solution)) = attempt(stops, steps, budget)
        {
            return Ok(solution);
        }
    }
    Ok(attempt(most, usize::MAX, budget)?.expect("a search with no limit does not give up"))
}
