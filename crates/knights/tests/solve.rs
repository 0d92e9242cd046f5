//! Holds `solve` to the rules, and both to what must be true of any duel.

use std::fmt::Write;
use std::ops::RangeInclusive;

use itertools::Itertools;
use knights::rules::Event;
use knights::{Cell, Dir, Grid, Instance, Knight, Pos, Rect, rules};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngAlgorithm, RngSeed, TestRng, TestRunner};

#[derive(Clone, Copy)]
struct Order {
    knight: u32,
    dir: Dir,
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        // The default is many times slower in a debug build.
        rng_algorithm: RngAlgorithm::XorShift,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn duel(board: &Grid<Cell>, knights: &[Knight], orders: &[Order]) -> Instance {
    let mut text = format!("{} {} {}\n", board.rows(), knights.len(), orders.len());
    for row in board.lines() {
        text.extend(row.iter().flat_map(|&cell| [char::from(b'0' + cell as u8), ' ']));
        text.push('\n');
    }
    for Knight { area, health } in knights {
        let [row, col] = area.corner.one_based();
        writeln!(text, "{row} {col} {} {} {health}", area.height, area.width).unwrap();
    }
    for order in orders {
        writeln!(text, "{} {}", order.knight + 1, order.dir as u8).unwrap();
    }
    knights::parse(text).unwrap()
}

/// Knights of mixed sizes, most of them placed against an earlier one.
fn huddle(rng: &mut TestRng, side: i32) -> Vec<Rect> {
    let (board, longest) = (Rect::square(Pos::default(), side), rng.random_range(1..=side));
    let mut areas: Vec<Rect> = Vec::new();
    for _ in 0..rng.random_range(1..100) {
        let [height, width] = [(); 2].map(|()| {
            let most = if rng.random_bool(0.3) { longest } else { longest.min(3) };
            rng.random_range(1..=most)
        });
        let [mut row, mut col] = [height, width].map(|size| rng.random_range(0..=side - size));
        if !areas.is_empty() && rng.random_bool(0.9) {
            let other = areas[rng.random_range(0..areas.len())];
            let (first, last) = (other.corner, other.last());
            row = rng.random_range(first.row - height + 1..=last.row);
            col = rng.random_range(first.col - width + 1..=last.col);
            match Dir::ALL[rng.random_range(0..4)] {
                Dir::Up => row = first.row - height,
                Dir::Right => col = last.col + 1,
                Dir::Down => row = last.row + 1,
                Dir::Left => col = first.col - width,
            }
        }
        let area = Rect::new(Pos::new(row, col), height, width);
        if board.encloses(area) && !areas.iter().any(|other| other.overlaps(area)) {
            areas.push(area);
        }
    }
    areas
}

/// Dozens of knights in ranks, with no side below a chosen least. Some are planks.
fn ranks(rng: &mut TestRng, side: i32) -> Vec<Rect> {
    let least = rng.random_range(1..=side / 12);
    let (most, is_upright) = (least + rng.random_range(0..4), rng.random());
    let mut areas = Vec::new();
    let mut row = rng.random_range(0..side / 3);
    while row + most <= side && areas.len() < 100 {
        let mut col = rng.random_range(0..side / 3);
        while col + most <= side {
            let longest = if rng.random_bool(0.05) { side - col } else { most };
            let [height, width] = [most, longest].map(|most| rng.random_range(least..=most));
            areas.push(if is_upright {
                Rect::new(Pos::new(col, row), width, height)
            } else {
                Rect::new(Pos::new(row, col), height, width)
            });
            col += width + if rng.random_bool(0.1) { rng.random_range(0..side) } else { 0 };
        }
        row += most;
    }
    areas
}

/// Short duels of a huddle, which `solve` mostly plays without its index.
fn duels(sides: RangeInclusive<i32>) -> impl Strategy<Value = Instance> {
    duels_of(huddle, sides, 0..=60)
}

/// Duels with action in them: few walls, and orders that come in runs.
fn duels_of(
    formation: fn(&mut TestRng, i32) -> Vec<Rect>,
    sides: RangeInclusive<i32>,
    runs: RangeInclusive<usize>,
) -> impl Strategy<Value = Instance> {
    (sides, runs).prop_perturb(move |(side, runs), mut rng| {
        let areas = formation(&mut rng, side);
        let (walls, traps) = (rng.random::<f64>().powi(4) / 10.0, rng.random_range(0.05..0.9));
        let board = Grid::from_fn(side as usize, side as usize, |pos| {
            if rng.random_bool(walls) && !areas.iter().any(|area| area.contains(pos)) {
                Cell::Wall
            } else if rng.random_bool(traps) {
                Cell::Trap
            } else {
                Cell::Empty
            }
        });
        let mut orders = Vec::new();
        for _ in 0..runs {
            let knight = rng.random_range(0..areas.len() as u32);
            let order = Order { knight, dir: Dir::ALL[rng.random_range(0..4)] };
            orders.extend(vec![order; rng.random_range(1..5)]);
        }
        let knights = areas.into_iter().map(|area| {
            let health = rng.random_range(1..=12 * area.height * area.width) as u32;
            Knight { area, health }
        });
        duel(&board, &knights.collect_vec(), &orders)
    })
}

/// The same duel in a mirror that takes each cell to `image` and back.
fn reflected(original: &Instance, image: impl Fn(Pos) -> Pos) -> Instance {
    let board = original.board();
    let board = Grid::from_fn(board.rows(), board.cols(), |pos| board[image(pos)]);
    let knights = original.knights().iter().map(|&Knight { area, health }| {
        let (a, b) = (image(area.corner), image(area.last()));
        let corner = Pos::new(a.row.min(b.row), a.col.min(b.col));
        let area = Rect::new(corner, (a.row - b.row).abs() + 1, (a.col - b.col).abs() + 1);
        Knight { area, health }
    });
    let orders = original.orders().iter().map(|order| {
        let (knight, dir) = (order.knight() as u32, order.dir());
        let origin = Pos::default();
        Order { knight, dir: image(origin).dir_to(image(origin.step(dir))).unwrap() }
    });
    duel(&board, &knights.collect_vec(), &orders.collect_vec())
}

/// The same duel after `delay` orders to a hundred more knights, who stand behind a wall.
fn with_bystanders(original: &Instance, delay: usize) -> Instance {
    let side = original.board().rows() as i32;
    let board = Grid::from_fn(side as usize + 12, side as usize + 12, |pos| {
        let beyond = if pos.row.min(pos.col) > side { Cell::Empty } else { Cell::Wall };
        original.board().get(pos).copied().unwrap_or(beyond)
    });
    let cells = Rect::square(Pos::new(side + 1, side + 1), 10).cells();
    let bystanders = cells.map(|pos| Knight { area: Rect::square(pos, 1), health: 1 });
    let knights = original.knights().iter().copied().chain(bystanders).collect_vec();
    let pacing = [Dir::Down, Dir::Up].map(|dir| Order { knight: knights.len() as u32 - 1, dir });
    let orders =
        original.orders().iter().map(|it| Order { knight: it.knight() as u32, dir: it.dir() });
    duel(&board, &knights, &pacing.into_iter().cycle().take(delay).chain(orders).collect_vec())
}

/// Three orders start with scans, and a line this long uses them up in the middle of a push.
#[test]
fn a_push_that_changes_to_the_index_is_carried_out_once() {
    let board = Grid::from_fn(110, 110, |_| Cell::Trap);
    for length in [20, 40, 100] {
        let knight = |col| Knight { area: Rect::square(Pos::new(0, col), 1), health: 9 };
        let orders = [Order { knight: 0, dir: Dir::Right }; 3];
        let line = duel(&board, &(0..length).map(knight).collect_vec(), &orders);
        assert_eq!(knights::solve(&line), 3 * (length as u64 - 1));
    }
}

proptest! {
    #![proptest_config(config(1000))]

    /// The delay decides between the scans and the index.
    #[test]
    fn bystanders_change_nothing(
        duel in prop_oneof![9 => duels(1..=16), 1 => duels(62..=200)],
        delay in 0..70_usize,
    ) {
        let crowded = with_bystanders(&duel, delay);
        prop_assert_eq!(knights::solve(&crowded), rules::solve(&duel), "\n{}", crowded);
    }

    #[test]
    fn small_duels_follow_the_rules(duel in duels(1..=16)) {
        prop_assert_eq!(knights::solve(&duel), rules::solve(&duel), "\n{}", duel);
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn duels_across_word_boundaries_follow_the_rules(
        duel in prop_oneof![duels(62..=70), duels(126..=134), duels(190..=200)],
    ) {
        prop_assert_eq!(knights::solve(&duel), rules::solve(&duel), "\n{}", duel);
    }

    #[test]
    fn long_duels_in_ranks_follow_the_rules(
        duel in prop_oneof![duels_of(ranks, 12..=70, 50..=150), duels_of(ranks, 126..=260, 50..=150)],
    ) {
        prop_assert_eq!(knights::solve(&duel), rules::solve(&duel), "\n{}", duel);
    }

    /// In a long push, `rules` looks only at the knights in nearby rows.
    #[test]
    fn a_push_has_every_contact_in_order(duel in duels_of(ranks, 12..=40, 5..=10)) {
        for (before, after) in knights::trace(&duel).tuple_windows() {
            let (Event::Moved { push, .. } | Event::Blocked { push, .. }) = after.event else {
                continue;
            };
            let pairs = push.knights.iter().copied().cartesian_product(0..before.knights.len());
            let touching = pairs.filter(|&(pusher, pushed)| {
                let (area, other) = (before.knights[pusher].area, before.knights[pushed]);
                pusher != pushed && !other.fallen && area.step(push.order.dir()).overlaps(other.area)
            });
            prop_assert!(push.contacts.iter().map(|it| (it.pusher, it.pushed)).eq(touching));
        }
    }

    #[test]
    fn a_mirrored_or_transposed_duel_has_the_same_answer(duel in duels(2..=140)) {
        let last = duel.board().bounds().last();
        let mirrored = reflected(&duel, |pos| Pos::new(pos.row, last.col - pos.col));
        let transposed = reflected(&duel, |pos| Pos::new(pos.col, pos.row));
        prop_assert_eq!(knights::solve(&mirrored), knights::solve(&duel), "\n{}", duel);
        prop_assert_eq!(knights::solve(&transposed), knights::solve(&duel), "\n{}", duel);
    }

    #[test]
    fn standing_knights_stay_apart_and_off_walls(duel in duels(2..=16)) {
        for step in knights::trace(&duel) {
            let mut is_free = duel.board().map(|&cell| cell != Cell::Wall);
            let standing = step.knights.iter().filter(|knight| !knight.fallen);
            for pos in standing.flat_map(|knight| knight.area.cells()) {
                prop_assert_eq!(is_free.get(pos), Some(&true), "{} in step {}", pos, step.number);
                is_free[pos] = false;
            }
        }
    }
}

/// Guards the tests above: uniformly random duels mostly answer 0, and would prove little.
#[test]
fn most_generated_duels_draw_blood() {
    let mut runner = TestRunner::new(config(0));
    let mut next = || duels(8..=70).new_tree(&mut runner).unwrap().current();
    assert!((0..100).filter(|_| knights::solve(&next()) > 0).count() >= 75);
}

/// A knight may not start on a wall, wherever in a word of cells that wall lies.
#[test]
fn every_wall_under_a_knight_is_found() {
    for (wall, left) in (0..131).cartesian_product([1, 60, 64, 65, 126]) {
        let row = (0..131).map(|col| if col == wall { "2" } else { "1" }).join(" ");
        let text = format!("131 1 0\n{}7 {left} 2 6 1\n", format!("{row}\n").repeat(131));
        let is_covered = (left..left + 6).contains(&(wall + 1));
        assert_eq!(knights::parse(text).is_err(), is_covered, "wall {wall}, left {left}");
    }
}

#[test]
fn a_push_may_span_the_largest_board() {
    let board = Grid::from_fn(4096, 4096, |_| Cell::Trap);
    let knights = [Rect::square(Pos::new(4095, 0), 1), Rect::new(Pos::new(0, 1), 4096, 4094)]
        .map(|area| Knight { area, health: 1_000_000_000 });
    // The second order meets the edge of the board.
    let duel = duel(&board, &knights, &[Order { knight: 0, dir: Dir::Right }; 2]);
    assert_eq!(knights::solve(&duel), 4096 * 4094);
}

#[test]
fn the_answer_may_pass_32_bits() {
    let board = Grid::from_fn(512, 512, |_| Cell::Trap);
    let plank = |row, height| Knight {
        area: Rect::new(Pos::new(row, 0), height, 512),
        health: 1_000_000_000,
    };
    let mut knights = vec![plank(0, 1), plank(501, 1)];
    knights.extend((0..10).map(|index| plank(1 + 50 * index, 50)));
    let there_and_back = [Order { knight: 0, dir: Dir::Down }, Order { knight: 1, dir: Dir::Up }];
    let duel = duel(&board, &knights, &there_and_back.repeat(10_000));
    assert_eq!(knights::solve(&duel), 20_000 * 501 * 512);
}
