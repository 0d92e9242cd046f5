//! What happened in a correct run, in a learner's words.

mod moment;

use grid_core::{Dir, phrase};
use grid_judge::{Sighting, Sign};
use itertools::Itertools;

use self::moment::{Moment, front};
use super::citations::{
    RULE_1, RULE_2_CONTACT, RULE_2_ONCE, RULE_3, RULE_3_EDGE, RULE_4, RULE_4_ORDERED, RULE_5,
};
use crate::input::{KNIGHTS, SIDE};
use crate::rules::{Event, Push};
use crate::{Cell, Instance};

pub(crate) fn sightings(duel: &Instance) -> Vec<Sighting> {
    let steps = crate::trace(duel).collect_vec();
    let moment = |at: usize| Moment { duel, past: &steps[..at], step: &steps[at] };
    SIGNS
        .iter()
        .map(|sign| sign.sighting((0..steps.len()).find(|&at| (sign.test)(&moment(at)))))
        .collect()
}

/// Whether a situation occurs in this step.
type Test = fn(&Moment) -> bool;

const CHAIN: &str = phrase!("advice-chain");
const RECORDS: &str = phrase!("advice-records");
const DIRECTION: &str = phrase!("advice-direction");
const SHAPE: &str = phrase!("advice-shape");
const SIZES: &str = phrase!("advice-sizes");
const FALLS: &str = phrase!("advice-falls");

