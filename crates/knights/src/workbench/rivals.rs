//! Other ways for an order to go. A missed contact looks like a missed wall, or a missed trap, until
//! the whole state is compared.

use grid_core::{Dir, Rect, message};
use grid_judge::Rival;

use super::citations::RULE_2_CONTACT;
use super::facts::state;
use crate::Instance;
use crate::rules::{Contact, Rules, Statement, Step};

/// The true rules, but that the first rectangle does not push the second.
struct MissedContact(Rect, Rect);

impl Rules for MissedContact {
    fn touches(&self, pusher: Rect, dir: Dir, other: Rect) -> bool {
        (pusher, other) != (self.0, self.1) && Statement.touches(pusher, dir, other)
    }
}

/// The order of `step` with each of its contacts missed in turn.
pub(super) fn rivals(duel: &Instance, step: &Step) -> Vec<Rival> {
    let before = step.number.checked_sub(1).and_then(|number| crate::trace(duel).nth(number));
    let (Some(push), Some(before)) = (step.event.push(), before) else { return Vec::new() };
    let rival = |&Contact { pusher, pushed, .. }: &Contact| {
        let mut knights = before.knights.clone();
        let rules = MissedContact(knights[pusher].area, knights[pushed].area);
        let event = rules.give(push.order, &duel.board, &mut knights);
        let answer: u64 = knights.iter().filter(|it| !it.fallen).map(|it| it.damage).sum();
        Rival {
            story: message!("rival-missed-contact", pusher = pusher + 1, pushed = pushed + 1),
            rule: RULE_2_CONTACT,
            facts: state(duel, &Step { number: step.number, event, knights }).facts,
            answer: answer.to_string(),
        }
    };
    push.contacts.iter().map(rival).collect()
}
