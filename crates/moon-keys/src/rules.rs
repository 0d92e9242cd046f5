//! A plain breadth-first search over a cell and the keys held, which follows the problem statement.
//! Traces come from it, and tests check [`solve`](crate::solve()) against it.

mod step;
pub(crate) mod story;

use std::collections::BTreeMap;

use grid_core::{Dir, Grid, Pos};

pub use self::step::{Event, Step};
pub use self::story::{trace, trace_within};
use crate::{Answer, Cell, DEFAULT_BUDGET, Instance, Keys, OverBudget};

/// The fewest moves to an exit.
///
/// Time and memory grow with the cells times the sets of keys that can be held.
///
/// # Errors
///
/// If the search would need more than [`DEFAULT_BUDGET`].
pub fn solve(maze: &Instance) -> Result<Answer, OverBudget> {
    Statement.answer(maze)
}

/// The correct rules: every method of [`Rules`] keeps its default.
pub(crate) struct Statement;

impl Rules for Statement {}

/// One method for each sentence of the statement. A known mistake overrides one of them.
pub(crate) trait Rules {
    /// Rule 1: entering a key's cell picks it up, for good.
    fn keys_after(&self, cell: Cell, keys: Keys) -> Keys {
        pick_up(cell, keys)
    }

    /// Rule 2: a door can be entered only with its key.
    fn can_enter(&self, cell: Cell, keys: Keys) -> bool {
        is_passable(cell, keys)
    }

    /// Rule 3: a cell may be entered again. Returns what tells two visits to a cell apart, which is
    /// the keys held.
    fn visit_kind(&self, keys: Keys) -> Keys {
        keys
    }

    /// Rule 4: any exit will do.
    fn is_goal(&self, maze: &Instance, pos: Pos) -> bool {
        maze.cell(pos) == Cell::Exit
    }

    /// Rule 4: the answer is the fewest moves.
    fn answer(&self, maze: &Instance) -> Result<Answer, OverBudget> {
        let goal = self.search(maze, DEFAULT_BUDGET)?.goal;
        Ok(Answer { moves: goal.map(|(moves, ..)| moves) })
    }

    /// Tries all routes of one move, then of two, and so on.
    fn search(&self, maze: &Instance, budget: u64) -> Result<Search, OverBudget> {
        let mut search = Search { layers: BTreeMap::new(), goal: None };
        search.layer(maze, Keys::default(), budget)?[maze.start] = Arrival::Start;
        let (mut frontier, mut moves) = (vec![(maze.start, Keys::default())], 0);
        while !frontier.is_empty() {
            moves += 1;
            for (from, held) in std::mem::take(&mut frontier) {
                for dir in Dir::ALL {
                    let (to, cell) = (from.step(dir), maze.cell(from.step(dir)));
                    if !self.can_enter(cell, held) {
                        continue;
                    }
                    let keys = self.keys_after(cell, held);
                    let arrival = &mut search.layer(maze, self.visit_kind(keys), budget)?[to];
                    if *arrival != Arrival::Never {
                        continue;
                    }
                    *arrival = if keys == held { Arrival::Walked(dir) } else { Arrival::Took(dir) };
                    if self.is_goal(maze, to) {
                        return Ok(Search { goal: Some((moves, to, keys)), ..search });
                    }
                    frontier.push((to, keys));
                }
            }
        }
        Ok(search)
    }
}

pub(crate) fn is_passable(cell: Cell, keys: Keys) -> bool {
    match cell {
        Cell::Wall => false,
        Cell::Door(key) => keys.contains(key),
        _ => true,
    }
}

pub(crate) fn pick_up(cell: Cell, keys: Keys) -> Keys {
    if let Cell::Key(key) = cell { keys.with(key) } else { keys }
}

/// How a cell was first reached with some set of keys.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrival {
    Never,
    Start,
    Walked(Dir),
    /// The move also picked up a new key.
    Took(Dir),
}

/// What a search has seen.
pub(crate) struct Search {
    /// One copy of the maze for each set of keys that was held.
    layers: BTreeMap<Keys, Grid<Arrival>>,
    /// The moves to the exit that was found, its place, and the keys held there.
    goal: Option<(u64, Pos, Keys)>,
}

impl Search {
    fn layer(
        &mut self,
        maze: &Instance,
        keys: Keys,
        budget: u64,
    ) -> Result<&mut Grid<Arrival>, OverBudget> {
        // The extra byte for each cell allows for the frontier, and the 256 for the layer's map
        // entry.
        let layer_size = maze.grid.cells().len() * (size_of::<Arrival>() + 1) + 256;
        let is_full = (self.layers.len() as u64 + 1) * layer_size as u64 > budget;
        if is_full && !self.layers.contains_key(&keys) {
            return Err(OverBudget { budget });
        }
        Ok(self.layers.entry(keys).or_insert_with(|| maze.grid.map(|_| Arrival::Never)))
    }

    /// The cells from the start to the exit that was found.
    pub(crate) fn route(&self, maze: &Instance) -> Option<Vec<Pos>> {
        let (_, mut pos, mut keys) = self.goal?;
        let mut route = vec![pos];
        while let arrival @ (Arrival::Walked(dir) | Arrival::Took(dir)) = self.layers[&keys][pos] {
            if let (Arrival::Took(_), Cell::Key(key)) = (arrival, maze.cell(pos)) {
                keys = keys.without(key);
            }
            pos = pos.step(dir.opposite());
            route.push(pos);
        }
        route.reverse();
        Some(route)
    }
}
