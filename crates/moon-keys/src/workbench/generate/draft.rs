//! A maze under construction: first its ground, then its start, exits, keys and doors.

use grid_core::{Dir, Grid, Pos};
use grid_judge::{Dice, Reshape};
use itertools::Itertools;

use crate::rules::story::flood;
use crate::{Instance, Key, Keys};

pub(super) struct Draft<'a> {
    maze: Instance,
    /// The kinds of key to use.
    kinds: Vec<Key>,
    dice: &'a mut Dice,
}

impl<'a> Draft<'a> {
    /// Open ground with `walls` percent of walls, and the start anywhere.
    pub(super) fn field(
        [rows, cols]: [usize; 2],
        walls: usize,
        kinds: Vec<Key>,
        dice: &'a mut Dice,
    ) -> Self {
        let mut grid = Grid::from_fn(rows, cols, |_| if dice.percent(walls) { b'#' } else { b'.' });
        let start = dice.cell(grid.bounds());
        // Clear the start's neighbours, so that it is not walled in from the outset.
        for pos in Dir::ALL.map(|dir| start.step(dir)).into_iter().filter(|_| walls < 100) {
            if grid.get(pos).is_some() {
                grid[pos] = b'.';
            }
        }
        grid[start] = b'0';
        Self { maze: Instance { grid, start }, kinds, dice }
    }

    /// Corridors dug from the start, with `loops` percent of the remaining walls knocked out.
    pub(super) fn corridors(
        size: [usize; 2],
        loops: usize,
        kinds: Vec<Key>,
        dice: &'a mut Dice,
    ) -> Self {
        let mut draft = Self::field(size, 100, kinds, dice);
        let (grid, mut trail) = (&mut draft.maze.grid, vec![draft.maze.start]);
        while let Some(&from) = trail.last() {
            let is_open = |pos: Pos| grid.get(pos).is_some_and(|&it| it != b'#');
            let can_dig = |&to: &Pos| {
                grid.get(to) == Some(&b'#')
                    && Dir::ALL.iter().filter(|&&dir| is_open(to.step(dir))).count() == 1
            };
            let ways = Dir::ALL.map(|dir| from.step(dir)).into_iter().filter(can_dig).collect_vec();
            if ways.is_empty() {
                trail.pop();
            } else {
                trail.push(draft.dice.pick(&ways));
                grid[trail[trail.len() - 1]] = b'.';
            }
        }
        *grid = grid.map(|&it| if it == b'#' && draft.dice.percent(loops) { b'.' } else { it });
        draft
    }

    /// Starts from an existing maze.
    pub(super) fn drawn(maze: Instance, kinds: Vec<Key>, dice: &'a mut Dice) -> Self {
        Self { maze, kinds, dice }
    }

    /// Puts an exit far off and a door of each kind on the way to it, with each key before its door.
    pub(super) fn quest(mut self) -> Self {
        let distances = flood(&self.maze, self.maze.start, Keys::default());
        let far =
            (0..4).filter_map(|_| self.floor(Some(&distances))).max_by_key(|&pos| distances[pos]);
        let Some(exit) = far else { return self };
        self.maze.grid[exit] = b'1';
        let nearer = |&pos: &Pos| {
            let before = distances[pos]?.checked_sub(1)?;
            Dir::ALL
                .map(|dir| pos.step(dir))
                .into_iter()
                .find(|&it| distances.get(it) == Some(&Some(before)))
        };
        let mut way = std::iter::successors(Some(exit), nearer)
            .filter(|&pos| self.maze.grid[pos] == b'.')
            .collect_vec();
        self.dice.shuffle(&mut way);
        way.truncate(self.kinds.len());
        way.sort_by_key(|&pos| distances[pos]);
        for (&pos, key) in way.iter().zip(&self.kinds) {
            self.maze.grid[pos] = key.door() as u8;
        }
        self.keys_within_reach()
    }

    /// Places each key where it can be reached with only the earlier keys.
    pub(super) fn keys_within_reach(mut self) -> Self {
        let mut held = Keys::default();
        for key in self.kinds.clone() {
            if let Some(pos) = self.floor(Some(&flood(&self.maze, self.maze.start, held))) {
                self.maze.grid[pos] = key.letter() as u8;
            }
            held = held.with(key);
        }
        self
    }

    /// Turns `keys` percent of the floor into keys, and `doors` percent into doors.
    pub(super) fn sprinkle(mut self, keys: usize, doors: usize) -> Self {
        let Self { maze, kinds, dice } = &mut self;
        maze.grid = maze.grid.map(|&cell| match dice.below(100) {
            _ if cell != b'.' || kinds.is_empty() => cell,
            roll if roll < keys => dice.pick(kinds).letter() as u8,
            roll if roll < keys + doors => dice.pick(kinds).door() as u8,
            _ => cell,
        });
        self
    }

    /// Puts each of `marks` on a random floor cell, until no floor is left.
    pub(super) fn scatter(mut self, marks: impl IntoIterator<Item = u8>) -> Self {
        for mark in marks {
            if let Some(pos) = self.floor(None) {
                self.maze.grid[pos] = mark;
            }
        }
        self
    }

    /// Surrounds each exit with `cell`.
    pub(super) fn seal(mut self, cell: u8) -> Self {
        for pos in
            self.maze.exits().flat_map(|exit| Dir::ALL.map(|dir| exit.step(dir))).collect_vec()
        {
            if matches!(self.maze.grid.get(pos), Some(b'.' | b'A'..=b'Z')) {
                self.maze.grid[pos] = cell;
            }
        }
        self
    }

    /// Returns the maze, mirrored at random. If it has no exit yet, one is added if there is room.
    pub(super) fn finish(mut self) -> Instance {
        if self.maze.exits().next().is_none() {
            let other = self.maze.bounds().cells().find(|&pos| pos != self.maze.start);
            if let Some(pos) = self.floor(None).or(other) {
                self.maze.grid[pos] = b'1';
            }
        }
        let (rows, cols) = (self.maze.grid.rows(), self.maze.grid.cols());
        let turned = Reshape::new(rows, cols).turned(self.dice).grid(&self.maze.grid, b'#');
        turned.filter(|grid| grid.rows() == rows).and_then(Instance::from_grid).unwrap_or(self.maze)
    }

    /// A random floor cell. If `distances` is given, only cells that it reaches are considered.
    fn floor(&mut self, distances: Option<&Grid<Option<u32>>>) -> Option<Pos> {
        let is_free = |&pos: &Pos| {
            self.maze.grid[pos] == b'.' && distances.is_none_or(|it| it[pos].is_some())
        };
        let bounds = self.maze.bounds();
        (0..20).map(|_| self.dice.cell(bounds)).find(is_free).or_else(|| {
            let free = bounds.cells().filter(is_free).collect_vec();
            (!free.is_empty()).then(|| self.dice.pick(&free))
        })
    }
}