const SIGNS: &[Sign<Test>] = &[
    Sign {
        id: "order-to-fallen",
        when: phrase!("when-order-to-fallen"),
        advice: RULE_1,
        test: |m| matches!(m.step.event, Event::Ignored { .. }),
    },
    Sign {
        id: "enters-fallen-cells",
        when: phrase!("when-enters-fallen-cells"),
        advice: RULE_5,
        test: |m| {
            m.mover(|area, dir| {
                m.before().iter().any(|it| it.fallen && it.area.overlaps(area.step(dir)))
            })
        },
    },
    Sign {
        id: "fall",
        when: phrase!("when-fall"),
        advice: FALLS,
        test: |m| m.hit(|_, _, after| after.fallen),
    },
    Sign {
        id: "fall-at-exactly-zero",
        when: phrase!("when-fall-at-exactly-zero"),
        advice: RULE_5,
        test: |m| m.hit(|_, _, after| after.health == 0),
    },
    Sign {
        id: "fall-below-zero",
        when: phrase!("when-fall-below-zero"),
        advice: RULE_5,
        test: |m| m.hit(|_, _, after| after.health < 0),
    },
    Sign {
        id: "chain",
        when: phrase!("when-chain"),
        advice: CHAIN,
        test: |m| m.push(|push| push.contacts.iter().any(|it| it.pusher != push.knights[0])),
    },
    Sign {
        id: "diamond",
        when: phrase!("when-diamond"),
        advice: RULE_2_ONCE,
        test: |m| m.push(Push::has_diamond),
    },
    Sign {
        id: "wide-contact",
        when: phrase!("when-wide-contact"),
        advice: RULE_2_ONCE,
        test: |m| m.push(|push| push.contacts.iter().any(|it| it.cells > 1)),
    },
    Sign {
        id: "contact-in-the-middle",
        when: phrase!("when-contact-in-the-middle"),
        advice: RULE_2_CONTACT,
        test: |m| {
            m.contact(|front, side| !side.contains(front.corner) && !side.contains(front.last()))
        },
    },
    Sign {
        id: "contact-with-wider",
        when: phrase!("when-contact-with-wider"),
        advice: RULE_2_CONTACT,
        test: |m| {
            m.contact(|front, side| !front.contains(side.corner) && !front.contains(side.last()))
        },
    },
    Sign {
        id: "contact-past-first-cell",
        when: phrase!("when-contact-past-first-cell"),
        advice: RULE_2_CONTACT,
        test: |m| m.contact(|front, side| !side.contains(front.corner)),
    },
    Sign {
        id: "blocked-by-wall",
        when: phrase!("when-blocked-by-wall"),
        advice: RULE_3,
        test: |m| {
            m.mover(|area, dir| {
                front(area, dir).cells().any(|pos| m.duel.board.get(pos) == Some(&Cell::Wall))
            })
        },
    },
    Sign {
        id: "blocked-by-edge",
        when: phrase!("when-blocked-by-edge"),
        advice: RULE_3_EDGE,
        test: |m| m.mover(|area, dir| !m.duel.board.bounds().encloses(area.step(dir))),
    },
    Sign {
        id: "blocked-push",
        when: phrase!("when-blocked-push"),
        advice: RULE_3,
        test: |m| m.blocked(|push, stopped| stopped.iter().any(|&it| it != push.knights[0])),
    },
    Sign {
        id: "blocked-fork",
        when: phrase!("when-blocked-fork"),
        advice: RULE_3,
        test: |m| m.blocked(|push, stopped| push.held_back_by(stopped).len() < push.knights.len()),
    },
    Sign {
        id: "blocked-on-trap",
        when: phrase!("when-blocked-on-trap"),
        advice: RULE_3,
        test: |m| {
            m.blocked(|push, _| {
                push.knights[1..]
                    .iter()
                    .map(|&it| m.before()[it].area)
                    .any(|area| m.is_on_trap(area) || m.is_on_trap(area.step(push.order.dir())))
            })
        },
    },
    Sign {
        id: "wall-past-first-cell",
        when: phrase!("when-wall-past-first-cell"),
        advice: RULE_3,
        test: |m| {
            m.mover(|area, dir| {
                matches!(
                    front(area, dir)
                        .cells()
                        .position(|pos| m.duel.board.get(pos) == Some(&Cell::Wall)),
                    Some(1..)
                )
            })
        },
    },
    Sign {
        id: "ordered-onto-trap",
        when: phrase!("when-ordered-onto-trap"),
        advice: RULE_4_ORDERED,
        test: |m| {
            m.step.event.moved().first().is_some_and(|&it| m.is_on_trap(m.step.knights[it].area))
        },
    },
    Sign {
        id: "stays-on-trap",
        when: phrase!("when-stays-on-trap"),
        advice: RULE_4,
        test: |m| {
            m.hit(|_, before, after| {
                after
                    .area
                    .cells()
                    .any(|pos| m.duel.board[pos] == Cell::Trap && before.area.contains(pos))
            })
        },
    },
    Sign {
        id: "several-traps",
        when: phrase!("when-several-traps"),
        advice: RULE_4,
        test: |m| m.hit(|hit, _, _| hit.damage > 1),
    },
    Sign {
        id: "hurt-down-the-chain",
        when: phrase!("when-hurt-down-the-chain"),
        advice: RULE_4,
        test: |m| m.hit(|hit, _, _| m.push(|push| push.depth(hit.knight) > 1)),
    },
    Sign {
        id: "enters-vacated-cells",
        when: phrase!("when-enters-vacated-cells"),
        advice: RECORDS,
        test: |m| {
            m.mover(|area, dir| {
                m.past.iter().flat_map(|step| step.knights.iter().zip(m.before())).any(
                    |(then, now)| then.area != now.area && then.area.overlaps(front(area, dir)),
                )
            })
        },
    },
    Sign {
        id: "last-row-or-column",
        when: phrase!("when-last-row-or-column"),
        advice: RULE_3_EDGE,
        test: |m| {
            m.mover(|area, dir| m.reaches_line(area.step(dir), m.duel.board.bounds().last().row))
        },
    },
    Sign {
        id: "move-up",
        when: phrase!("when-move-up"),
        advice: DIRECTION,
        test: |m| m.mover(|_, dir| dir == Dir::Up),
    },
    Sign {
        id: "move-right",
        when: phrase!("when-move-right"),
        advice: DIRECTION,
        test: |m| m.mover(|_, dir| dir == Dir::Right),
    },
    Sign {
        id: "move-down",
        when: phrase!("when-move-down"),
        advice: DIRECTION,
        test: |m| m.mover(|_, dir| dir == Dir::Down),
    },
    Sign {
        id: "move-left",
        when: phrase!("when-move-left"),
        advice: DIRECTION,
        test: |m| m.mover(|_, dir| dir == Dir::Left),
    },
    Sign {
        id: "oblong-knight",
        when: phrase!("when-oblong-knight"),
        advice: SHAPE,
        test: |m| m.mover(|area, _| area.height != area.width),
    },
    Sign {
        id: "big-knight",
        when: phrase!("when-big-knight"),
        advice: SHAPE,
        test: |m| m.mover(|area, _| area.height * area.width > 1),
    },
    Sign {
        id: "largest-board",
        when: phrase!("when-largest-board"),
        advice: SIZES,
        test: |m| m.duel.board.rows() == SIDE.max(),
    },
    Sign {
        id: "most-knights",
        when: phrase!("when-most-knights"),
        advice: SIZES,
        test: |m| m.duel.knights.len() == KNIGHTS.max(),
    },
];
