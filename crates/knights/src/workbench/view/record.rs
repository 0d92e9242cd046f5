//! A step as JSON, as `docs/json.md` describes it.

use grid_core::Pos;
use itertools::Itertools;
use serde_json::{Value, json};

use crate::Instance;
use crate::rules::{Event, Step};

pub(crate) fn record(duel: &Instance, step: &Step) -> Value {
    let (event, push, hits, wall) = match &step.event {
        Event::Start => ("start", None, &[][..], None),
        Event::Ignored { .. } => ("ignored", None, &[][..], None),
        Event::Blocked { push, knight, wall } => {
            ("blocked", Some(push), &[][..], Some((knight, wall)))
        }
        Event::Moved { push, hits } => ("moved", Some(push), &hits[..], None),
    };
    let order = step.number.checked_sub(1).map(|index| duel.orders[index]);
    let pushes = push.iter().flat_map(|push| &push.contacts);
    let knights = (1..).zip(&step.knights).map(|(number, knight)| {
        let [row, col] = knight.area.corner.one_based();
        json!({
            "id": number, "row": row, "col": col,
            "height": knight.area.height, "width": knight.area.width,
            "health": knight.health, "damage": knight.damage, "fallen": knight.fallen,
        })
    });
    let board = duel.board.lines().map(|row| row.iter().map(|&cell| cell as u8).collect_vec());
    json!({
        "event": event,
        "order": order.map(|it| json!({ "knight": it.knight() + 1, "direction": it.dir().to_string() })),
        "pushes": pushes.map(|it| [it.pusher + 1, it.pushed + 1]).collect_vec(),
        "hits": hits.iter().map(|it| json!({ "knight": it.knight + 1, "damage": it.damage })).collect_vec(),
        "blocked": wall.map(|(knight, &wall)| json!({ "knight": knight + 1, "wall": Pos::one_based(wall) })),
        "knights": knights.collect_vec(),
        "board": board.collect_vec(),
    })
}
