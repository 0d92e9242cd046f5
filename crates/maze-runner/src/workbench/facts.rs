//! The state of a game, in the forms that a learner's variables are likely to hold it.

use grid_core::{Message, Pos, Rect, message};
use grid_judge::{Entry, Fact, Shape};

use super::citations::{RULE_1_COUNT, RULE_2, RULE_3_SMALLEST, RULE_4_AFTER_3};
use crate::Instance;
use crate::rules::{State, Step};

pub(super) fn cut_short(game: &Instance, steps: usize) -> Instance {
    Instance { seconds: game.seconds.min(steps), ..game.clone() }
}

pub(super) fn state(step: &Step) -> grid_judge::State {
    let when = match step.number {
        0 => message!("at-start"),
        second => message!("after-second", second),
    };
    let facts = facts(&step.state, step.turn.as_ref().map(|turn| turn.square));
    grid_judge::State { when, facts }
}

/// The facts of `state`. `square` is the square that has just rotated, if any.
pub(super) fn facts(state: &State, square: Option<Rect>) -> Vec<Fact> {
    let turning = if square.is_some() { RULE_4_AFTER_3 } else { RULE_2 };
    let fact = |id, shape, entries: Vec<Entry>, subject: fn(&[usize]) -> Message| Fact {
        id,
        shape,
        entries,
        is_ordinal: false,
        subject,
        rule: turning,
        gives: None,
    };
    let ordinal = |fact| Fact { is_ordinal: true, ..fact };
    let place = |pos: Pos| Entry::new(&[], pos.one_based());
    let cell = |pos: Pos, number: i64| Entry::new(&[pos.row as usize, pos.col as usize], [number]);
    let crowd = |pos: Pos| state.positions().filter(|&it| it == pos).count() as i64;
    // Many programs mark the exit and the runners in the maze itself, so one form of it skips their cells.
    let cells = || state.maze.bounds().cells().filter(|&pos| pos != state.exit);

    let steps = vec![Entry::new(&[], [state.steps as i64])];
    let side = square.iter().map(|it| Entry::new(&[], [it.height])).collect();
    let corner = square.iter().map(|it| place(it.corner)).collect();
    let wall = |pos: Pos| cell(pos, state.maze[pos].into());
    let maze =
        |walls| fact("maze", Shape::Grid, walls, |at| message!("fact-wall", pos = position(at)));
    let inside = state.runners.iter().enumerate();
    let listed = inside.filter_map(|(at, pos)| Some(Entry::new(&[at], (*pos)?.one_based())));
    let counted = cells().filter(|&pos| state.maze[pos] == 0).map(|pos| cell(pos, crowd(pos)));
    vec![
        Fact {
            rule: RULE_1_COUNT,
            gives: Some("steps"),
            ..fact("steps", Shape::Single, steps, |_| message!("fact-steps"))
        },
        Fact {
            rule: RULE_3_SMALLEST,
            ..ordinal(fact("square-side", Shape::Single, side, |_| message!("fact-side")))
        },
        Fact {
            rule: RULE_3_SMALLEST,
            ..ordinal(fact("square-corner", Shape::Single, corner, |_| message!("fact-corner")))
        },
        Fact {
            gives: Some("exit"),
            ..ordinal(fact("exit", Shape::Single, vec![place(state.exit)], |_| {
                message!("fact-exit")
            }))
        },
        maze(state.maze.bounds().cells().map(wall).collect()),
        maze(cells().filter(|&pos| crowd(pos) == 0).map(wall).collect()),
        ordinal(fact("runners", Shape::List, listed.collect(), |at| {
            message!("fact-runner", runner = at[0] + 1)
        })),
        ordinal(fact("runners", Shape::Bag, state.positions().map(place).collect(), |_| {
            message!("fact-runners")
        })),
        fact("runners", Shape::Grid, counted.collect(), |at| {
            message!("fact-crowd", pos = position(at))
        }),
    ]
}

fn position(index: &[usize]) -> Pos {
    Pos::new(index[0] as i32, index[1] as i32)
}
