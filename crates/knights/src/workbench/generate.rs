//! Seeded duels, in named styles.

mod formation;
mod orders;

use std::ops::RangeInclusive;

use grid_core::{Dir, Grid};
use grid_workbench::Scale::{Large, Medium, Small};
use grid_workbench::{Dice, Reshape, SizeOption, Sizes, Style};
use itertools::Itertools;

use self::formation::Formation;
use self::orders::Aim::{self, Anything, Block, Fallen, Push};
use crate::input::{HEALTH, KNIGHTS, ORDERS, SIDE};
use crate::{Cell, Instance, Knight, Order};

pub(crate) const SIZES: &[SizeOption<Instance>] = &[
    SizeOption { flag: "side", limit: SIDE, measure: |duel| duel.board.rows() },
    SizeOption { flag: "knights", limit: KNIGHTS, measure: |duel| duel.knights.len() },
    SizeOption { flag: "orders", limit: ORDERS, measure: |duel| duel.orders.len() },
];

#[rustfmt::skip]
pub(crate) const STYLES: &[Style<Instance>] = &[
    Style { name: "dense", about: "A huddle with long pushes over many traps", scale: Small,
        build: |dice, sizes| DENSE.cook(dice, sizes) },
    Style { name: "bricks", about: "Courses of bricks, for forks and diamonds", scale: Small,
        build: |dice, sizes| Recipe { formation: Formation::Bricks(3), side: 6..=8, knights: 6..=9, orders: 2..=8, tries: 12, ..DENSE }.cook(dice, sizes) },
    Style { name: "deaths", about: "Weak knights fall, and get orders all the same", scale: Small,
        build: |dice, sizes| Recipe { side: 5..=7, health: &[1, 1, 2, 2, 3, 4, 30], aims: &[Push, Push, Fallen], ..DENSE }.cook(dice, sizes) },
    Style { name: "walls", about: "Pushes that a wall stops, often on one branch only", scale: Small,
        build: |dice, sizes| Recipe { knights: 6..=9, walls: 14, aims: &[Push, Block], tries: 14, ..DENSE }.cook(dice, sizes) },
    Style { name: "tiny", about: "The smallest boards, down to one knight and one order", scale: Small,
        build: |dice, sizes| Recipe { formation: Formation::Huddle(2), side: 3..=4, knights: 1..=4, orders: 1..=4, health: &[1, 2, 3, 5], ..DENSE }.cook(dice, sizes) },
    Style { name: "shapes", about: "A few long knights that touch in every way", scale: Small,
        build: |dice, sizes| Recipe { formation: Formation::Huddle(4), side: 6..=9, knights: 2..=5, orders: 2..=10, health: &[2, 6, 40, 100], ..DENSE }.cook(dice, sizes) },
    Style { name: "edges", about: "Pushes into, along and against the edges", scale: Small,
        build: |dice, sizes| Recipe { formation: Formation::Corner(2), side: 4..=6, knights: 3..=6, aims: &[Push, Push, Block, Anything], ..DENSE }.cook(dice, sizes) },
    Style { name: "melee", about: "A long duel of sturdy knights on a middling board", scale: Medium,
        build: |dice, sizes| MELEE.cook(dice, sizes) },
    Style { name: "scrum", about: "The same with knights packed tight, and few traps to thin them out", scale: Medium,
        build: |dice, sizes| Recipe { side: 9..=12, knights: 12..=22, traps: 12, walls: 0, aims: &[Push], ..MELEE }.cook(dice, sizes) },
    Style { name: "massacre", about: "The same with a weak crowd, of which several fall at once", scale: Medium,
        build: |dice, sizes| Recipe { formation: Formation::Huddle(2), knights: 18..=30, orders: 25..=50, health: &[1, 1, 2, 3, 60], traps: 35, aims: &[Push, Push, Fallen], ..MELEE }.cook(dice, sizes) },
    Style { name: "limits", about: "Every size at its largest, with the action in a corner", scale: Large,
        build: |dice, sizes| LIMITS.cook(dice, sizes) },
    Style { name: "planks", about: "A stack of wide knights: slow without a visited mark", scale: Large,
        build: |dice, sizes| Recipe { formation: Formation::Stack(dice.pick(&[3, 8, 40])), walls: 0, traps: 10, health: &[100], ..LIMITS }.cook(dice, sizes) },
    Style { name: "bond", about: "A brick wall, in which every push forks and joins", scale: Large,
        build: |dice, sizes| Recipe { formation: Formation::Bond, walls: 0, ..LIMITS }.cook(dice, sizes) },
    Style { name: "train", about: "One long line of small knights", scale: Large,
        build: |dice, sizes| Recipe { formation: Formation::Stack(1), walls: 0, ..LIMITS }.cook(dice, sizes) },
    Style { name: "giants", about: "Large knights and heavy damage", scale: Large,
        build: |dice, sizes| Recipe { formation: Formation::Giants, walls: 0, health: &[100], ..LIMITS }.cook(dice, sizes) },
    Style { name: "uniform", about: "Everything at random", scale: Large,
        build: |dice, sizes| Recipe { formation: Formation::Scattered(3), side: 3..=40, knights: 1..=30, orders: 1..=100, traps: 20, walls: 1, health: &[50, 75, 100], tries: 1, ..LIMITS }.cook(dice, sizes) },
];

