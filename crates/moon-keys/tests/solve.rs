//! The tuned solver against the rules, against itself, and within its budget.

#[path = "unit/mazes.rs"]
mod mazes;

use itertools::Itertools;
use moon_keys::{Instance, parse, rules, solve, solve_within};
use pretty_assertions::assert_eq;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use self::mazes::{
    ALPHABET, Drawing, boundary_size, crowded, field, gated, sample, several_exits, winding,
};

fn moves(drawing: &Drawing) -> Option<u64> {
    solve(&drawing.parse()).expect("a test maze fits the default budget").moves
}

fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1194), failure_persistence: None, ..Config::default() }
}

fn assert_follows_the_rules(drawing: &Drawing) {
    let maze = drawing.parse();
    assert_eq!(solve(&maze), rules::solve(&maze));
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn small_mazes_follow_the_rules(maze in gated((1..20_usize, 1..20_usize), 9)) {
        assert_follows_the_rules(&maze);
    }

    #[test]
    fn mazes_with_several_exits_follow_the_rules(maze in several_exits()) {
        assert_follows_the_rules(&maze);
    }

    #[test]
    fn winding_corridors_follow_the_rules(maze in winding()) {
        assert_follows_the_rules(&maze);
    }
}

proptest! {
    #![proptest_config(config(120))]

    #[test]
    fn sizes_around_tile_boundaries_follow_the_rules(maze in gated(boundary_size(), 6)) {
        assert_follows_the_rules(&maze);
    }

    /// The routes are of about the length at which the first windows stop being enough.
    #[test]
    fn a_corner_of_a_large_maze_follows_the_rules(
        corner in gated((20..50_usize, 20..50_usize), 3),
        side in 66..170_usize,
    ) {
        let mut maze = Drawing::floor(side, side);
        for (row, part) in maze.0.iter_mut().zip(&corner.0) {
            row[..part.len()].copy_from_slice(part);
        }
        assert_follows_the_rules(&maze);
        assert_eq!(moves(&maze.mirrored().transposed().mirrored()), moves(&maze));
    }

    #[test]
    fn thin_mazes_crowded_with_keys_follow_the_rules(maze in crowded()) {
        assert_follows_the_rules(&maze);
    }

    #[test]
    fn mirroring_and_transposing_change_nothing(maze in gated((20..70_usize, 20..70_usize), 12)) {
        let answer = moves(&maze);
        assert_eq!(moves(&maze.mirrored()), answer);
        assert_eq!(moves(&maze.transposed()), answer);
    }
}

#[test]
fn a_budget_gives_the_same_answer_or_none() {
    let (mut answers, mut refusals) = (0, 0);
    for (maze, budget) in sample((gated((1..30_usize, 1..30_usize), 12), 0..30_000_u64), 600) {
        match solve_within(&maze.parse(), budget) {
            Ok(answer) => {
                assert_eq!(answer.moves, moves(&maze), "{maze:?}");
                answers += 1;
            }
            Err(refusal) => {
                assert_eq!(refusal.budget, budget);
                refusals += 1;
            }
        }
    }
    assert!(answers >= 100 && refusals >= 100, "{answers} answers and {refusals} refusals");
}

#[test]
fn the_smallest_mazes() {
    for (row, answer) in [("0", None), ("01", Some(1)), ("0A1", None), ("z0Z1", Some(4))] {
        assert_eq!(moves(&Drawing(vec![row.into()])), answer, "{row}");
    }
}

#[test]
fn all_26_keys_in_a_chain_at_alternating_ends() {
    let mut row = b"a0".to_vec();
    for (&held, &next) in ALPHABET.iter().chain(b"1").tuple_windows() {
        row.extend([held.to_ascii_uppercase(), next]);
        row.reverse();
    }
    let chain = Drawing(vec![row]);
    assert!(moves(&chain).is_some());
    assert_follows_the_rules(&chain);
}

#[test]
fn keys_that_cannot_help_take_no_memory() {
    let within_a_mebibyte = |maze: Drawing| solve_within(&maze.parse(), 1 << 20).map(|a| a.moves);
    let mut field = field(200, 26);
    assert_eq!(within_a_mebibyte(field.clone().with_gate(b"")), Ok(Some(202)));
    assert_eq!(within_a_mebibyte(field.clone().with_gate(&[ALPHABET, b"#"].concat())), Ok(None));
    // Now each key opens a door, but none that is in the way.
    field.0[199][100..126].copy_from_slice(&ALPHABET.to_ascii_uppercase());
    field.0[199][199] = b'1';
    assert_eq!(within_a_mebibyte(field), Ok(Some(398)));
}

#[test]
fn thousands_of_required_keys_lie_on_the_way() {
    let mut field = field(300, 0);
    for (row, col) in (1..300).step_by(4).cartesian_product((1..300).step_by(4)) {
        field.0[row][col] = ALPHABET[(row * row + col * 7) / 4 % 26];
    }
    // The start is now across the field from the gate.
    field.0[0].reverse();
    let answer = solve_within(&field.with_gate(ALPHABET).parse(), 16 << 20);
    assert_eq!(answer.map(|answer| answer.moves), Ok(Some(299 + 301 + 27)));
}

#[test]
fn a_budget_too_small_for_the_whole_tour_gives_the_same_answer() {
    // The table for 16 keys takes 4 MiB.
    let maze = Drawing(vec![b"abcdefgh0ijklmnop".to_vec()]).with_gate(&ALPHABET[..16]).parse();
    assert_eq!(solve_within(&maze, 1 << 18), rules::solve(&maze));
}

#[test]
fn more_required_keys_than_a_tour_holds() {
    let maze = Drawing(vec![b"abcdefghijklm0nopqrstuvwxyz".to_vec()]).with_gate(ALPHABET);
    assert_follows_the_rules(&maze);
}

#[test]
fn a_small_budget_refuses_a_large_maze() {
    let maze = field(1000, 0).with_gate(b"").parse();
    assert_eq!(solve_within(&maze, 4096).map_err(|refusal| refusal.budget), Err(4096));
}

#[test]
fn too_many_sets_of_keys_are_refused() {
    let maze = field(200, 26).with_gate(ALPHABET).parse();
    assert!(solve_within(&maze, 1 << 20).is_err());
}

#[test]
fn the_largest_maze() {
    let mut field = field(4096, 0);
    field.0[4095][4095] = b'1';
    assert_eq!(moves(&field), Some(8190));
}

/// One exit is just outside the first window, and the other inside it but round a corner.
#[test]
fn a_route_in_a_window_does_not_hide_a_shorter_one_that_leaves_it() {
    for inside in 30..38 {
        let mut maze = Drawing::floor(200, 200);
        (maze.0[100][100], maze.0[100][133], maze.0[80][120 - inside]) = (b'0', b'1', b'1');
        assert_eq!(moves(&maze), Some(inside.min(33) as u64));
    }
}
