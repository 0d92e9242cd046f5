//! Chooses orders that make something happen, since most random orders push nobody.

use grid_core::{Dir, Grid};
use grid_judge::Dice;

use crate::input::KNIGHTS;
use crate::rules::{Event, KnightState, Rules, Statement, line_up};
use crate::{Cell, Instance, Order};

/// The kind of event that an order is chosen to cause.
#[derive(Clone, Copy)]
pub(super) enum Aim {
    Anything,
    /// Long pushes, pushes that fork and rejoin, and damage.
    Push,
    /// A push that a wall stops, preferably on only one of its branches.
    Block,
    /// An order that would push someone, had its knight not fallen.
    Fallen,
}

/// Chooses `count` orders. Each is the best of `tries` random ones for one of the `aims`.
pub(super) fn choose(
    duel: &Instance,
    count: usize,
    aims: &[Aim],
    tries: usize,
    dice: &mut Dice,
) -> Vec<Order> {
    let random = |dice: &mut Dice| Order::new(dice.below(duel.knights.len()), dice.pick(&Dir::ALL));
    // Scoring orders uses the reference rules, which are too slow beyond the contest's sizes.
    if tries <= 1 || duel.knights.len() > KNIGHTS.max() || count * duel.board.rows() > 100_000 {
        return (0..count).map(|_| random(dice)).collect();
    }
    let mut knights = line_up(duel);
    let mut next = |_| {
        let aim = dice.pick(aims);
        let tried = (0..tries).map(|_| random(dice));
        let order = tried.max_by_key(|&order| merit(aim, order, &duel.board, &knights))?;
        Statement.give(order, &duel.board, &mut knights);
        Some(order)
    };
    (0..count).filter_map(&mut next).collect()
}

fn merit(aim: Aim, order: Order, board: &Grid<Cell>, knights: &[KnightState]) -> usize {
    if matches!(aim, Aim::Anything) {
        return 0;
    }
    match (aim, Statement.give(order, board, &mut knights.to_vec())) {
        (Aim::Fallen, Event::Ignored { .. }) => {
            100 * Statement.gather(order, knights).knights.len()
        }
        (Aim::Block, Event::Blocked { push, knight, .. }) => {
            let free = push.knights.len() - push.held_back_by(&[knight]).len();
            100 * (push.contacts.len() + 3 * free)
        }
        (_, Event::Moved { push, hits }) => {
            1 + push.contacts.len() + hits.len() + 4 * usize::from(push.has_diamond())
        }
        _ => 0,
    }
}
