//! Known misreadings of the rules. Each overrides one sentence of the statement.

use grid_core::{Dir, Grid, Pos, Rect, phrase};
use grid_judge::Mistake;

use super::citations::{
    RULE_1, RULE_2_CONTACT, RULE_2_ONCE, RULE_3, RULE_3_EDGE, RULE_4, RULE_4_ORDERED, RULE_5,
    RULE_6,
};
use crate::rules::{Contact, KnightState, Push, Rules, Statement, traps_under};
use crate::{Cell, Instance};

pub(crate) const MISTAKES: &[Mistake<Instance>] = &[
    mistake::<FallenObeys>("fallen-knight-obeys", phrase!("mistake-fallen-knight-obeys"), RULE_1),
    mistake::<FallenBlocks>(
        "fallen-knight-blocks",
        phrase!("mistake-fallen-knight-blocks"),
        RULE_5,
    ),
    mistake::<MovedPerCell>(
        "moved-per-contact-cell",
        phrase!("mistake-moved-per-contact-cell"),
        RULE_2_ONCE,
    ),
    mistake::<HurtPerCell>(
        "hurt-per-contact-cell",
        phrase!("mistake-hurt-per-contact-cell"),
        RULE_2_ONCE,
    ),
    mistake::<MovedPerPusher>("moved-per-pusher", phrase!("mistake-moved-per-pusher"), RULE_2_ONCE),
    mistake::<HurtPerPusher>("hurt-per-pusher", phrase!("mistake-hurt-per-pusher"), RULE_2_ONCE),
    mistake::<FreeBranchMoves>("free-branch-moves", phrase!("mistake-free-branch-moves"), RULE_3),
    mistake::<ContactByFirstCell>(
        "contact-by-first-cell",
        phrase!("mistake-contact-by-first-cell"),
        RULE_2_CONTACT,
    ),
    mistake::<ContactByCorners>(
        "contact-by-corners",
        phrase!("mistake-contact-by-corners"),
        RULE_2_CONTACT,
    ),
    mistake::<ContactByWrongWidth>(
        "contact-by-wrong-width",
        phrase!("mistake-contact-by-wrong-width"),
        RULE_2_CONTACT,
    ),
    mistake::<FallenCount>(
        "fallen-damage-counted",
        phrase!("mistake-fallen-damage-counted"),
        RULE_6,
    ),
    mistake::<FallsBelowZero>("falls-below-zero", phrase!("mistake-falls-below-zero"), RULE_5),
    mistake::<OrderedIsHurt>(
        "ordered-knight-hurt",
        phrase!("mistake-ordered-knight-hurt"),
        RULE_4_ORDERED,
    ),
    mistake::<OnlyTouchedHurt>(
        "only-touched-knights-hurt",
        phrase!("mistake-only-touched-knights-hurt"),
        RULE_4,
    ),
    mistake::<OnlyNewTraps>("only-new-traps-hurt", phrase!("mistake-only-new-traps-hurt"), RULE_4),
    mistake::<OneDamage>("one-damage-a-push", phrase!("mistake-one-damage-a-push"), RULE_4),
    mistake::<LastLinesOutside>(
        "last-row-and-column-outside",
        phrase!("mistake-last-row-and-column-outside"),
        RULE_3_EDGE,
    ),
];

const fn mistake<R: Rules + Default>(
    id: &'static str,
    text: &'static str,
    rule: &'static str,
) -> Mistake<Instance> {
    Mistake { id, text, rule, answer: |duel| R::default().answer(duel).to_string() }
}

fn pushers(knight: usize, push: &Push) -> impl Iterator<Item = &Contact> {
    push.contacts.iter().filter(move |contact| contact.pushed == knight)
}

fn touched_cells(knight: usize, push: &Push) -> usize {
    pushers(knight, push).map(|contact| contact.cells).sum()
}

#[derive(Default)]
struct FallenObeys;
impl Rules for FallenObeys {
    fn obeys(&self, _: &KnightState) -> bool {
        true
    }
}

