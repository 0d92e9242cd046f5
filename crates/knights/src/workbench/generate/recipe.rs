//! Builds a duel from a few ranges and probabilities.

use std::ops::RangeInclusive;

use grid_core::Grid;
use grid_judge::{Dice, Reshape, Sizes};

use super::formation::Formation;
use super::orders::{self, Aim};
use crate::input::{HEALTH, KNIGHTS, ORDERS, SIDE};
use crate::{Cell, Instance, Knight};

pub(super) struct Recipe {
    pub formation: Formation,
    pub side: RangeInclusive<usize>,
    pub knights: RangeInclusive<usize>,
    pub orders: RangeInclusive<usize>,
    pub health: &'static [u32],
    /// The percentage of cells that are traps. `walls` is a percentage too.
    pub traps: usize,
    pub walls: usize,
    pub aims: &'static [Aim],
    /// Each order is the best of this many random ones.
    pub tries: usize,
}

impl Recipe {
    pub(super) fn cook(self, dice: &mut Dice, sizes: &Sizes) -> Instance {
        let side = sizes.get_or_roll(&SIDE, self.side, dice);
        let count = sizes.get_or_roll(&KNIGHTS, self.knights, dice);
        let orders = sizes.get_or_roll(&ORDERS, self.orders, dice);
        // If the user fixed only the side or only the number of knights, adjust the other to fit.
        let side = sizes.get(&SIDE).unwrap_or(side.max((2 * count).isqrt() + 1));
        let count = sizes.get(&KNIGHTS).unwrap_or(count.min(side * side / 2).max(1));

        let mut areas = self.formation.place(side, count, dice);
        dice.shuffle(&mut areas);
        let mut board = Grid::from_fn(side, side, |_| match dice.below(100) {
            roll if roll < self.traps => Cell::Trap,
            roll if roll < self.traps + self.walls => Cell::Wall,
            _ => Cell::Empty,
        });
        for pos in areas.iter().flat_map(|area| area.cells()) {
            if board[pos] == Cell::Wall {
                board[pos] = Cell::Empty;
            }
        }
        // Scale health up for far more orders than the contest has, or every knight would fall.
        let endurance = (orders / ORDERS.max()).max(1) as u64;
        let health = |dice: &mut Dice| {
            (u64::from(dice.pick(self.health)) * endurance.pow(2))
                .min((*HEALTH.solver.end()).into()) as u32
        };
        let knights = areas.into_iter().map(|area| Knight { area, health: health(dice) }).collect();

        let duel = Instance { board, knights, orders: Vec::new() };
        let duel = duel.reshaped(&Reshape::new(side, side).turned(dice)).unwrap_or(duel);
        Instance { orders: orders::choose(&duel, orders, self.aims, self.tries, dice), ..duel }
    }
}
