//! A second as JSON, as `docs/json.md` describes it.

use grid_core::Pos;
use itertools::Itertools;
use serde_json::{Value, json};

use crate::rules::Step;

pub(crate) fn record(step: &Step) -> Value {
    let moves = step.moves.iter().map(|it| {
        json!({ "runner": it.runner + 1, "from": it.from.one_based(), "to": it.to.one_based(), "left": it.leaves })
    });
    let square = step.turn.as_ref().map(|turn| {
        let [row, col] = turn.square.corner.one_based();
        json!({ "row": row, "col": col, "side": turn.square.height })
    });
    json!({
        "event": if step.number == 0 { "start" } else { "second" },
        "moves": moves.collect_vec(),
        "square": square,
        "steps": step.state.steps,
        "exit": step.state.exit.one_based(),
        "runners": step.state.runners.iter().map(|pos| pos.map(Pos::one_based)).collect_vec(),
        "maze": step.state.maze.lines().collect_vec(),
    })
}
