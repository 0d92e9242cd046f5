//! A maze with its correct route, and the questions that situations ask of them.

use grid_core::{Dir, Grid, Pos};
use itertools::Itertools;

use crate::rules::story::flood;
use crate::rules::{Event, Step, is_passable, pick_up};
use crate::{Cell, Instance, Keys};

/// One move of the route.
pub(super) struct Stride<'a> {
    /// The step of the trace that it is part of.
    pub step: usize,
    /// The cells before it, from the start.
    pub past: &'a [Pos],
    pub to: Pos,
    pub cell: Cell,
    /// The keys held before it.
    pub keys: Keys,
}

impl Stride<'_> {
    pub(super) fn dir(&self) -> Option<Dir> {
        self.past.last()?.dir_to(self.to)
    }
}

pub(super) struct Journey<'a> {
    pub maze: &'a Instance,
    steps: Vec<Step>,
    /// Empty if there is no way out.
    pub route: Vec<Pos>,
    /// The keys that some route can pick up.
    pub obtainable: Keys,
    /// Distances from the start with those keys in hand.
    pub within_reach: Grid<Option<u32>>,
}

impl<'a> Journey<'a> {
    pub(super) fn new(maze: &'a Instance) -> Self {
        let steps = crate::trace(maze).into_iter().flatten().collect_vec();
        let paths = steps.iter().filter_map(|step| match &step.event {
            Event::Fetched { path } | Event::Escaped { path } => Some(path),
            Event::Start | Event::Explored { .. } => None,
        });
        let route = paths.flatten().copied().dedup().collect();
        let mut obtainable = Keys::default();
        loop {
            let within_reach = flood(maze, maze.start, obtainable);
            let reached = within_reach.positions(Option::is_some);
            let keys = reached.fold(obtainable, |keys, pos| pick_up(maze.cell(pos), keys));
            if keys == obtainable {
                return Self { maze, steps, route, obtainable, within_reach };
            }
            obtainable = keys;
        }
    }

    pub(super) fn moves(&self) -> Option<usize> {
        self.route.len().checked_sub(1)
    }

    pub(super) fn strides(&self) -> impl Iterator<Item = Stride<'_>> {
        self.steps.iter().tuple_windows().flat_map(move |(before, step)| {
            (before.moves as usize + 1..=step.moves as usize).map(move |at| {
                let (past, to) = (&self.route[..at], self.route[at]);
                Stride { step: step.number, past, to, cell: self.maze.cell(to), keys: before.keys }
            })
        })
    }

    /// The step of the first move that passes `test`.
    pub(super) fn stride(&self, test: impl FnMut(&Stride) -> bool) -> Option<usize> {
        self.strides().find(test).map(|stride| stride.step)
    }

    /// The last step, if the maze as a whole passes a test.
    pub(super) fn overall(&self, holds: bool) -> Option<usize> {
        holds.then(|| self.steps.len().saturating_sub(1))
    }

    /// Whether the cell at `pos` is within reach, or beside such a cell.
    pub(super) fn is_met(&self, pos: Pos) -> bool {
        Dir::ALL.iter().any(|&dir| matches!(self.within_reach.get(pos.step(dir)), Some(Some(_))))
    }

    /// Whether some key that needs no door is nearer than the first that the route takes.
    pub(super) fn passes_nearer_key(&self) -> bool {
        let distances = flood(self.maze, self.maze.start, Keys::default());
        let keys =
            self.maze.grid.positions(u8::is_ascii_lowercase).filter_map(|pos| distances[pos]);
        let first_leg = self.steps.get(1).map_or(0, |step| step.moves);
        keys.min().is_some_and(|nearest| u64::from(nearest) < first_leg)
    }

    /// Whether stepping off a side would be a shortcut, if that led to the far end of the same line,
    /// as a negative index does in Python, or of the next row, as in a flat array.
    pub(super) fn could_wrap(&self) -> bool {
        let bounds = self.maze.bounds();
        let landings = |dir: Dir| {
            let far = bounds.edge(dir.opposite());
            [far, far.step(if dir == Dir::Left { Dir::Up } else { Dir::Down })]
                .into_iter()
                .take(if dir.is_vertical() { 1 } else { 2 })
        };
        let mut jumps = Dir::ALL.into_iter().flat_map(|dir| {
            landings(dir).flat_map(move |far| bounds.edge(dir).cells().zip(far.cells()))
        });
        jumps.any(|(here, there)| {
            let is_shortcut =
                |moves| self.within_reach[there].is_none_or(|other| other > moves + 1);
            is_passable(self.maze.cell(there), self.obtainable)
                && self.within_reach[here].is_some_and(is_shortcut)
        })
    }

    /// Whether the cells within reach hold a cycle: a tree has fewer links than cells.
    pub(super) fn has_loop(&self) -> bool {
        let is_reached = |pos: Pos| matches!(self.within_reach.get(pos), Some(Some(_)));
        let cells = || self.within_reach.positions(Option::is_some);
        let links = cells().flat_map(|pos| [Dir::Right, Dir::Down].map(|dir| pos.step(dir)));
        links.filter(|&pos| is_reached(pos)).count() >= cells().count()
    }
}
