//! A step as JSON, as `docs/json.md` describes it.

use serde::Serialize;
use serde_json::{Value, json};

use crate::Instance;
use crate::rules::{Event, KnightState, Step};

#[derive(Serialize)]
struct Record {
    event: &'static str,
    order: Option<Order>,
    pushes: Vec<[usize; 2]>,
    hits: Vec<Hit>,
    blocked: Option<Blocked>,
    knights: Vec<Knight>,
    board: Vec<Vec<u8>>,
}

#[derive(Serialize)]
struct Order {
    knight: usize,
    direction: String,
}

#[derive(Serialize)]
struct Hit {
    knight: usize,
    damage: u64,
}

#[derive(Serialize)]
struct Blocked {
    knight: usize,
    wall: [i32; 2],
}

#[derive(Serialize)]
struct Knight {
    id: usize,
    row: i32,
    col: i32,
    height: i32,
    width: i32,
    health: i64,
    damage: u64,
    fallen: bool,
}

pub(crate) fn record(duel: &Instance, step: &Step) -> Value {
    let (event, blocked) = match step.event {
        Event::Start => ("start", None),
        Event::Ignored { .. } => ("ignored", None),
        Event::Moved { .. } => ("moved", None),
        Event::Blocked { knight, wall, .. } => {
            ("blocked", Some(Blocked { knight: knight + 1, wall: wall.one_based() }))
        }
    };
    let order = step.number.checked_sub(1).map(|index| duel.orders[index]);
    let pushes = step.event.push().into_iter().flat_map(|push| &push.contacts);
    let hits = step.event.hits().iter().map(|it| Hit { knight: it.knight + 1, damage: it.damage });
    let knights = (1..).zip(&step.knights).map(|(id, knight)| {
        let KnightState { area, health, damage, fallen, .. } = *knight;
        let [row, col] = area.corner.one_based();
        Knight { id, row, col, height: area.height, width: area.width, health, damage, fallen }
    });
    json!(Record {
        event,
        order: order.map(|it| Order { knight: it.knight() + 1, direction: it.dir().to_string() }),
        pushes: pushes.map(|it| [it.pusher + 1, it.pushed + 1]).collect(),
        hits: hits.collect(),
        blocked,
        knights: knights.collect(),
        board: duel.board.lines().map(|row| row.iter().map(|&cell| cell as u8).collect()).collect(),
    })
}
