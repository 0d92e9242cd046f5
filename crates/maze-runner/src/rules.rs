//! A plain simulation that follows the problem statement, second by second. Traces come from it,
//! and tests check [`solve`](crate::solve()) against it.

mod step;

use std::iter;

use grid_core::{Dir, Pos, Rect};
use itertools::Itertools;

pub use self::step::{Move, State, Step, Turn};
use crate::{Answer, Instance};

/// The total steps and the exit's last place.
///
/// A second takes time for each runner, plus the turned square's area times the number of runners
/// near the exit.
pub fn solve(game: &Instance) -> Answer {
    Statement.answer(game)
}

/// The start, and then one step for each second played. Steps are computed as they are asked for.
pub fn trace(game: &Instance) -> impl Iterator<Item = Step> {
    let start = Step { number: 0, moves: Vec::new(), turn: None, state: State::new(game) };
    iter::successors(Some(start), |before| {
        if before.number == game.seconds || before.state.is_empty() {
            return None;
        }
        let mut state = before.state.clone();
        let moves = Statement.run(&mut state);
        let squares = Statement.smallest_squares(&state);
        let turn = Statement.choose(&squares).map(|square| {
            let before = state.clone();
            Statement.turn(&mut state, square);
            Turn { square, smallest: squares, before }
        });
        Some(Step { number: before.number + 1, moves, turn, state })
    })
}

/// The correct rules: every method of [`Rules`] keeps its default.
pub(crate) struct Statement;

impl Rules for Statement {}

/// One method for each sentence of the statement. A known mistake overrides one of them.
pub(crate) trait Rules {
    /// Rule 1: a runner may step to an empty cell that is nearer the exit.
    fn may_step(&self, state: &State, from: Pos, to: Pos) -> bool {
        is_open_step(state, from, to)
    }

    /// Rule 1: a vertical step beats a horizontal one.
    fn preference(&self) -> [Dir; 4] {
        [Dir::Up, Dir::Down, Dir::Left, Dir::Right]
    }

    /// Rule 1: runners may share a cell, so nothing happens to those who do.
    fn meet(&self, _runners: &mut [Option<Pos>]) {}

    /// Rule 2: when no runner is left, the game ends with no turn.
    fn square_of_empty_maze(&self, _previous: Option<Rect>) -> Option<Rect> {
        None
    }

    /// Rule 3: the square lies inside the maze.
    fn fits(&self, maze: Rect, square: Rect) -> bool {
        maze.encloses(square)
    }

    /// Rule 3: of equal squares, take the smallest top row, then the smallest left column.
    fn choose(&self, squares: &[Rect]) -> Option<Rect> {
        squares.iter().copied().min_by_key(|square| (square.corner.row, square.corner.col))
    }

    /// Rule 4: the square turns clockwise.
    fn turned(&self, square: Rect, pos: Pos) -> Pos {
        clockwise(square, pos)
    }

    /// Rule 4: the runners in the square turn with it.
    fn turn_runners(&self, square: Rect, runners: &mut [Option<Pos>]) {
        for pos in runners.iter_mut().flatten().filter(|pos| square.contains(**pos)) {
            *pos = self.turned(square, *pos);
        }
    }

    /// Rule 4: the exit turns with the square.
    fn turned_exit(&self, square: Rect, exit: Pos) -> Pos {
        self.turned(square, exit)
    }

    /// Rule 4: each wall in the square loses 1 strength.
    fn worn(&self, strength: u8) -> u8 {
        strength.saturating_sub(1)
    }

    /// Plays the whole game.
    fn answer(&self, game: &Instance) -> Answer {
        let (mut state, mut square) = (State::new(game), None);
        for _ in 0..game.seconds {
            self.run(&mut state);
            square = if state.is_empty() {
                self.square_of_empty_maze(square)
            } else {
                self.choose(&self.smallest_squares(&state))
            };
            if let Some(square) = square {
                self.turn(&mut state, square);
            }
            if state.is_empty() {
                break;
            }
        }
        state.answer()
    }

    /// The first half of a second: every runner steps, and those on the exit leave.
    fn run(&self, state: &mut State) -> Vec<Move> {
        let mut moves = Vec::new();
        for runner in 0..state.runners.len() {
            let Some(from) = state.runners[runner] else { continue };
            let is_open = |dir: &Dir| self.may_step(state, from, from.step(*dir));
            let dir = self.preference().into_iter().find(is_open);
            let to = dir.map_or(from, |dir| from.step(dir));
            let leaves = to == state.exit;
            state.steps += u64::from(dir.is_some());
            state.runners[runner] = (!leaves).then_some(to);
            moves.push(Move { runner, from, to, leaves });
        }
        self.meet(&mut state.runners);
        moves
    }

    /// The smallest squares that hold the exit and a runner, in reading order.
    fn smallest_squares(&self, state: &State) -> Vec<Rect> {
        let (exit, maze) = (state.exit, state.maze.bounds());
        let side_for = |pos: Pos| 1 + (pos.row - exit.row).abs().max((pos.col - exit.col).abs());
        let Some(least) = state.positions().map(side_for).min() else { return Vec::new() };
        let of_side = |side: i32| {
            let near = state.positions().filter(|&pos| side_for(pos) <= side);
            let near = near.sorted_unstable().dedup().collect_vec();
            let corners = Rect::square(Pos::new(exit.row - side + 1, exit.col - side + 1), side);
            let squares = corners.cells().map(|corner| Rect::square(corner, side));
            let holds_runner = |square: Rect| near.iter().any(|&pos| square.contains(pos));
            squares.filter(|&square| self.fits(maze, square) && holds_runner(square)).collect()
        };
        (least..=maze.height)
            .map(of_side)
            .find(|squares: &Vec<_>| !squares.is_empty())
            .unwrap_or_default()
    }

    /// The second half of a second: `square` turns, with its walls, runners and exit.
    fn turn(&self, state: &mut State, square: Rect) {
        let strengths: Vec<u8> = square.cells().map(|pos| state.maze[pos]).collect();
        for (pos, strength) in square.cells().zip(strengths) {
            state.maze[self.turned(square, pos)] = self.worn(strength);
        }
        self.turn_runners(square, &mut state.runners);
        state.exit = self.turned_exit(square, state.exit);
    }
}

pub(crate) fn is_open_step(state: &State, from: Pos, to: Pos) -> bool {
    to.distance(state.exit) < from.distance(state.exit) && state.maze[to] == 0
}

pub(crate) fn clockwise(square: Rect, pos: Pos) -> Pos {
    let (down, across) = (pos.row - square.corner.row, pos.col - square.corner.col);
    Pos::new(square.corner.row + across, square.last().col - down)
}
