//! The fast solver: each second touches only the runners and the walls that can change.
//!
//! **Runners** on one cell merge into a *stack*. A *batch* of sixteen nearby stacks steps together,
//! one stack in each SIMD lane. A runner's step depends only on the four cells beside it, and on
//! whether the exit is above, below, left or right of it. So a batch in which nobody stepped can
//! *sleep*: it is skipped until its bounding box touches the turned square, or shares a row or a
//! column with the exit's move:
//!
//! ```text
//!         │     │  ┌───┐
//!       ┌─┼─┐   │  │ z │    E → e  the exit's move in one turn
//!       └─┼─┘   │  └───┘    z      a batch that sleeps through it; the other two wake
//!   ──────E─────┼────────
//!         │     │  ┌───┐
//!   ──────┼─────e──┼───┼─
//!         │     │  └───┘
//! ```
//!
//! The same boxes, tested sixteen at a time, find the runner nearest the exit. Runners meet, leave
//! and drift apart, so the batches are rebuilt from time to time.
//!
//! **Walls** survive nine turns at most, so a large square is soon almost empty. The maze knows
//! which of its 16×16 tiles may still hold a wall and turns only those, by a vector transpose.

mod batch;
mod bit_set;
mod boxes;
mod lanes;
mod maze;
mod runners;
mod square;
mod stack;
mod tile;

use self::maze::Maze;
use self::runners::Runners;
use crate::{Answer, Instance};

/// The total steps and the exit's last place.
///
/// Setting up takes O(N² + M) time and memory. With C cells that hold runners, a second then costs
/// O(C / 256) to test the boxes, O(1) for each batch awake, and O(S + S² / 16384) for a square of
/// side S. Each tile with walls in the square adds O(1), but a wall lasts nine turns at most.
pub fn solve(game: &Instance) -> Answer {
    let mut maze = Maze::new(&game.maze);
    let mut runners = Runners::new(game, &maze);
    let (mut steps, mut exit, mut span) = (0, game.exit, 1);
    for _ in 0..game.seconds {
        runners.regroup_if_due(game.maze.rows(), &maze);
        steps += runners.step(exit, &maze);
        // Neither a turn nor a step takes the nearest runner farther from the exit, so the last
        // square's size is a good first search radius. It is too small only if that runner has
        // left.
        let Some(square) = runners.smallest_square(exit, span) else { break };
        maze.turn(square);
        runners.turn(square, exit, &maze);
        (exit, span) = (square.turned(exit), square.span);
    }
    Answer { steps, exit }
}