struct Recipe {
    formation: Formation,
    side: RangeInclusive<usize>,
    knights: RangeInclusive<usize>,
    orders: RangeInclusive<usize>,
    health: &'static [u32],
    /// Percentages of the cells.
    traps: usize,
    walls: usize,
    aims: &'static [Aim],
    /// Each order is the best of this many.
    tries: usize,
}

const DENSE: Recipe = Recipe {
    formation: Formation::Huddle(3),
    side: 6..=8,
    knights: 4..=8,
    orders: 5..=14,
    health: &[2, 3, 5, 8, 13, 30, 60],
    traps: 45,
    walls: 3,
    aims: &[Push, Push, Push, Push, Push, Block, Fallen, Anything],
    tries: 7,
};

const MELEE: Recipe = Recipe {
    side: 8..=14,
    knights: 8..=18,
    orders: 40..=ORDERS.max(),
    health: &[8, 25, 60, 100, 100],
    traps: 25,
    tries: 4,
    ..DENSE
};

const LIMITS: Recipe = Recipe {
    formation: Formation::Corner(4),
    side: SIDE.max()..=SIDE.max(),
    knights: KNIGHTS.max()..=KNIGHTS.max(),
    orders: ORDERS.max()..=ORDERS.max(),
    health: &[1, 10, 40, 99, 100, 100],
    traps: 30,
    tries: 2,
    ..DENSE
};

impl Recipe {
    fn cook(self, dice: &mut Dice, sizes: &Sizes) -> Instance {
        let side = sizes.get_or_roll(&SIDE, self.side, dice);
        let count = sizes.get_or_roll(&KNIGHTS, self.knights, dice);
        let orders = sizes.get_or_roll(&ORDERS, self.orders, dice);
        // A size that the user left open makes way for one that is fixed.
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
        // Far more orders than the contest has would leave nobody standing.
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

/// `duel` turned, grown or renumbered, with a few small changes.
pub(crate) fn vary(duel: &Instance, dice: &mut Dice) -> Option<Instance> {
    let side = duel.board.rows();
    let shape = Reshape::new(side, side).grown(dice.pick(&[0, 0, 1, 2]), dice);
    let mut duel = duel.reshaped(&if dice.percent(50) { shape.turned(dice) } else { shape })?;
    for _ in 0..dice.below(4) {
        let knight = dice.below(duel.knights.len());
        let (pos, dir) = (dice.cell(duel.board.bounds()), dice.pick(&Dir::ALL));
        match dice.below(6) {
            0 => duel.knights[knight].health = dice.pick(&[1, 2, 3, 50]),
            1 => duel.knights[knight].area = duel.knights[knight].area.step(dir),
            2 => duel.board[pos] = dice.pick(&[Cell::Empty, Cell::Trap, Cell::Wall]),
            3 => {
                duel.board = duel.board.map(|&cell| match cell {
                    Cell::Wall => cell,
                    _ => dice.pick(&[cell, Cell::Empty, Cell::Trap]),
                });
            }
            4 => duel.orders.push(Order::new(knight, dir)),
            _ => {
                let mut old = (0..duel.knights.len()).collect_vec();
                dice.shuffle(&mut old);
                duel = duel.renumbered(&old);
            }
        }
    }
    Some(duel)
}
