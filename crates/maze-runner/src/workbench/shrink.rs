//! Shrinking passes: smaller candidates for a failing game.

use grid_judge::Reshape;
use grid_judge::shrink::{Pass, cleared, ladder, squeezed, stretches, without};
use itertools::{Itertools, iproduct};

use crate::rules::Step;
use crate::{Instance, Pos};

pub(crate) const PASSES: &[Pass<Instance>] =
    &[end_sooner, start_later, drop_runners, clear_walls, crop, weaken_walls, bring_closer];

fn end_sooner(game: &Instance) -> Vec<Instance> {
    ladder(game.seconds).into_iter().map(|seconds| Instance { seconds, ..game.clone() }).collect()
}

/// Drops the first seconds, and starts from the state that they lead to.
fn start_later(game: &Instance) -> Vec<Instance> {
    let steps = crate::trace(game).collect_vec();
    let starting_at = |played: usize| {
        let state = &steps[played].state;
        let (maze, runners) = (state.maze.clone(), state.positions().collect());
        Instance { maze, runners, exit: state.exit, seconds: game.seconds - played }
    };
    ladder(steps.len() - 1).into_iter().rev().map(starting_at).collect()
}

fn drop_runners(game: &Instance) -> Vec<Instance> {
    let dropping = |gone| Instance { runners: without(&game.runners, gone), ..game.clone() };
    stretches(game.runners.len()).map(dropping).collect()
}

fn clear_walls(game: &Instance) -> Vec<Instance> {
    let mazes = cleared(&game.maze, |&strength| strength > 0, 0);
    mazes.into_iter().map(|maze| Instance { maze, ..game.clone() }).collect()
}

fn crop(game: &Instance) -> Vec<Instance> {
    let tell = |step: Step| {
        let dirs = step.moves.iter().map(|it| it.from.dir_to(it.to)).collect_vec();
        (dirs, step.turn.map(|turn| turn.square.height))
    };
    let story = |game: &Instance| crate::trace(game).map(tell).collect_vec();
    squeezed(game, game.maze.rows(), Instance::reshaped, story)
}

fn weaken_walls(game: &Instance) -> Vec<Instance> {
    let mazes = [1, 2].into_iter().flat_map(|weak| cleared(&game.maze, |&it| it > weak, weak));
    mazes.map(|maze| Instance { maze, ..game.clone() }).collect()
}

/// Moves a runner towards the exit, so that a later crop can succeed.
fn bring_closer(game: &Instance) -> Vec<Instance> {
    let moving = |(runner, [rows, cols]): (usize, [i32; 2])| {
        let (mut game, from) = (game.clone(), game.runners[runner]);
        let row = from.row + rows * (game.exit.row - from.row).signum();
        game.runners[runner] = Pos::new(row, from.col + cols * (game.exit.col - from.col).signum());
        game
    };
    iproduct!(0..game.runners.len(), [[1, 1], [1, 0], [0, 1]]).map(moving).collect()
}

impl Instance {
    /// The game in the reshaped maze, or `None` if that cuts away a runner or the exit.
    pub(crate) fn reshaped(&self, shape: &Reshape) -> Option<Self> {
        Some(Self {
            exit: shape.pos(self.exit)?,
            runners: self.runners.iter().map(|&pos| shape.pos(pos)).collect::<Option<_>>()?,
            maze: shape.grid(&self.maze, 0)?,
            seconds: self.seconds,
        })
    }
}
