//! Mazes for the solver's tests, inside the crate and outside it.

#![allow(dead_code, reason = "each test crate uses only some of them")]

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::{Instance, parse};

pub(crate) const ALPHABET: &[u8] = b"abcdefghijklmnopqrstuvwxyz";

/// A maze's characters, which can be rearranged.
#[derive(Clone)]
pub(crate) struct Drawing(pub(crate) Vec<Vec<u8>>);

impl Drawing {
    pub(crate) fn floor(rows: usize, cols: usize) -> Self {
        Self(vec![vec![b'.'; cols]; rows])
    }

    pub(crate) fn parse(&self) -> Instance {
        parse(format!("{self:?}")).expect("a drawing is a valid maze")
    }

    pub(crate) fn mirrored(&self) -> Self {
        Self(self.0.iter().map(|row| row.iter().rev().copied().collect()).collect())
    }

    pub(crate) fn transposed(&self) -> Self {
        Self((0..self.0[0].len()).map(|col| self.0.iter().map(|row| row[col]).collect()).collect())
    }

    /// Adds a wall below, with a gap in the first column to a corridor of `doors` and an exit.
    pub(crate) fn with_gate(mut self, doors: &[u8]) -> Self {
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
/// Three kinds of key or more can make the plain search give way to branch and bound.
pub(crate) fn gated(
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
pub(crate) fn several_exits() -> impl Strategy<Value = Drawing> {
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
pub(crate) fn winding() -> impl Strategy<Value = Drawing> {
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
pub(crate) fn boundary_size() -> impl Strategy<Value = (usize, usize)> {
    (select(&[5, 6, 7, 14, 15, 61, 62, 63]), select(&[7, 8, 9, 16, 17, 63, 64, 65, 127, 128, 129]))
}

/// One to three rows crowded with keys, all of which the gate needs.
pub(crate) fn crowded() -> impl Strategy<Value = Drawing> {
    (1..=3_usize, 9..=14_usize, 0..6_usize, 0..6_usize).prop_flat_map(
        |(rows, kinds, copies, floor)| {
            let mut cells = [b"0", &ALPHABET[..kinds], &ALPHABET[..copies]].concat();
            cells.resize((cells.len() + floor).next_multiple_of(rows), b'.');
            Just(cells).prop_shuffle().prop_map(move |cells| {
                let rows = cells.chunks(cells.len() / rows).map(<[u8]>::to_vec).collect();
                Drawing(rows).with_gate(&ALPHABET[..kinds])
            })
        },
    )
}

/// A square field with the start in a corner and the first `kinds` keys spread over it.
pub(crate) fn field(side: usize, kinds: usize) -> Drawing {
    let mut field = Drawing::floor(side, side);
    for (number, &key) in (1..).zip(&ALPHABET[..kinds]) {
        field.0[number * 37 % side][number * number * 11 % side] = key;
    }
    field.0[0][0] = b'0';
    field
}

/// The same `count` values on every run, for a test that judges them as a whole.
pub(crate) fn sample<S: Strategy>(strategy: S, count: usize) -> impl Iterator<Item = S::Value> {
    let mut runner = TestRunner::deterministic();
    (0..count).map(move |_| strategy.new_tree(&mut runner).expect("nothing is filtered").current())
}
