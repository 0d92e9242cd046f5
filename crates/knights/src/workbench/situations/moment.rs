//! One order with its past, and the questions that situations ask of it.

use grid_core::{Dir, Rect};
use itertools::Itertools;

use crate::Instance;
use crate::rules::{Event, Hit, KnightState, Push, Rules, Statement, Step, traps_under};

pub(super) struct Moment<'a> {
    pub duel: &'a Instance,
    /// The steps before this one, from the start.
    pub past: &'a [Step],
    pub step: &'a Step,
}

impl Moment<'_> {
    pub(super) fn before(&self) -> &[KnightState] {
        &self.past.last().unwrap_or(self.step).knights
    }

    pub(super) fn push(&self, test: impl Fn(&Push) -> bool) -> bool {
        self.step.event.push().is_some_and(test)
    }

    pub(super) fn blocked(&self, test: impl Fn(&Push, &[usize]) -> bool) -> bool {
        let Event::Blocked { push, .. } = &self.step.event else { return false };
        let is_stopped = |&knight: &usize| {
            let mut front = front(self.before()[knight].area, push.order.dir()).cells();
            front.any(|pos| Statement.is_wall(&self.duel.board, pos))
        };
        test(push, &push.knights.iter().copied().filter(is_stopped).collect_vec())
    }

    /// Tests each knight in the push by where it stood and where it was sent.
    pub(super) fn mover(&self, test: impl Fn(Rect, Dir) -> bool) -> bool {
        self.push(|push| {
            push.knights.iter().any(|&it| test(self.before()[it].area, push.order.dir()))
        })
    }

    /// Tests each contact by the cells before the pusher and the facing side of the pushed knight.
    pub(super) fn contact(&self, test: impl Fn(Rect, Rect) -> bool) -> bool {
        self.push(|push| {
            let (dir, area) = (push.order.dir(), |knight: usize| self.before()[knight].area);
            let mut contacts = push.contacts.iter();
            contacts
                .any(|it| test(front(area(it.pusher), dir), area(it.pushed).edge(dir.opposite())))
        })
    }

    /// Tests each hit with its knight before and after.
    pub(super) fn hit(&self, test: impl Fn(&Hit, &KnightState, &KnightState) -> bool) -> bool {
        let mut hits = self.step.event.hits().iter();
        hits.any(|hit| test(hit, &self.before()[hit.knight], &self.step.knights[hit.knight]))
    }

    pub(super) fn is_on_trap(&self, area: Rect) -> bool {
        traps_under(&self.duel.board, area) > 0
    }

    /// Whether `area` has a cell in the row or the column with this index.
    pub(super) fn reaches_line(&self, area: Rect, line: i32) -> bool {
        self.duel.board.bounds().encloses(area)
            && [area.corner.row, area.corner.col, area.last().row, area.last().col].contains(&line)
    }
}

/// The cells that `area` newly covers by a step towards `dir`.
pub(super) fn front(area: Rect, dir: Dir) -> Rect {
    area.step(dir).edge(dir)
}
