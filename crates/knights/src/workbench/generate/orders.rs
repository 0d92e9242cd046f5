//! Orders that make something happen. Most random ones push nobody.

use grid_core::{Dir, Grid};
use grid_judge::Dice;

use crate::input::KNIGHTS;
use crate::rules::{Event, KnightState, Rules, Statement, line_up};
use crate::{Cell, Instance, Order};

/// What the king tries to bring about.
#[derive(Clone, Copy)]
pub(super) enum Aim {
    Anything,
    /// Long pushes, diamonds and damage.
    Push,
    /// A push that a wall stops, best of all on one branch only.
    Block,
    /// An order that would push someone, had its knight not fallen.
    Fallen,
}

/// `count` orders for `duel`, each the best of `tries` for one of the `aims`.
pub(super) fn choose(
    duel: &Instance,
    count: usize,
    aims: &[Aim],
    tries: usize,
    dice: &mut Dice,
) -> Vec<Order> {
    let random = |dice: &mut Dice| Order::new(dice.below(duel.knights.len()), dice.pick(&Dir::ALL));
    // The rules are too slow to play a duel past the contest's size.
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
