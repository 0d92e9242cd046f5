//! A step as a picture with sentences.

mod record;

use grid_core::text::counted;
use grid_workbench::Ending;
use grid_workbench::frame::{Frame, LegendEntry, Look, Piece, Role, Symbol, list};
use itertools::{Itertools, chain};

pub(crate) use self::record::record;
use crate::rules::{Event, Hit, KnightState, Push, Step, traps_under};
use crate::{Cell, Instance};

pub(crate) const LEGEND: &[LegendEntry] = &[
    Symbol::Piece(Role::Still).means("1", "a knight"),
    Symbol::Piece(Role::Active).means("", "the ordered knight"),
    Symbol::Piece(Role::Carried).means("", "a pushed knight"),
    Symbol::Piece(Role::Blocked).means("", "a knight that cannot move"),
    Symbol::Piece(Role::Gone).means("", "a knight that falls"),
    Symbol::Tile(Look::Hazard).means("^", "a trap, also under a knight"),
    Symbol::Tile(Look::Wall).means("#", "a wall"),
    Symbol::Obstacle.means("#!", "the wall that stops a push"),
];

pub(crate) fn frames(duel: &Instance, step: &Step) -> Vec<Frame> {
    let tiles = duel.board.map(|cell| match cell {
        Cell::Empty => Look::Floor.tile('.'),
        Cell::Trap => Look::Hazard.tile('^'),
        Cell::Wall => Look::Wall.tile('#'),
    });
    let title = match step.number.checked_sub(1).map(|index| duel.orders[index]) {
        None => "Start".into(),
        Some(order) => {
            format!("Order {}: knight {} {}", step.number, order.knight() + 1, order.dir())
        }
    };
    let mut frame = Frame::new(title, tiles);
    frame.sentences = sentences(duel, step);
    frame.pieces = pieces(step);
    if let Event::Blocked { wall, .. } = step.event {
        frame.obstacles.push(wall);
    }
    let status = |(number, knight): (usize, &KnightState)| match knight.damage {
        _ if knight.fallen => format!("knight {number}: fallen"),
        0 => format!("knight {number}: health {}", knight.health),
        damage => format!("knight {number}: health {}, damage {damage}", knight.health),
    };
    frame.status = (1..).zip(&step.knights).map(status).collect();
    vec![frame]
}

fn pieces(step: &Step) -> Vec<Piece> {
    let still = |(number, knight): (usize, &KnightState)| {
        let (label, area) = (number.to_string(), knight.area);
        Piece { label, area, from: area.corner, role: Role::Still }
    };
    let mut pieces = (1..).zip(&step.knights).map(still).collect_vec();
    match &step.event {
        Event::Blocked { push, .. } => {
            push.knights.iter().for_each(|&knight| pieces[knight].role = Role::Blocked);
        }
        Event::Moved { push, .. } => {
            for &knight in &push.knights {
                let piece = &mut pieces[knight];
                piece.from = piece.from.step(push.order.dir().opposite());
                piece.role = match step.knights[knight].fallen {
                    true => Role::Gone,
                    false if knight == push.knights[0] => Role::Active,
                    false => Role::Carried,
                };
            }
        }
        Event::Start | Event::Ignored { .. } => {}
    }
    let is_shown =
        |(piece, knight): &(Piece, &KnightState)| !knight.fallen || piece.role == Role::Gone;
    pieces.into_iter().zip(&step.knights).filter(is_shown).map(|(piece, _)| piece).collect()
}

fn sentences(duel: &Instance, step: &Step) -> Vec<String> {
    match &step.event {
        Event::Start => {
            let [knights, orders] =
                [counted(duel.knights.len(), "knight"), counted(duel.orders.len(), "order")];
            vec![format!("A duel of {knights} and {orders}.")]
        }
        Event::Ignored { order } => {
            vec![format!("Knight {} has fallen, so nothing happens.", order.knight() + 1)]
        }
        Event::Blocked { push, knight, wall } => {
            let obstacle = match duel.board.get(*wall) {
                Some(_) => format!("hit the wall at {wall}"),
                None => "leave the board".into(),
            };
            let stop = format!(
                "Knight {} would {obstacle}, so nobody moves and nobody is hurt.",
                knight + 1
            );
            chain!(pushes(push, "would push"), [stop]).collect()
        }
        Event::Moved { push, hits } => {
            let (ordered, dir) = (push.knights[0], push.order.dir());
            let moves = match &push.knights[1..] {
                [] => format!("Knight {} moves {dir} and pushes nobody.", ordered + 1),
                _ => format!(
                    "Knights {} move one cell {dir}.",
                    numbers(push.knights.iter().copied())
                ),
            };
            let spared = (traps_under(&duel.board, step.knights[ordered].area) > 0).then(|| {
                format!(
                    "Knight {} is on a trap, but the ordered knight loses nothing.",
                    ordered + 1
                )
            });
            chain!(pushes(push, "pushes"), [moves], hits.iter().map(|hit| hurt(step, hit)), spared)
                .collect()
        }
    }
}

fn pushes(push: &Push, verb: &str) -> impl Iterator<Item = String> {
    push.contacts.chunk_by(|a, b| a.pusher == b.pusher).map(move |contacts| {
        let noun = if contacts.len() == 1 { "knight" } else { "knights" };
        let pushed = numbers(contacts.iter().map(|contact| contact.pushed));
        format!("Knight {} {verb} {noun} {pushed}.", contacts[0].pusher + 1)
    })
}

fn hurt(step: &Step, &Hit { knight, damage }: &Hit) -> String {
    let KnightState { health, fallen, .. } = step.knights[knight];
    let (traps, before) = (counted(damage as usize, "trap"), health + damage as i64);
    let fall = if fallen { ", so it falls and leaves the board" } else { "" };
    format!(
        "Knight {} is on {traps}: its health drops from {before} to {health}{fall}.",
        knight + 1
    )
}

fn numbers(knights: impl Iterator<Item = usize>) -> String {
    list(knights.map(|index| index + 1))
}

pub(crate) fn ending(last: &Step) -> Ending {
    let hurt = (1..).zip(&last.knights).filter(|(_, knight)| knight.damage > 0);
    let (fallen, standing): (Vec<_>, Vec<_>) = hurt.partition(|(_, knight)| knight.fallen);
    let term =
        |(number, knight): &(usize, &KnightState)| format!("{} (knight {number})", knight.damage);
    let sum = match standing[..] {
        [] => "No knight still standing has taken damage.".into(),
        _ => format!(
            "Damage of the knights still standing: {}.",
            standing.iter().map(term).join(" + ")
        ),
    };
    let excluded = (!fallen.is_empty()).then(|| {
        format!("The damage of the fallen does not count: {}.", list(fallen.iter().map(term)))
    });
    Ending { answer: last.answer().to_string(), sentences: chain!([sum], excluded).collect() }
}
