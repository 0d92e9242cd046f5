//! A step as JSON, as `docs/json.md` describes it.

use serde::Serialize;
use serde_json::{Value, json};

use super::doors_on;
use crate::rules::{Event, Step};
use crate::{Instance, Key, Pos};

type Cell = [i32; 2];

#[derive(Serialize)]
struct Record {
    event: &'static str,
    position: Cell,
    keys: String,
    moves: u64,
    path: Vec<Cell>,
    opened: Vec<Cell>,
    reachable: Vec<Cell>,
    shut: Vec<Cell>,
    maze: Vec<String>,
}

pub(crate) fn record(maze: &Instance, step: &Step) -> Value {
    let none: &[Pos] = &[];
    let (event, path, reachable, shut) = match &step.event {
        Event::Start => ("start", none, none, none),
        Event::Fetched { path } => ("key", &path[..], none, none),
        Event::Escaped { path } => ("exit", &path[..], none, none),
        Event::Explored { reachable, shut, .. } => ("explored", none, &reachable[..], &shut[..]),
    };
    let cells = |cells: &[Pos]| cells.iter().map(|pos| pos.one_based()).collect();
    json!(Record {
        event,
        position: step.pos.one_based(),
        keys: step.keys.iter().map(Key::letter).collect(),
        moves: step.moves,
        path: cells(path),
        opened: doors_on(maze, path).map(Pos::one_based).collect(),
        reachable: cells(reachable),
        shut: cells(shut),
        maze: maze.grid.lines().map(|row| row.iter().copied().map(char::from).collect()).collect(),
    })
}
