//! Duels at the contest's limits.

use std::iter::{repeat_n, repeat_with};

use grid_core::Dir::{Down, Left, Right, Up};
use grid_core::{Dir, Grid, Pos, Rect};
use grid_judge::Dice;
use itertools::{Itertools, chain};

use crate::input::{self, HEALTH, KNIGHTS, ORDERS};
use crate::{Cell, Instance, Knight, Order};

const SIDE: i32 = input::SIDE.max() as i32;

/// A layer of a [`stack`]: its height, and how many knights share the board's width.
type Course = (i32, i32);

/// Two huge knights. A search that queues cells rather than knights visits nearly the whole board.
pub(super) const GIANTS: &[Course] = &[(18, 1); 2];

/// Thirty full-width knights. A search that follows each touching cell branches 40 ways at each.
pub(super) const PLANKS: &[Course] = &[(1, 1); 30];

/// A brick wall. The joints never line up, so a push forks and joins in every layer.
#[rustfmt::skip]
pub(super) const BRICKS: &[Course] = &[
    (1, 1), (1, 3), (1, 2), (1, 3), (1, 2), (1, 3), (1, 2), (1, 3), (1, 2), (1, 3), (1, 2), (1, 3),
    (1, 1),
];

/// Stacks `courses` from the top down, pushed to and fro over so few traps that nobody falls.
pub(super) fn stack(courses: &[Course]) -> Instance {
    let (mut areas, mut top) = (Vec::new(), 0);
    for &(height, count) in courses {
        let joints = (0..=count).map(|joint| joint * SIDE / count).tuple_windows();
        areas.extend(joints.map(|(from, to)| Rect::new(Pos::new(top, from), height, to - from)));
        top += height;
    }
    let orders = to_and_fro(areas.len() - 1, SIDE - top);
    let is_trap = |pos: Pos| pos.row == pos.col && pos.row % 17 == 3;
    duel(|pos| if is_trap(pos) { Cell::Trap } else { Cell::Empty }, areas, orders)
}

/// Layers of one knight and of three in turn, pushed to the edge and then against it. A search with
/// no visited set reaches the last layer in 4,374 ways.
pub(super) fn braid() -> Instance {
    let courses = [(2, 1), (2, 3)].into_iter().cycle().take(14).chain([(2, 2)]).collect_vec();
    Instance { orders: vec![Order::new(0, Down); ORDERS.max()], ..stack(&courses) }
}

/// `duel` transposed, since programs often have separate code for each direction.
pub(super) fn sideways(duel: &Instance) -> Instance {
    let flip = |pos: Pos| Pos::new(pos.col, pos.row);
    let knights = duel.knights.iter().map(|&Knight { area, health }| Knight {
        area: Rect::new(flip(area.corner), area.width, area.height),
        health,
    });
    let turn = |it: &Order| Order::new(it.knight(), [Left, Down, Right, Up][it.dir() as usize]);
    Instance {
        board: Grid::from_fn(duel.board.rows(), duel.board.cols(), |pos| duel.board[flip(pos)]),
        knights: knights.collect(),
        orders: duel.orders.iter().map(turn).collect(),
    }
}

/// The longest chain, down the last column. Each push costs 1 health, so on the last order all
/// knights fall except the two at the ends.
pub(super) fn train() -> Instance {
    let count = KNIGHTS.max() as i32;
    let areas = (0..count).map(|row| Rect::square(Pos::new(row, SIDE - 1), 1));
    duel(|_| Cell::Trap, areas, to_and_fro(KNIGHTS.max() - 1, SIDE - count))
}

/// Everyone ends with 1 health, after 9 pushes over 11 traps.
pub(super) fn largest_answer() -> Instance {
    let areas = (0..KNIGHTS.max() as i32).map(|row| Rect::new(Pos::new(row, 11), 1, 11));
    // The first knight pushes all the others, and then the second walks round to push it.
    let legs = [(0, Down, 9), (1, Left, 11), (1, Up, 1), (1, Right, 9)];
    let orders = legs.map(|(knight, dir, count)| repeat_n(Order::new(knight, dir), count));
    duel(|_| Cell::Trap, areas, orders.into_iter().flatten())
}

pub(super) fn knight_fills_the_board() -> Instance {
    let orders = Dir::ALL.map(|dir| Order::new(0, dir)).into_iter().cycle().take(ORDERS.max());
    duel(|_| Cell::Trap, [Rect::square(Pos::default(), SIDE)], orders)
}

/// Two knights in the bottom-right corner, with one free cell. Most orders hit a wall or an edge.
pub(super) fn walls_everywhere_else() -> Instance {
    let room = Rect::new(Pos::new(SIDE - 1, SIDE - 3), 1, 3);
    let areas = room.cells().take(2).map(|pos| Rect::square(pos, 1));
    let round = [(0, Right), (0, Right), (0, Down), (1, Left), (1, Left), (1, Up)];
    let orders = round.map(|(knight, dir)| Order::new(knight, dir)).into_iter().cycle();
    let cell = |pos| if room.contains(pos) { Cell::Trap } else { Cell::Wall };
    duel(cell, areas, orders.take(ORDERS.max()))
}

/// Knights with sides up to `longest`, so crowded that random orders push. This finds coding slips
/// that no single-rule case would. The board must have room for the maximum number of knights.
pub(super) fn melee(side: usize, longest: usize) -> Instance {
    let dice = &mut Dice::new(0, 0);
    let board = Grid::from_fn(side, side, |_| match dice.below(100) {
        0 => Cell::Wall,
        1..=30 => Cell::Trap,
        _ => Cell::Empty,
    });
    let mut knights: Vec<Knight> = Vec::new();
    while knights.len() < KNIGHTS.max() {
        let [height, width] = [(); 2].map(|()| dice.within(1..=longest) as i32);
        let area = Rect::new(dice.cell(board.bounds()), height, width);
        let has_ground = area.cells().all(|pos| board.get(pos).is_some_and(|&it| it != Cell::Wall));
        if has_ground && !knights.iter().any(|it| it.area.overlaps(area)) {
            knights.push(Knight { area, health: dice.pick(&[1, 3, 10, 50, 100]) });
        }
    }
    let orders = repeat_with(|| Order::new(dice.below(knights.len()), dice.pick(&Dir::ALL)));
    let orders = orders.take(ORDERS.max()).collect();
    Instance::new(board, knights, orders).expect("the suite's cases are valid")
}

/// The maximum number of orders: the first knight goes down `room` cells, knight `last` goes back
/// up as many, and so on.
fn to_and_fro(last: usize, room: i32) -> impl Iterator<Item = Order> {
    let leg = |knight, dir| repeat_n(Order::new(knight, dir), room as usize);
    chain!(leg(0, Down), leg(last, Up)).cycle().take(ORDERS.max())
}

/// A duel on the largest board, with every knight at maximum health.
fn duel(
    cell: impl FnMut(Pos) -> Cell,
    areas: impl IntoIterator<Item = Rect>,
    orders: impl Iterator<Item = Order>,
) -> Instance {
    let board = Grid::from_fn(SIDE as usize, SIDE as usize, cell);
    let knights = areas.into_iter().map(|area| Knight { area, health: HEALTH.max() as u32 });
    Instance::new(board, knights.collect(), orders.collect()).expect("the suite's cases are valid")
}
