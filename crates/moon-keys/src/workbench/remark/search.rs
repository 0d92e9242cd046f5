//! A breadth-first search in which some doors need no key. It keeps every state that it reaches.

use std::iter;

use grid_core::{Dir, Pos};
use rustc_hash::FxHashSet;

use crate::rules::{is_passable, pick_up};
use crate::{Cell, Instance, Key, Keys};

/// The first arrival at a cell with some set of keys.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub(super) pos: Pos,
    pub(super) keys: Keys,
    moves: usize,
    /// The index of the visit before it.
    parent: Option<usize>,
}

pub(super) struct Search<'a> {
    pub(super) maze: &'a Instance,
    /// The visits, in order of their number of moves.
    visits: Vec<Visit>,
    goal: Option<Visit>,
}

impl<'a> Search<'a> {
    /// Searches `maze`. `is_open` says whether the door at a position, for a key, stands open.
    pub(super) fn new(maze: &'a Instance, is_open: impl Fn(Pos, Key) -> bool) -> Self {
        let start = Visit { pos: maze.start, keys: Keys::default(), moves: 0, parent: None };
        let mut seen = FxHashSet::from_iter([(start.pos, start.keys)]);
        let (mut visits, mut goal) = (vec![start], None);
        for index in 0.. {
            let Some(&from) = visits.get(index) else { break };
            if maze.cell(from.pos) == Cell::Exit {
                goal.get_or_insert(from);
                continue;
            }
            for pos in Dir::ALL.map(|dir| from.pos.step(dir)) {
                let cell = maze.cell(pos);
                let keys = pick_up(cell, from.keys);
                let is_unlocked = matches!(cell, Cell::Door(key) if is_open(pos, key));
                if (is_unlocked || is_passable(cell, from.keys)) && seen.insert((pos, keys)) {
                    visits.push(Visit { pos, keys, moves: from.moves + 1, parent: Some(index) });
                }
            }
        }
        Self { maze, visits, goal }
    }

    /// The length of the shortest route to an exit.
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

    /// The earliest visit that holds `key`.
    pub(super) fn nearest(&self, key: Key) -> Option<Visit> {
        self.visits.iter().copied().find(|it| it.keys.contains(key))
    }
}
