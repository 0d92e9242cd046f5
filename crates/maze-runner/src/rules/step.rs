//! What a trace is made of. Runners are named by their index in [`State::runners`].

use grid_core::{Grid, Pos, Rect};

use crate::{Answer, Instance};

/// One second, and the game after it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The second, counted from 1; the start is step 0.
    pub number: usize,
    /// The first half: what each runner in the maze did.
    pub moves: Vec<Move>,
    /// The second half: the turn. It is `None` at the start, and when the last runner has just
    /// left.
    pub turn: Option<Turn>,
    /// The game after both halves.
    pub state: State,
}

/// The game at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct State {
    /// 0 is an empty cell, and 1 to 9 a wall of that strength.
    pub maze: Grid<u8>,
    /// Where each runner is, in the input's order, or `None` once it has left.
    pub runners: Vec<Option<Pos>>,
    /// Where the exit is.
    pub exit: Pos,
    /// The steps of all runners so far.
    pub steps: u64,
}

impl State {
    pub(super) fn new(game: &Instance) -> Self {
        let runners = game.runners.iter().copied().map(Some).collect();
        Self { maze: game.maze.clone(), runners, exit: game.exit, steps: 0 }
    }

    /// What the answer would be if the game ended here.
    pub fn answer(&self) -> Answer {
        Answer { steps: self.steps, exit: self.exit }
    }

    /// Where the runners who have not left are.
    pub(crate) fn positions(&self) -> impl Iterator<Item = Pos> + Clone {
        self.runners.iter().flatten().copied()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.positions().next().is_none()
    }
}

/// What one runner did in the first half of a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The runner's index.
    pub runner: usize,
    /// Where it stood.
    pub from: Pos,
    /// Where it stepped; the same as `from` if it stayed.
    pub to: Pos,
    /// Whether it reached the exit, and so left the maze.
    pub leaves: bool,
}

/// The turn of a square, which is the second half of a second.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The square that turned.
    pub square: Rect,
    /// Every square of that size that holds the exit and a runner, in reading order.
    pub smallest: Vec<Rect>,
    /// The game after the runners stepped, and before the square turned.
    pub before: State,
}
