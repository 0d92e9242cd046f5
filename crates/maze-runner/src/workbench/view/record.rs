//! A second as JSON, as `docs/json.md` describes it.

use grid_core::Pos;
use serde::Serialize;
use serde_json::{Value, json};

use crate::rules::Step;

type Cell = [i32; 2];

#[derive(Serialize)]
struct Record<'a> {
    event: &'static str,
    moves: Vec<Move>,
    square: Option<Square>,
    steps: u64,
    exit: Cell,
    runners: Vec<Option<Cell>>,
    maze: Vec<&'a [u8]>,
}

#[derive(Serialize)]
struct Move {
    runner: usize,
    from: Cell,
    to: Cell,
    left: bool,
}

#[derive(Serialize)]
struct Square {
    row: i32,
    col: i32,
    side: i32,
}

pub(crate) fn record(step: &Step) -> Value {
    let moves = step.moves.iter().map(|it| {
        let (from, to) = (it.from.one_based(), it.to.one_based());
        Move { runner: it.runner + 1, from, to, left: it.leaves }
    });
    let square = step.turn.as_ref().map(|turn| {
        let [row, col] = turn.square.corner.one_based();
        Square { row, col, side: turn.square.height }
    });
    json!(Record {
        event: if step.number == 0 { "start" } else { "second" },
        moves: moves.collect(),
        square,
        steps: step.state.steps,
        exit: step.state.exit.one_based(),
        runners: step.state.runners.iter().map(|pos| pos.map(Pos::one_based)).collect(),
        maze: step.state.maze.lines().collect(),
    })
}
