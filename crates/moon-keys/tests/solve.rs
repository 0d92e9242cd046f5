//! The tuned solver against the rules, against itself, and within its budget.

use itertools::Itertools;
use moon_keys::{Instance, parse, rules, solve, solve_within};
use pretty_assertions::assert_eq;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use proptest::test_runner::{Config, RngSeed};

const ALPHABET: &[u8] = b"abcdefghijklmnopqrstuvwxyz";

/// A maze's characters, which can be rearranged.
#[derive(Clone)]
struct Drawing(Vec<Vec<u8>>);

impl Drawing {
    fn floor(rows: usize, cols: usize) -> Self {
        Self(vec![vec![b'.'; cols]; rows])
    }

    fn parse(&self) -> Instance {
        parse(format!("{self:?}")).expect("a drawing is a valid maze")
    }

    fn mirrored(&self) -> Self {
        Self(self.0.iter().map(|row| row.iter().rev().copied().collect()).collect())
    }

    fn transposed(&self) -> Self {
        Self((0..self.0[0].len()).map(|col| self.0.iter().map(|row| row[col]).collect()).collect())
    }

    /// Adds a wall below, with a gap in the first column to a corridor of `doors` and an exit.
    fn with_gate(mut self, doors: &[u8]) -> Self {
        let cols = self.0[0].len().max(doors.len() + 2);
        self.0.extend([b".".to_vec(), [b".", &doors.to_ascii_uppercase()[..], b"1"].concat()]);
        self.0.iter_mut().for_each(|row| row.resize(cols, b'#'));
        self
    }
}

impl std::fmt::Debug for Drawing {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        writeln!(f, "{} {}", self.0.len(), self.0[0].len())?;
        self.0.iter().try_for_each(|row| writeln!(f, "{}", String::from_utf8_lossy(row)))
    }
}

fn moves(drawing: &Drawing) -> Option<u64> {
    solve(&drawing.parse()).expect("a test maze fits the default budget").moves
}

/// Walls and doors at random densities, with a start and one to three copies of each key.
fn ground(rows: usize, cols: usize, keys: Vec<u8>) -> impl Strategy<Value = Drawing> {
    let cells = prop::collection::vec((0..100_u8, select(keys.clone())), rows * cols);
    let places = prop::collection::vec(any::<Index>(), keys.len()..=3 * keys.len());
    (0..25_u8, 0..35_u8, cells, places, any::<Index>()).prop_map(
        move |(walls, doors, cells, places, start)| {
            let draw = |(roll, key): (u8, u8)| match roll {
                _ if roll < walls => b'#',
                _ if roll < walls + doors => key.to_ascii_uppercase(),
                _ => b'.',
            };
            let mut cells = cells.into_iter().map(draw).collect_vec();
            for (place, &key) in places.iter().zip(keys.iter().cycle()) {
                *place.get_mut(&mut cells) = key;
            }
            *start.get_mut(&mut cells) = b'0';
            Drawing(cells.chunks(cols).map(<[u8]>::to_vec).collect())
        },
    )
}

/// Ground with its exit behind a gate that needs anything from none of the keys to all of them.
/// Three kinds of key or more can crowd the first sweep, and so bring in the bounds.
fn gated(
    size: impl Strategy<Value = (usize, usize)>,
    most_kinds: usize,
) -> impl Strategy<Value = Drawing> {
    (size, subsequence(ALPHABET, 1..=most_kinds))
        .prop_flat_map(|((rows, cols), keys)| {
            (ground(rows, cols, keys.clone()), subsequence(keys.clone(), 0..=keys.len()))
        })
        .prop_map(|(ground, doors)| ground.with_gate(&doors))
}

/// A small gated maze with up to three more exits anywhere.
fn several_exits() -> impl Strategy<Value = Drawing> {
    let exits = prop::collection::vec(any::<(Index, Index)>(), 1..=3);
    (gated((1..30_usize, 1..30_usize), 8), exits).prop_map(|(mut maze, exits)| {
        for (row, col) in exits {
            let cell = col.get_mut(row.get_mut::<Vec<u8>>(&mut maze.0));
            if *cell != b'0' {
                *cell = b'1';
            }
        }
        maze
    })
}

/// A gated maze whose every other row is a wall with one gap, at alternate ends.
fn winding() -> impl Strategy<Value = Drawing> {
    gated((2..12_usize, 8..70_usize), 6).prop_map(|Drawing(rows)| {
        let (ground, gate) = rows.split_at(rows.len() - 2);
        let mut winding = Vec::new();
        for (number, row) in ground.iter().enumerate() {
            let mut wall = vec![b'#'; row.len()];
            wall[number % 2 * (row.len() - 1)] = b'.';
            // A corridor full of walls and doors would nearly always be sealed.
            let is_kept = |col: usize, cell: u8| match cell {
                b'#' => false,
                b'A'..=b'Z' => col == number,
                _ => true,
            };
            let cleared = (0..).zip(row).map(|(col, &c)| if is_kept(col, c) { c } else { b'.' });
            winding.extend([wall, cleared.collect()]);
        }
        Drawing([&winding, gate].concat())
    })
}

/// Sizes on either side of a whole number of tiles and of vector lanes.
fn boundary_size() -> impl Strategy<Value = (usize, usize)> {
    (select(&[5, 6, 7, 14, 15, 61, 62, 63]), select(&[7, 8, 9, 16, 17, 63, 64, 65, 127, 128, 129]))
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

    #[test]
    fn a_budget_gives_the_same_answer_or_none(
        maze in gated((1..30_usize, 1..30_usize), 12),
        budget in 0..60_000_u64,
    ) {
        match solve_within(&maze.parse(), budget) {
            Ok(answer) => assert_eq!(answer.moves, moves(&maze)),
            Err(refusal) => assert_eq!(refusal.budget, budget),
        }
    }
}

proptest! {
    #![proptest_config(config(120))]

    #[test]
    fn sizes_around_tile_boundaries_follow_the_rules(maze in gated(boundary_size(), 6)) {
        assert_follows_the_rules(&maze);
    }

    #[test]
    fn mirroring_and_transposing_change_nothing(maze in gated((20..70_usize, 20..70_usize), 12)) {
        let answer = moves(&maze);
        assert_eq!(moves(&maze.mirrored()), answer);
        assert_eq!(moves(&maze.transposed()), answer);
    }
}

/// A square field with the start in a corner and the first `kinds` keys spread over it.
fn field(side: usize, kinds: usize) -> Drawing {
    let mut field = Drawing::floor(side, side);
    for (number, &key) in (1..).zip(&ALPHABET[..kinds]) {
        field.0[number * 37 % side][number * number * 11 % side] = key;
    }
    field.0[0][0] = b'0';
    field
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
    // The table for 16 keys takes 4.25 MiB.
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
