//! Holds `solve` to the rules, and both to what must be true of any game.

use std::fmt::Write;
use std::ops::RangeInclusive;

use maze_runner::{Answer, Grid, Instance, Pos, rules};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{RngAlgorithm, RngSeed};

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

fn game(maze: &Grid<u8>, runners: &[Pos], exit: Pos, seconds: usize) -> Instance {
    let mut text = format!("{} {} {seconds}\n", maze.rows(), runners.len());
    for row in maze.lines() {
        text.extend(row.iter().flat_map(|&strength| [char::from(b'0' + strength), ' ']));
        text.push('\n');
    }
    for [row, col] in runners.iter().chain([&exit]).map(|pos| pos.one_based()) {
        writeln!(text, "{row} {col}").unwrap();
    }
    maze_runner::parse(text).unwrap()
}

/// Games from no walls to all walls. In half of them the runners keep off the exit at first, so
/// that large squares turn.
fn games(
    sides: RangeInclusive<i32>,
    runners: RangeInclusive<usize>,
) -> impl Strategy<Value = Instance> {
    (sides, runners, 0..=120_usize).prop_perturb(|(side, count, seconds), mut rng| {
        let walls = rng.random_range(-0.1..1.1_f64).clamp(0.0, 1.0);
        let mut maze = Grid::from_fn(side as usize, side as usize, |_| {
            if rng.random_bool(walls) { rng.random_range(1..=9) } else { 0 }
        });
        let keep_off = if rng.random() { 0 } else { rng.random_range(0..side / 2) };
        let mut cell = || Pos::new(rng.random_range(0..side), rng.random_range(0..side));
        let exit = cell();
        let is_far =
            |pos: &Pos| (pos.row - exit.row).abs().max((pos.col - exit.col).abs()) > keep_off;
        let runners: Vec<_> = std::iter::repeat_with(cell).filter(is_far).take(count).collect();
        for &pos in runners.iter().chain([&exit]) {
            maze[pos] = 0;
        }
        game(&maze, &runners, exit, seconds)
    })
}

proptest! {
    #![proptest_config(config(1000))]

    #[test]
    fn small_games_follow_the_rules(game in games(2..=10, 1..=20)) {
        prop_assert_eq!(maze_runner::solve(&game), rules::solve(&game), "\n{}", game);
    }
}

proptest! {
    #![proptest_config(config(150))]

    /// Squares turn by tiles of 16 cells a side.
    #[test]
    fn large_squares_follow_the_rules(
        game in prop_oneof![games(15..=50, 1..=4), games(62..=66, 1..=40), games(126..=130, 1..=3)],
    ) {
        prop_assert_eq!(maze_runner::solve(&game), rules::solve(&game), "\n{}", game);
    }

    /// Runners go in batches of 16, and batches in nodes of 16.
    #[test]
    fn crowds_follow_the_rules(
        game in prop_oneof![
            games(8..=40, 15..=50),
            games(4..=70, 250..=260),
            games(30..=90, 500..=900),
        ],
    ) {
        prop_assert_eq!(maze_runner::solve(&game), rules::solve(&game), "\n{}", game);
    }

    /// Runners on one cell merge, also when they only meet on the way.
    #[test]
    fn stacks_follow_the_rules(
        (original, picks) in prop_oneof![games(2..=40, 1..=4), games(20..=70, 15..=60)]
            .prop_flat_map(|game| {
                let picks = vec(select(game.runners().to_vec()), 17..600);
                (Just(game), picks)
            }),
    ) {
        let game = game(original.maze(), &picks, original.exit(), original.seconds());
        prop_assert_eq!(maze_runner::solve(&game), rules::solve(&game), "\n{}", game);
    }

    #[test]
    fn the_order_of_the_runners_changes_nothing(
        (original, runners) in games(2..=60, 1..=300).prop_flat_map(|game| {
            let runners = Just(game.runners().to_vec()).prop_shuffle();
            (Just(game), runners)
        }),
    ) {
        let shuffled = game(original.maze(), &runners, original.exit(), original.seconds());
        prop_assert_eq!(maze_runner::solve(&shuffled), maze_runner::solve(&original));
    }

    #[test]
    fn twins_double_the_steps(single in games(2..=60, 1..=300)) {
        let runners = single.runners().repeat(2);
        let twins = game(single.maze(), &runners, single.exit(), single.seconds());
        let Answer { steps, exit } = maze_runner::solve(&single);
        prop_assert_eq!(maze_runner::solve(&twins), Answer { steps: 2 * steps, exit });
    }

    #[test]
    fn runners_and_the_exit_never_stand_on_walls(game in games(2..=20, 1..=20)) {
        for step in maze_runner::trace(&game) {
            for &pos in step.state.runners.iter().flatten().chain([&step.state.exit]) {
                prop_assert_eq!(step.state.maze[pos], 0, "{} in step {}", pos, step.number);
            }
        }
    }
}

/// A crowd is searched in widening squares; these sides straddle them.
#[test]
fn a_runner_is_found_from_any_distance() {
    for side in [6, 7, 18, 19, 66, 67, 258, 259, 1026, 1027, 4096] {
        let maze = Grid::from_fn(side, side, |_| 0);
        for count in [1, 17] {
            let game = game(&maze, &vec![Pos::new(0, side as i32 - 1); count], Pos::new(0, 0), 1);
            let expected = Answer { steps: count as u64, exit: Pos::new(0, side as i32 - 2) };
            assert_eq!(maze_runner::solve(&game), expected, "side {side}");
        }
    }
}

#[test]
fn a_million_runners_may_share_a_cell() {
    let maze = Grid::from_fn(40, 40, |_| 0);
    let stack = |count| game(&maze, &vec![Pos::new(1, 2); count], Pos::new(39, 39), 1000);
    let Answer { steps, exit } = rules::solve(&stack(1));
    assert_eq!(maze_runner::solve(&stack(1_000_000)), Answer { steps: 1_000_000 * steps, exit });
}
