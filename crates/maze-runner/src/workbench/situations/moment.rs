//! One second, and the questions that situations ask of it.

use grid_core::{Dir, Pos, Rect};

use crate::Instance;
use crate::rules::{Move, Step, Turn, clockwise};

pub(super) struct Moment<'a> {
    pub game: &'a Instance,
    pub step: &'a Step,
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

    /// Whether a runner stepped towards `dir`, or would have but for a wall.
    pub(super) fn tries(&self, dir: Dir) -> bool {
        self.runner(|it| {
            let chose_vertical = it.from.row != it.to.row;
            self.step.halfway().ways_out(it.from).any(|way| way == dir)
                && (dir.is_vertical() || !chose_vertical)
        })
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
