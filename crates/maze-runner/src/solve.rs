//! The hot loop: each second touches only the runners and the walls that can change.
//!
//! **Runners** go in squads of sixteen neighbours, one runner to a vector lane. Most of them are
//! stuck most of the time, and a stuck runner stays stuck until the exit reaches or leaves its row
//! or column, or a turn changes the cells beside it. So a squad in which nobody stepped sleeps
//! until its bounding box meets the cross that the exit's move sweeps, or the turned square:
//!
//! ```text
//!         │     │  ┌───┐
//!       ┌─┼─┐   │  │ z │    E → e  the exit's move in one turn
//!       └─┼─┘   │  └───┘    z      a squad that sleeps on; the other two wake
//!   ──────E─────┼────────
//!         │     │  ┌───┐
//!   ──────┼─────e──┼───┼─
//!         │     │  └───┘
//! ```
//!
//! The same boxes, tested sixteen at a time, find the runner nearest the exit. A lone squad, as in
//! any game of the contest's size, needs no box and never sleeps.
//!
//! **Walls** survive nine turns at most, so a large square is soon almost empty. The maze knows
//! which of its 16×16 tiles may still hold a wall and turns only those, by a vector transpose.

mod bit_set;
mod bounds;
mod crowd;
mod lanes;
mod maze;
mod squad;
mod square;
mod tile;

use grid_core::Pos;

use self::crowd::Crowd;
use self::lanes::LANES;
use self::maze::Maze;
use self::squad::Squad;
use self::square::Square;
use crate::{Answer, Instance};

/// The total steps and the exit's last place.
///
/// Setting up takes O(N² + M) time and memory. A second then costs O(M / 256) to test the boxes,
/// O(1) for each squad awake and each step, and O(S² / 256) for a square of side S. Tiles with
/// walls in them cost more, but each wall pays for nine turns at most in the whole game.
pub fn solve(game: &Instance) -> Answer {
    if game.seconds == 0 {
        return Answer { steps: 0, exit: game.exit };
    }
    let maze = Maze::new(&game.maze);
    if game.runners.len() <= LANES {
        play(game, Squad::new(&game.runners, &maze), maze)
    } else {
        play(game, Crowd::new(&game.runners, &maze), maze)
    }
}

/// One squad, or a crowd of them.
trait Runners {
    /// Steps everyone who can, lets out those who reach the exit, and counts the steps.
    fn step(&mut self, exit: Pos, maze: &Maze) -> u64;

    /// The square to turn, or `None` if every runner has left.
    fn smallest_square(&self, exit: Pos) -> Option<Square>;

    /// Turns the runners in `square`. Its walls have turned already, and `exit` has not.
    fn turn(&mut self, square: Square, exit: Pos, maze: &Maze);
}

fn play(game: &Instance, mut runners: impl Runners, mut maze: Maze) -> Answer {
    let (mut steps, mut exit) = (0, game.exit);
    for _ in 0..game.seconds {
        steps += runners.step(exit, &maze);
        let Some(square) = runners.smallest_square(exit) else { break };
        maze.turn(square);
        runners.turn(square, exit, &maze);
        exit = square.turned(exit);
    }
    Answer { steps, exit }
}
