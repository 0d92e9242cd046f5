//! Other ways for a second to go. A wrong step, a wrong square and a wrong turn all misplace the exit,
//! and only the rest of the state tells which it was.

use grid_core::{Message, Pos, Rect, message};
use grid_judge::Rival;
use itertools::iproduct;

use super::citations::{RULE_1, RULE_1_VERTICAL, RULE_2, RULE_3_SMALLEST, RULE_3_TIES, RULE_4};
use super::facts::facts;
use crate::rules::{Move, Rules, State, Statement, Step, clockwise};

pub(super) fn rivals(step: &Step) -> Vec<Rival> {
    let other_steps = step.moves.iter().flat_map(|moved| other_steps(step.halfway(), moved));
    other_squares(step).into_iter().chain(other_steps).chain(other_turns(step)).collect()
}

/// Every other square that holds the exit, and no turn at all.
fn other_squares(step: &Step) -> Vec<Rival> {
    let (state, right) = (step.halfway(), step.turn.as_ref().map(|turn| turn.square));
    let maze = state.maze.bounds();
    let squares = iproduct!(2..=maze.height, maze.cells()).map(|(side, it)| Rect::square(it, side));
    let squares =
        squares.filter(|&it| maze.encloses(it) && it.contains(state.exit) && Some(it) != right);
    let turned = squares.map(|square| {
        let is_tie = step.turn.as_ref().is_some_and(|turn| turn.smallest.contains(&square));
        let rule = right.map_or(RULE_2, |_| if is_tie { RULE_3_TIES } else { RULE_3_SMALLEST });
        let story = message!("rival-square", side = square.height, corner = square.corner);
        ending(state.clone(), Some(square), story, rule)
    });
    let unturned =
        right.map(|_| ending(state.clone(), None, message!("rival-no-turn"), RULE_3_SMALLEST));
    turned.chain(unturned).collect()
}

/// The second in which one runner stayed or went another way, and all else was done rightly.
fn other_steps(halfway: &State, moved: &Move) -> Vec<Rival> {
    let Move { runner, from, to: right, .. } = *moved;
    let places = halfway.ways_out(from).map(|dir| from.step(dir)).chain([from]);
    let rival = |to| {
        let mut state = halfway.clone();
        state.steps = state.steps + u64::from(to != from) - u64::from(right != from);
        state.runners[runner] = (to != state.exit).then_some(to);
        let square = Statement.choose(&Statement.smallest_squares(&state));
        let (story, rule) = match to == from {
            true => (message!("rival-stays", from), RULE_1),
            false if state.maze[to] == 0 => (message!("rival-steps", from, to), RULE_1_VERTICAL),
            false => (message!("rival-steps", from, to), RULE_1),
        };
        ending(state, square, story, rule)
    };
    places.filter(|&to| to != right).map(rival).collect()
}

/// The right square, with the exit or its runners turned some other number of times than its walls.
fn other_turns(step: &Step) -> Vec<Rival> {
    let Some(square) = step.turn.as_ref().map(|turn| turn.square) else { return Vec::new() };
    let turned = |pos: Pos, times: usize| {
        let times = if square.contains(pos) { times } else { 0 };
        (0..times).fold(pos, |pos, _| clockwise(square, pos))
    };
    let rival = |(exit_turns, runner_turns): (usize, usize)| {
        let (before, mut state) = (step.halfway(), step.state.clone());
        state.exit = turned(before.exit, exit_turns);
        state.runners =
            before.runners.iter().map(|it| it.map(|pos| turned(pos, runner_turns))).collect();
        let story = message!("rival-turns", exit_turns, runner_turns);
        Rival {
            story,
            rule: RULE_4,
            facts: facts(&state, Some(square)),
            answer: state.answer().to_string(),
        }
    };
    iproduct!(0..4, 0..4).filter(|&turns| turns != (1, 1)).map(rival).collect()
}

fn ending(mut state: State, square: Option<Rect>, story: Message, rule: &'static str) -> Rival {
    if let Some(square) = square {
        Statement.turn(&mut state, square);
    }
    Rival { story, rule, facts: facts(&state, square), answer: state.answer().to_string() }
}
