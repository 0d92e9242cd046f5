//! One second with its past, and the questions that situations ask of it.

use grid_core::{Dir, Pos, Rect};
use itertools::Itertools;

use crate::Instance;
use crate::rules::{Move, State, Step, Turn, clockwise};

pub(super) struct Moment<'a> {
    pub game: &'a Instance,
    /// The steps before this one, from the start.
    pub past: &'a [Step],
    pub step: &'a Step,
}

impl Step {
    /// The game after the runners have stepped.
    pub(crate) fn halfway(&self) -> &State {
        self.turn.as_ref().map_or(&self.state, |turn| &turn.before)
    }
}

impl State {
    /// The directions that lead nearer the exit, walled or not.
    pub(crate) fn ways_out(&self, from: Pos) -> impl Iterator<Item = Dir> {
        let is_nearer =
            move |dir: &Dir| from.step(*dir).distance(self.exit) < from.distance(self.exit);
        Dir::ALL.into_iter().filter(is_nearer)
    }

    /// Whether a runner could get to the exit if nothing turned.
    pub(crate) fn has_clear_way(&self, from: Pos) -> bool {
        let mut front = vec![from];
        for _ in 0..from.distance(self.exit) {
            let next =
                front.iter().flat_map(|&pos| self.ways_out(pos).map(move |dir| pos.step(dir)));
            front = next.filter(|&pos| self.maze[pos] == 0).sorted().dedup().collect();
        }
        !front.is_empty()
    }
}

impl Turn {
    /// Where the runners in the square stood.
    pub(super) fn riders(&self) -> impl Iterator<Item = Pos> + Clone {
        self.before.positions().filter(|&pos| self.square.contains(pos))
    }

    pub(super) fn has_wall(&self, test: impl Fn(u8) -> bool) -> bool {
        self.square.cells().any(|pos| test(self.before.maze[pos]))
    }

    /// Whether a scan in reading order would meet what stood at `pos` again after turning it.
    pub(super) fn turns_forward(&self, pos: Pos) -> bool {
        clockwise(self.square, pos) > pos
    }

    /// The square with a ring of cells around it.
    pub(super) fn surroundings(&self) -> Rect {
        Rect::square(self.square.corner.step(Dir::Up).step(Dir::Left), self.square.height + 2)
    }
}

impl Moment<'_> {
    pub(super) fn runner(&self, test: impl Fn(&Move) -> bool) -> bool {
        self.step.moves.iter().any(test)
    }

    /// Tests each runner that took a step.
    pub(super) fn stepper(&self, test: impl Fn(&Move, Dir) -> bool) -> bool {
        self.runner(|it| it.from.dir_to(it.to).is_some_and(|dir| test(it, dir)))
    }

    /// How many cells beside `from` were nearer the exit, and how many of those were empty.
    pub(super) fn ways(&self, from: Pos) -> (usize, usize) {
        let state = self.step.halfway();
        let open = state.ways_out(from).filter(|&dir| state.maze[from.step(dir)] == 0);
        (state.ways_out(from).count(), open.count())
    }

    pub(super) fn turn(&self, test: impl Fn(&Turn) -> bool) -> bool {
        self.step.turn.as_ref().is_some_and(test)
    }
}
