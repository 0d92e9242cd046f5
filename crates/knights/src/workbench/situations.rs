//! What happened in a correct run, in a learner's words.

mod moment;

use grid_core::Dir;
use grid_workbench::{Sighting, Situation};
use itertools::Itertools;

use self::moment::{Moment, front, widened};
use super::citations::{
    RULE_1, RULE_2_CONTACT, RULE_2_ONCE, RULE_3, RULE_3_EDGE, RULE_4, RULE_4_ORDERED, RULE_5,
    RULE_6,
};
use crate::input::{KNIGHTS, ORDERS, SIDE};
use crate::rules::{Event, Push};
use crate::{Cell, Instance};

pub(crate) fn sightings(duel: &Instance) -> Vec<Sighting> {
    let steps = crate::trace(duel).collect_vec();
    let moment = |at: usize| Moment { duel, past: &steps[..at], step: &steps[at] };
    let sight = |&(id, when, advice, occurs): &Sign| Sighting {
        situation: Situation { id, when, advice },
        step: (0..steps.len()).find(|&at| occurs(&moment(at))),
    };
    SIGNS.iter().map(sight).collect()
}

/// A situation's id, words and advice, and its test.
type Sign = (&'static str, &'static str, &'static str, fn(&Moment) -> bool);

const CHAIN: &str = "Rule 2: pushed knights push others in turn, and all move together.";
const NOT_TOUCHED: &str = "Rule 2: only knights that the new rectangle overlaps are pushed.";
const ONLY_PUSHED: &str = "Rule 4: only knights that this order has pushed are hurt.";
const RECORDS: &str = "Check what you keep between orders: places, cleared cells, marks and lists.";
const DIRECTION: &str =
    "Directions are 0 up, 1 right, 2 down and 3 left: check the code for this one.";
const SHAPE: &str =
    "A knight has h rows and w columns from (r, c): check the loops over its cells.";
const SIZES: &str = "Check the sizes of your arrays: L goes to 40, N to 30 and Q to 100.";

#[rustfmt::skip]
const SIGNS: &[Sign] = &[
    ("order-to-fallen", "an order went to a fallen knight", RULE_1,
        |m| matches!(m.step.event, Event::Ignored { .. })),
    ("enters-fallen-cells", "a knight was sent onto cells where another had fallen", RULE_5,
        |m| m.mover(|area, dir| m.before().iter().any(|it| it.fallen && it.area.overlaps(area.step(dir))))),
    ("fall", "a knight fell", "Rules 5 and 6: it leaves the board, and its damage no longer counts.",
        |m| m.hit(|_, _, after| after.fallen)),
    ("fall-at-exactly-zero", "a knight fell at exactly 0 health", RULE_5,
        |m| m.hit(|_, _, after| after.health == 0)),
    ("fall-below-zero", "a knight's health dropped below 0", RULE_5,
        |m| m.hit(|_, _, after| after.health < 0)),
    ("fall-after-earlier-damage", "a knight that had been hurt before fell", RULE_6,
        |m| m.hit(|_, before, after| after.fallen && before.damage > 0)),
    ("several-fall", "two knights fell in one order", RULE_5,
        |m| m.step.event.hits().iter().filter(|it| m.step.knights[it.knight].fallen).count() > 1),

    ("push", "a knight pushed another", RULE_2_CONTACT,
        |m| m.push(|push| push.knights.len() > 1)),
    ("chain", "a pushed knight pushed another", CHAIN,
        |m| m.push(|push| push.contacts.iter().any(|it| it.pusher != push.knights[0]))),
    ("long-chain", "a push went three or more knights deep", CHAIN,
        |m| m.push(|push| push.contacts.iter().any(|it| push.depth(it.pusher) > 1))),
    ("fork", "one knight pushed two at once", RULE_2_CONTACT,
        |m| m.push(Push::has_fork)),
    ("diamond", "two knights pushed the same knight", RULE_2_ONCE,
        |m| m.push(Push::has_diamond)),
    ("uneven-diamond", "a knight was pushed along a short chain and a longer one at once", CHAIN,
        |m| m.push(|push| push.contacts.iter().any(|it| push.depth(it.pushed) <= push.depth(it.pusher)))),
    ("wide-contact", "a knight pushed another along two or more cells", RULE_2_ONCE,
        |m| m.push(|push| push.contacts.iter().any(|it| it.cells > 1))),
    ("partial-contact", "a knight pushed one whose side did not line up with its own", RULE_2_CONTACT,
        |m| m.contact(|front, side| front != side)),
    ("contact-in-the-middle", "a knight pushed with only the middle of its side", RULE_2_CONTACT,
        |m| m.contact(|front, side| !side.contains(front.corner) && !side.contains(front.last()))),
    ("contact-with-wider", "a pushed knight stuck out past both ends of its pusher", RULE_2_CONTACT,
        |m| m.contact(|front, side| !front.contains(side.corner) && !front.contains(side.last()))),
    ("contact-past-first-cell", "a knight pushed, but not with the top or left cell of its side", RULE_2_CONTACT,
        |m| m.contact(|front, side| !side.contains(front.corner))),
    ("pushed-past-first-cell", "a knight was pushed, but not at the top or left cell of its side", RULE_2_CONTACT,
        |m| m.contact(|front, side| !front.contains(side.corner))),
    ("pushes-lower-number", "a knight pushed one with a lower number", "Check the order in which you update knights: all move at once.",
        |m| m.push(|push| push.contacts.iter().any(|it| it.pushed < it.pusher))),
    ("pushes-higher-number", "a knight pushed one with a higher number", "Check the order in which you update knights: all move at once.",
        |m| m.push(|push| push.contacts.iter().any(|it| it.pushed > it.pusher))),

    ("blocked-by-wall", "a wall stopped an order", RULE_3,
        |m| m.mover(|area, dir| front(area, dir).cells().any(|pos| m.duel.board.get(pos) == Some(&Cell::Wall)))),
    ("blocked-by-edge", "the edge of the board stopped an order", RULE_3_EDGE,
        |m| m.mover(|area, dir| !m.duel.board.bounds().encloses(area.step(dir)))),
    ("blocked-push", "a pushed knight could not move", RULE_3,
        |m| m.blocked(|push, stopped| stopped.iter().any(|&it| it != push.knights[0]))),
    ("blocked-fork", "one branch of a push was free while another was stopped", RULE_3,
        |m| m.blocked(|push, stopped| push.held_back_by(stopped).len() < push.knights.len())),
    ("blocked-on-trap", "a push was stopped with one of its knights on or before a trap", RULE_3,
        |m| m.blocked(|push, _| push.knights[1..].iter().map(|&it| m.before()[it].area)
            .any(|area| m.is_on_trap(area) || m.is_on_trap(area.step(push.order.dir()))))),
    ("wall-past-first-cell", "a wall met a knight's side, but not at its top or left cell", RULE_3,
        |m| m.mover(|area, dir| matches!(front(area, dir).cells()
            .position(|pos| m.duel.board.get(pos) == Some(&Cell::Wall)), Some(1..)))),

    ("ordered-onto-trap", "the ordered knight ended on a trap", RULE_4_ORDERED,
        |m| m.step.event.moved().first().is_some_and(|&it| m.is_on_trap(m.step.knights[it].area))),
    ("pushed-onto-trap", "a pushed knight ended on a trap", RULE_4,
        |m| m.hit(|_, _, _| true)),
    ("pushed-off-trap", "a knight was pushed off a trap", RULE_4,
        |m| m.step.event.moved().iter().skip(1).any(|&it| m.before()[it].area.cells()
            .any(|pos| m.duel.board[pos] == Cell::Trap && !m.step.knights[it].area.contains(pos)))),
    ("stays-on-trap", "a pushed knight stayed on a trap that it already covered", RULE_4,
        |m| m.hit(|_, before, after| after.area.cells().any(|pos| m.duel.board[pos] == Cell::Trap && before.area.contains(pos)))),
    ("several-traps", "a pushed knight ended on two or more traps", RULE_4,
        |m| m.hit(|hit, _, _| hit.damage > 1)),
    ("hurt-down-the-chain", "a knight further down a chain was hurt", RULE_4,
        |m| m.hit(|hit, _, _| m.push(|push| push.depth(hit.knight) > 1))),
    ("hurt-again", "a knight was hurt for a second time", RULE_6,
        |m| m.hit(|_, before, _| before.damage > 0)),
    ("several-hurt", "two knights were hurt in one order", RULE_4,
        |m| m.step.event.hits().len() > 1),
    ("bystander-on-trap", "a knight that was not pushed stood on a trap", ONLY_PUSHED,
        |m| !m.step.event.moved().is_empty() && m.bystander(|area| m.is_on_trap(area))),
    ("starts-on-trap", "a knight started on a trap", "Starting on a trap does no harm, and the trap stays.",
        |m| m.step.number == 0 && m.before().iter().any(|it| m.is_on_trap(it.area))),

    ("moves-again", "a knight that had moved was set in motion again", RECORDS,
        |m| m.push(|push| m.past.iter().any(|step| step.event.moved().iter().any(|it| push.knights.contains(it))))),
    ("enters-vacated-cells", "a knight was sent onto cells that had been left earlier", RECORDS,
        |m| m.mover(|area, dir| m.past.iter().flat_map(|step| step.knights.iter().zip(m.before()))
            .any(|(then, now)| then.area != now.area && then.area.overlaps(front(area, dir))))),
    ("order-after-blocked", "an order came after one that was stopped", RECORDS,
        |m| m.push(|_| m.past.iter().any(|step| matches!(step.event, Event::Blocked { .. })))),

    ("last-row-or-column", "a knight moved into or along the last row or column", RULE_3_EDGE,
        |m| m.mover(|area, dir| m.reaches_line(area.step(dir), m.duel.board.bounds().last().row))),
    ("first-row-or-column", "a knight moved into or along the first row or column", RULE_3_EDGE,
        |m| m.mover(|area, dir| m.reaches_line(area.step(dir), 0))),
    ("move-up", "a knight was sent up", DIRECTION, |m| m.mover(|_, dir| dir == Dir::Up)),
    ("move-right", "a knight was sent right", DIRECTION, |m| m.mover(|_, dir| dir == Dir::Right)),
    ("move-down", "a knight was sent down", DIRECTION, |m| m.mover(|_, dir| dir == Dir::Down)),
    ("move-left", "a knight was sent left", DIRECTION, |m| m.mover(|_, dir| dir == Dir::Left)),
    ("oblong-knight", "a knight whose height and width differ was set in motion", SHAPE,
        |m| m.mover(|area, _| area.height != area.width)),
    ("big-knight", "a knight of more than one cell was set in motion", SHAPE,
        |m| m.mover(|area, _| area.height * area.width > 1)),

    ("near-miss-corner", "a knight came alongside another without touching it", NOT_TOUCHED,
        |m| m.mover(|area, dir| m.bystander(|other| other.overlaps(widened(front(area, dir), dir))))),
    ("near-miss-side", "a knight slid along another", NOT_TOUCHED,
        |m| m.mover(|area, dir| m.bystander(|other| other.overlaps(widened(area, dir))))),
    ("near-miss-ahead", "a knight stopped just before another", NOT_TOUCHED,
        |m| m.mover(|area, dir| m.bystander(|other| other.overlaps(front(area.step(dir), dir))))),

    ("largest-board", "the board had the largest side", SIZES, |m| m.duel.board.rows() == SIDE.max()),
    ("large-board", "the board's side was above 15", SIZES, |m| m.duel.board.rows() > 15),
    ("most-knights", "there were 30 knights", SIZES, |m| m.duel.knights.len() == KNIGHTS.max()),
    ("ten-knights", "there were ten or more knights", SIZES, |m| m.duel.knights.len() >= 10),
    ("most-orders", "there were 100 orders", SIZES, |m| m.duel.orders.len() == ORDERS.max()),
];
