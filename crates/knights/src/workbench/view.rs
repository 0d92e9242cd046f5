//! Shows a step as a picture with explanatory sentences.

mod record;

use grid_core::{Arg, Message, message, phrase};
use grid_judge::Ending;
use grid_judge::frame::{Frame, LegendEntry, Look, Piece, Role, Symbol};
use itertools::{Itertools, chain};

pub(crate) use self::record::record;
use crate::rules::{Event, Hit, KnightState, Push, Step, traps_under};
use crate::{Cell, Instance};

pub(crate) const LEGEND: &[LegendEntry] = &[
    Symbol::Piece(Role::Still).means("1, 2", phrase!("legend-still")),
    Symbol::Piece(Role::Active).means("", phrase!("legend-active")),
    Symbol::Piece(Role::Carried).means("", phrase!("legend-carried")),
    Symbol::Piece(Role::Blocked).means("", phrase!("legend-blocked")),
    Symbol::Piece(Role::Gone).means("", phrase!("legend-gone")),
    Symbol::Tile(Look::Hazard).means("^", phrase!("legend-hazard")),
    Symbol::Tile(Look::Wall).means("#", phrase!("legend-wall")),
    Symbol::Obstacle.means("#!", phrase!("legend-obstacle")),
];

pub(crate) fn frames(duel: &Instance, step: &Step) -> Vec<Frame<Message>> {
    let tiles = duel.board.map(|cell| match cell {
        Cell::Empty => Look::Floor.tile('.'),
        Cell::Trap => Look::Hazard.tile('^'),
        Cell::Wall => Look::Wall.tile('#'),
    });
    let title = match step.number.checked_sub(1).map(|index| duel.orders[index]) {
        None => message!("start"),
        Some(order) => {
            message!("order", number = step.number, knight = order.knight() + 1, dir = order.dir())
        }
    };
    let mut frame = Frame::titled(title, tiles);
    frame.sentences = sentences(duel, step);
    frame.pieces = pieces(step);
    if let Event::Blocked { push, wall, .. } = &step.event {
        let attempt = |&knight: &usize| (step.knights[knight].area, push.order.dir());
        frame.attempts = push.knights.iter().map(attempt).collect();
        frame.obstacles.push(*wall);
    }
    let status = |(number, knight): (usize, &KnightState)| match knight.damage {
        _ if knight.fallen => message!("status-fallen", number),
        0 => message!("status-unhurt", number, health = knight.health),
        damage => message!("status-hurt", number, health = knight.health, damage),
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
            pieces[push.order.knight()].role = Role::Active;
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

fn sentences(duel: &Instance, step: &Step) -> Vec<Message> {
    match &step.event {
        Event::Start => {
            vec![message!("duel", knights = duel.knights.len(), orders = duel.orders.len())]
        }
        Event::Ignored { order } => vec![message!("ignored", knight = order.knight() + 1)],
        Event::Blocked { push, knight, wall } => {
            let pushes = pushes(push)
                .map(|(knight, count, pushed)| message!("would-push", knight, count, pushed));
            let stop = match duel.board.get(*wall) {
                Some(_) => message!("stopped-by-wall", knight = knight + 1, wall = *wall),
                None => message!("stopped-by-edge", knight = knight + 1),
            };
            chain!(pushes, [stop]).collect()
        }
        Event::Moved { push, hits } => {
            let (ordered, dir) = (push.knights[0], push.order.dir());
            let pushes = pushes(push)
                .map(|(knight, count, pushed)| message!("pushes", knight, count, pushed));
            let moves = match &push.knights[1..] {
                [] => message!("moves-alone", knight = ordered + 1, dir),
                _ => {
                    message!("move-together", knights = numbers(push.knights.iter().copied()), dir)
                }
            };
            let spared = (traps_under(&duel.board, step.knights[ordered].area) > 0)
                .then(|| message!("spared", knight = ordered + 1));
            chain!(pushes, [moves], hits.iter().map(|hit| hurt(step, hit)), spared).collect()
        }
    }
}

/// Each pusher's number, with how many knights it pushes and their numbers.
fn pushes(push: &Push) -> impl Iterator<Item = (usize, usize, Arg)> {
    push.contacts.chunk_by(|a, b| a.pusher == b.pusher).map(|contacts| {
        let pushed = numbers(contacts.iter().map(|contact| contact.pushed));
        (contacts[0].pusher + 1, contacts.len(), pushed)
    })
}

fn hurt(step: &Step, &Hit { knight, damage }: &Hit) -> Message {
    let KnightState { health, fallen, .. } = step.knights[knight];
    let (knight, traps, before) = (knight + 1, damage, health + damage as i64);
    if fallen {
        message!("falls", knight, traps, before, health)
    } else {
        message!("hurt", knight, traps, before, health)
    }
}

fn numbers(knights: impl Iterator<Item = usize>) -> Arg {
    Arg::list(knights.map(|index| index + 1))
}

pub(crate) fn ending(last: &Step) -> Ending<Message> {
    let hurt = (1..).zip(&last.knights).filter(|(_, knight)| knight.damage > 0);
    let (fallen, standing): (Vec<_>, Vec<_>) = hurt.partition(|(_, knight)| knight.fallen);
    let term = |&(number, knight): &(usize, &KnightState)| {
        message!("damage-of", damage = knight.damage, number)
    };
    let sum = match standing[..] {
        [] => message!("no-damage"),
        _ => message!("standing-damage", sum = Arg::joined(" + ", standing.iter().map(term))),
    };
    let excluded = (!fallen.is_empty())
        .then(|| message!("fallen-damage", list = Arg::list(fallen.iter().map(term))));
    Ending { answer: last.answer().to_string(), sentences: chain!([sum], excluded).collect() }
}
