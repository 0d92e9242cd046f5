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
//! The same boxes, tested sixteen at a time, find the runner nearest the exit.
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

use self::crowd::Crowd;
use self::maze::Maze;
use crate::{Answer, Instance};

/// The total steps and the exit's last place.
///
/// Setting up takes O(N² + M) time and memory. A second then costs O(M / 256) to test the boxes,
/// O(1) for each squad awake and each step, and O(S² / 256) for a square of side S. Tiles with
/// walls in them cost more, but each wall pays for nine turns at most in the whole game.
pub fn solve(game: &Instance) -> Answer {
    let mut answer = Answer { steps: 0, exit: game.exit };
    if game.seconds == 0 {
        return answer;
    }
    let mut maze = Maze::new(&game.maze);
    let mut crowd = Crowd::new(&game.runners, &maze);
    for _ in 0..game.seconds {
        answer.steps += crowd.step(answer.exit, &maze);
        let Some(square) = crowd.smallest_square(answer.exit) else { break };
        maze.turn(square);
        crowd.turn(square, &maze);
        let exit = square.turned(answer.exit);
        crowd.wake_between(answer.exit, exit);
        answer.exit = exit;
    }
    answer
}
