//! A plain simulation that follows the problem statement, order by order. Traces come from it, and
//! tests check [`solve`](crate::solve()) against it.

mod search;
mod step;

use std::iter;

use grid_core::{Dir, Grid, Pos, Rect};

use self::search::Search;
pub use self::step::{Contact, Event, Hit, KnightState, Push, Step};
use crate::{Cell, Instance, Order};

/// The total damage of the knights left standing.
///
/// An order costs O(N log N) for N knights. Each knight that it would move adds time for its area,
/// and for checking the knights in nearby rows.
pub fn solve(duel: &Instance) -> u64 {
    Statement.answer(duel)
}

/// The start, and then one step for each order. Steps are computed as they are asked for.
pub fn trace(duel: &Instance) -> impl Iterator<Item = Step> {
    let start = Step { number: 0, event: Event::Start, knights: line_up(duel) };
    iter::successors(Some(start), |before| {
        let order = *duel.orders.get(before.number)?;
        let mut knights = before.knights.clone();
        let event = Statement.give(order, &duel.board, &mut knights);
        Some(Step { number: before.number + 1, event, knights })
    })
}

/// Every knight's state at the start.
pub(crate) fn line_up(duel: &Instance) -> Vec<KnightState> {
    duel.knights.iter().map(KnightState::new).collect()
}

/// The correct rules: every method of [`Rules`] keeps its default.
pub(crate) struct Statement;

impl Rules for Statement {}

/// One method for each sentence of the statement. A known mistake overrides one of them.
pub(crate) trait Rules {
    /// Rule 1: an order to a fallen knight does nothing.
    fn obeys(&self, knight: &KnightState) -> bool {
        !knight.fallen
    }

    /// Rule 2: a knight pushes every knight that its new rectangle would overlap.
    ///
    /// An override must return `false` if `other` shares no row with the new rectangle, because
    /// [`Search`] may skip such knights.
    fn touches(&self, pusher: Rect, dir: Dir, other: Rect) -> bool {
        pusher.step(dir).overlaps(other)
    }

    /// Rule 2: each knight moves one cell, however many push it.
    fn distance(&self, _knight: usize, _push: &Push) -> usize {
        1
    }

    /// Rule 3: everything outside the board is wall too.
    fn is_wall(&self, board: &Grid<Cell>, pos: Pos) -> bool {
        board.get(pos).is_none_or(|&cell| cell == Cell::Wall)
    }

    /// Rule 3: if any knight would land on a wall, nobody moves.
    fn movers(&self, push: &Push, stopped: &[usize]) -> Vec<usize> {
        if stopped.is_empty() { push.knights.clone() } else { Vec::new() }
    }

    /// Rule 4: the ordered knight loses nothing.
    fn is_hurt(&self, knight: usize, push: &Push) -> bool {
        knight != push.order.knight()
    }

    /// Rule 4: a pushed knight loses one health for every trap under its whole new rectangle.
    fn damage(&self, board: &Grid<Cell>, area: Rect, _knight: usize, _push: &Push) -> u64 {
        traps_under(board, area)
    }

    /// Rule 5: a knight falls at 0 health or less.
    fn falls(&self, health: i64) -> bool {
        health <= 0
    }

    /// Rule 5: a fallen knight leaves the board.
    fn is_on_board(&self, knight: &KnightState) -> bool {
        !knight.fallen
    }

    /// Rule 6: only the knights still standing count.
    fn counts(&self, knight: &KnightState) -> bool {
        !knight.fallen
    }

    /// Plays the whole duel.
    fn answer(&self, duel: &Instance) -> u64 {
        let mut knights = line_up(duel);
        for &order in &duel.orders {
            self.give(order, &duel.board, &mut knights);
        }
        knights.iter().filter(|knight| self.counts(knight)).map(|knight| knight.damage).sum()
    }

    /// Carries out one order.
    fn give(&self, order: Order, board: &Grid<Cell>, knights: &mut [KnightState]) -> Event {
        if !self.obeys(&knights[order.knight()]) {
            return Event::Ignored { order };
        }
        let push = self.gather(order, knights);
        let wall_before = |knight: usize| {
            let mut cells = knights[knight].area.step(order.dir()).cells();
            cells.find(|&pos| self.is_wall(board, pos)).map(|wall| (knight, wall))
        };
        let (stopped, walls): (Vec<_>, Vec<_>) =
            push.knights.iter().copied().filter_map(wall_before).unzip();

        let mut hits = Vec::new();
        for index in self.movers(&push, &stopped) {
            let knight = &mut knights[index];
            for _ in 0..self.distance(index, &push) {
                knight.area = knight.area.step(order.dir());
            }
            let damage = self.damage(board, knight.area, index, &push);
            if self.is_hurt(index, &push) && damage > 0 {
                knight.damage += damage;
                knight.health -= damage as i64;
                knight.fallen = self.falls(knight.health);
                hits.push(Hit { knight: index, damage });
            }
        }
        match stopped.first() {
            Some(&knight) => Event::Blocked { push, knight, wall: walls[0] },
            None => Event::Moved { push, hits },
        }
    }

    /// Finds every knight that an order would move, ignoring walls.
    fn gather(&self, order: Order, knights: &[KnightState]) -> Push {
        let mut push = Push { order, knights: vec![order.knight()], contacts: Vec::new() };
        let mut is_in_push = vec![false; knights.len()];
        is_in_push[order.knight()] = true;
        let mut search = Search::new(knights);
        let mut next = 0;
        while let Some(&pusher) = push.knights.get(next) {
            let (area, dir) = (knights[pusher].area, order.dir());
            let in_the_way = search.find(area.step(dir), |other| {
                self.is_on_board(other) && self.touches(area, dir, other.area)
            });
            for pushed in in_the_way.into_iter().filter(|&pushed| pushed != pusher) {
                let front = area.step(dir).edge(dir);
                let cells = front.cells().filter(|&pos| knights[pushed].area.contains(pos)).count();
                push.contacts.push(Contact { pusher, pushed, cells });
                if !is_in_push[pushed] {
                    is_in_push[pushed] = true;
                    push.knights.push(pushed);
                }
            }
            next += 1;
        }
        push
    }
}

pub(crate) fn traps_under(board: &Grid<Cell>, area: Rect) -> u64 {
    area.cells().filter(|&pos| board.get(pos) == Some(&Cell::Trap)).count() as u64
}
