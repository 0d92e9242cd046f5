//! A breadth-first search under twisted rules, which keeps all that it meets.

use std::iter;

use grid_core::{Dir, Grid, Pos};
use rustc_hash::FxHashSet;

use super::twist::Twist;
use crate::{Instance, Keys};

/// The first arrival at a cell with some set of keys.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub(super) pos: Pos,
    pub(super) keys: Keys,
    pub(super) moves: usize,
    /// The index of the visit before it.
    parent: Option<usize>,
}

pub(super) struct Search<'a> {
    pub(super) maze: &'a Instance,
    /// In order of moves.
    pub(super) visits: Vec<Visit>,
    goal: Option<Visit>,
}

impl<'a> Search<'a> {
    pub(super) fn new(maze: &'a Instance, twist: Twist) -> Self {
        let start = Visit { pos: maze.start, keys: Keys::default(), moves: 0, parent: None };
        let mut seen = FxHashSet::from_iter([(start.pos, start.keys)]);
        let (mut visits, mut goal) = (vec![start], None);
        for index in 0.. {
            let Some(&from) = visits.get(index) else { break };
            if twist.is_goal(maze, from.pos) {
                goal.get_or_insert(from);
                continue;
            }
            let next = Dir::ALL.into_iter().filter_map(|dir| twist.step(maze, from, dir));
            let (moves, parent) = (from.moves + 1, Some(index));
            let fresh = next.filter(|&state| seen.insert(state));
            visits.extend(fresh.map(|(pos, keys)| Visit { pos, keys, moves, parent }));
        }
        Self { maze, visits, goal }
    }

    /// The answer under these rules.
    pub(super) fn moves(&self) -> Option<usize> {
        self.goal.map(|goal| goal.moves)
    }

    /// One shortest route from the start, which is empty if there is none.
    pub(super) fn route(&self) -> Vec<Visit> {
        let mut route: Vec<_> =
            iter::successors(self.goal, |visit| Some(self.visits[visit.parent?])).collect();
        route.reverse();
        route
    }
}

/// The visits to each cell under the true rules, earliest first.
pub(super) struct Arrivals(Grid<Vec<Visit>>);

impl Arrivals {
    pub(super) fn new(truth: &Search) -> Self {
        let mut arrivals = truth.maze.grid.map(|_| Vec::new());
        for &visit in &truth.visits {
            arrivals[visit.pos].push(visit);
        }
        Self(arrivals)
    }

    /// A visit to `pos` within `moves` that lacks one of `keys`. In a search that marks only cells,
    /// it may shut out the visit that has them.
    pub(super) fn rival(&self, pos: Pos, keys: Keys, moves: usize) -> Option<Visit> {
        let mut in_time = self.0[pos].iter().copied().take_while(|it| it.moves <= moves);
        in_time.find(|it| keys.iter().any(|key| !it.keys.contains(key)))
    }
}