#[derive(Default)]
struct FallenBlocks;
impl Rules for FallenBlocks {
    fn is_on_board(&self, _: &KnightState) -> bool {
        true
    }
}

#[derive(Default)]
struct MovedPerCell;
impl Rules for MovedPerCell {
    fn distance(&self, knight: usize, push: &Push) -> usize {
        touched_cells(knight, push).max(1)
    }
}

#[derive(Default)]
struct HurtPerCell;
impl Rules for HurtPerCell {
    fn damage(&self, board: &Grid<Cell>, area: Rect, knight: usize, push: &Push) -> u64 {
        traps_under(board, area) * touched_cells(knight, push) as u64
    }
}

#[derive(Default)]
struct MovedPerPusher;
impl Rules for MovedPerPusher {
    fn distance(&self, knight: usize, push: &Push) -> usize {
        pushers(knight, push).count().max(1)
    }
}

#[derive(Default)]
struct HurtPerPusher;
impl Rules for HurtPerPusher {
    fn damage(&self, board: &Grid<Cell>, area: Rect, knight: usize, push: &Push) -> u64 {
        traps_under(board, area) * pushers(knight, push).count() as u64
    }
}

#[derive(Default)]
struct FreeBranchMoves;
impl Rules for FreeBranchMoves {
    fn movers(&self, push: &Push, stopped: &[usize]) -> Vec<usize> {
        let held = push.held_back_by(stopped);
        push.knights.iter().copied().filter(|knight| !held.contains(knight)).collect()
    }
}

#[derive(Default)]
struct ContactByFirstCell;
impl Rules for ContactByFirstCell {
    fn touches(&self, pusher: Rect, dir: Dir, other: Rect) -> bool {
        other.contains(pusher.step(dir).edge(dir).corner)
    }
}

#[derive(Default)]
struct ContactByCorners;
impl Rules for ContactByCorners {
    fn touches(&self, pusher: Rect, dir: Dir, other: Rect) -> bool {
        let front = pusher.step(dir).edge(dir);
        other.contains(front.corner) || other.contains(front.last())
    }
}

#[derive(Default)]
struct ContactByWrongWidth;
impl Rules for ContactByWrongWidth {
    fn touches(&self, pusher: Rect, dir: Dir, other: Rect) -> bool {
        Statement.touches(pusher, dir, Rect { width: pusher.width, ..other })
    }
}

#[derive(Default)]
struct FallenCount;
impl Rules for FallenCount {
    fn counts(&self, _: &KnightState) -> bool {
        true
    }
}

#[derive(Default)]
struct FallsBelowZero;
impl Rules for FallsBelowZero {
    fn falls(&self, health: i64) -> bool {
        health < 0
    }
}

#[derive(Default)]
struct OrderedIsHurt;
impl Rules for OrderedIsHurt {
    fn is_hurt(&self, _: usize, _: &Push) -> bool {
        true
    }
}

#[derive(Default)]
struct OnlyTouchedHurt;
impl Rules for OnlyTouchedHurt {
    fn is_hurt(&self, knight: usize, push: &Push) -> bool {
        pushers(knight, push).any(|contact| contact.pusher == push.knights[0])
    }
}

#[derive(Default)]
struct OnlyNewTraps;
impl Rules for OnlyNewTraps {
    fn damage(&self, board: &Grid<Cell>, area: Rect, _: usize, push: &Push) -> u64 {
        traps_under(board, area.edge(push.order.dir()))
    }
}

#[derive(Default)]
struct OneDamage;
impl Rules for OneDamage {
    fn damage(&self, board: &Grid<Cell>, area: Rect, _: usize, _: &Push) -> u64 {
        traps_under(board, area).min(1)
    }
}

#[derive(Default)]
struct LastLinesOutside;
impl Rules for LastLinesOutside {
    fn is_wall(&self, board: &Grid<Cell>, pos: Pos) -> bool {
        Statement.is_wall(board, pos) || pos.row.max(pos.col) == board.bounds().last().row
    }
}
