//! Generates duels from a seed, in named styles.

mod formation;
mod orders;
mod recipe;

use grid_core::{Dir, phrase};
use grid_judge::Scale::{Large, Medium, Small};
use grid_judge::{Dice, Reshape, SizeOption, Style};
use itertools::Itertools;

use self::formation::Formation;
use self::orders::Aim::{Anything, Block, Fallen, Push};
use self::recipe::Recipe;
use crate::input::{KNIGHTS, ORDERS, SIDE};
use crate::{Cell, Instance, Order};

pub(crate) const SIZES: &[SizeOption<Instance>] = &[
    SizeOption { flag: "side", limit: SIDE, measure: |duel| duel.board.rows() },
    SizeOption { flag: "knights", limit: KNIGHTS, measure: |duel| duel.knights.len() },
    SizeOption { flag: "orders", limit: ORDERS, measure: |duel| duel.orders.len() },
];

pub(crate) const STYLES: &[Style<Instance>] = &[
    Style {
        name: "dense",
        about: phrase!("style-dense"),
        scale: Small,
        build: |dice, sizes| DENSE.cook(dice, sizes),
    },
    Style {
        name: "bricks",
        about: phrase!("style-bricks"),
        scale: Small,
        build: |dice, sizes| {
            Recipe {
                formation: Formation::Bricks(3),
                side: 6..=8,
                knights: 6..=9,
                orders: 2..=8,
                tries: 12,
                ..DENSE
            }
            .cook(dice, sizes)
        },
    },
    Style {
        name: "deaths",
        about: phrase!("style-deaths"),
        scale: Small,
        build: |dice, sizes| {
            Recipe {
                side: 5..=7,
                health: &[1, 1, 2, 2, 3, 4, 30],
                aims: &[Push, Push, Fallen],
                ..DENSE
            }
            .cook(dice, sizes)
        },
    },
    Style {
        name: "walls",
        about: phrase!("style-walls"),
        scale: Small,
        build: |dice, sizes| {
            Recipe { knights: 6..=9, walls: 14, aims: &[Push, Block], tries: 14, ..DENSE }
                .cook(dice, sizes)
        },
    },
    Style {
        name: "tiny",
        about: phrase!("style-tiny"),
        scale: Small,
        build: |dice, sizes| {
            Recipe {
                formation: Formation::Huddle(2),
                side: 3..=4,
                knights: 1..=4,
                orders: 1..=4,
                health: &[1, 2, 3, 5],
                ..DENSE
            }
            .cook(dice, sizes)
        },
    },
    Style {
        name: "shapes",
        about: phrase!("style-shapes"),
        scale: Small,
        build: |dice, sizes| {
            Recipe {
                formation: Formation::Huddle(4),
                side: 6..=9,
                knights: 2..=5,
                orders: 2..=10,
                health: &[2, 6, 40, 100],
                ..DENSE
            }
            .cook(dice, sizes)
        },
    },
    Style {
        name: "edges",
        about: phrase!("style-edges"),
        scale: Small,
        build: |dice, sizes| {
            Recipe {
                formation: Formation::Corner(2),
                side: 4..=6,
                knights: 3..=6,
                aims: &[Push, Push, Block, Anything],
                ..DENSE
            }
            .cook(dice, sizes)
        },
    },
    Style {
        name: "melee",
        about: phrase!("style-melee"),
        scale: Medium,
        build: |dice, sizes| MELEE.cook(dice, sizes),
    },
    Style {
        name: "scrum",
        about: phrase!("style-scrum"),
        scale: Medium,
        build: |dice, sizes| {
            Recipe { side: 9..=12, knights: 12..=22, traps: 12, walls: 0, aims: &[Push], ..MELEE }
                .cook(dice, sizes)
        },
    },
    Style {
        name: "massacre",
        about: phrase!("style-massacre"),
        scale: Medium,
        build: |dice, sizes| {
            Recipe {
                formation: Formation::Huddle(2),
                knights: 18..=30,
                orders: 25..=50,
                health: &[1, 1, 2, 3, 60],
                traps: 35,
                aims: &[Push, Push, Fallen],
                ..MELEE
            }
            .cook(dice, sizes)
        },
    },
    Style {
        name: "limits",
        about: phrase!("style-limits"),
        scale: Large,
        build: |dice, sizes| LIMITS.cook(dice, sizes),
    },
    Style {
        name: "planks",
        about: phrase!("style-planks"),
        scale: Large,
        build: |dice, sizes| {
            Recipe {
                formation: Formation::Stack(dice.pick(&[3, 8, 40])),
                walls: 0,
                traps: 10,
                health: &[100],
                ..LIMITS
            }
            .cook(dice, sizes)
        },
    },
    Style {
        name: "bond",
        about: phrase!("style-bond"),
        scale: Large,
        build: |dice, sizes| {
            Recipe { formation: Formation::Bond, walls: 0, ..LIMITS }.cook(dice, sizes)
        },
    },
    Style {
        name: "train",
        about: phrase!("style-train"),
        scale: Large,
        build: |dice, sizes| {
            Recipe { formation: Formation::Stack(1), walls: 0, ..LIMITS }.cook(dice, sizes)
        },
    },
    Style {
        name: "giants",
        about: phrase!("style-giants"),
        scale: Large,
        build: |dice, sizes| {
            Recipe { formation: Formation::Giants, walls: 0, health: &[100], ..LIMITS }
                .cook(dice, sizes)
        },
    },
    Style {
        name: "uniform",
        about: phrase!("style-uniform"),
        scale: Large,
        build: |dice, sizes| {
            Recipe {
                formation: Formation::Scattered(3),
                side: 3..=40,
                knights: 1..=30,
                orders: 1..=100,
                traps: 20,
                walls: 1,
                health: &[50, 75, 100],
                tries: 1,
                ..LIMITS
            }
            .cook(dice, sizes)
        },
    },
];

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

/// A variant of `duel`: rotated, enlarged or renumbered, with a few small changes.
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
