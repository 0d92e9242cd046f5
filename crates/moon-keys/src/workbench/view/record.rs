//! A step as JSON, as `docs/json.md` describes it.

use itertools::Itertools;
use serde_json::{Value, json};

use super::doors_on;
use crate::rules::{Event, Step};
use crate::{Instance, Key, Pos};

pub(crate) fn record(maze: &Instance, step: &Step) -> Value {
    let none: &[Pos] = &[];
    let (event, path, reachable, shut) = match &step.event {
        Event::Start => ("start", none, none, none),
        Event::Fetched { path } => ("key", &path[..], none, none),
        Event::Escaped { path } => ("exit", &path[..], none, none),
        Event::Explored { reachable, shut, .. } => ("explored", none, &reachable[..], &shut[..]),
    };
    let cells = |cells: &[Pos]| cells.iter().map(|pos| pos.one_based()).collect_vec();
    json!({
        "event": event,
        "position": step.pos.one_based(),
        "keys": step.keys.iter().map(Key::letter).collect::<String>(),
        "moves": step.moves,
        "path": cells(path),
        "opened": cells(&doors_on(maze, path).collect_vec()),
        "reachable": cells(reachable),
        "shut": cells(shut),
        "maze": maze.grid.lines().map(String::from_utf8_lossy).collect_vec(),
    })
}
