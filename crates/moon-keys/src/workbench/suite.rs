//! The fixed cases: one rule at a time, then the extremes, and cases that expose slow programs.

use std::iter::{successors, zip};

use grid_core::{Dir, Grid, Pos};
use grid_judge::SuiteCase;
use itertools::{Itertools, chain};

use crate::input::ROWS;
use crate::rules::story::flood;
use crate::{Instance, Keys};

const SIDE: usize = ROWS.max();
const LAST: i32 = SIDE as i32 - 1;
const KEYS: &[u8] = b"abcdef";

/// The example of `docs/moon-keys.md`.
pub(crate) const EXAMPLE: &str = "\
4 5
0....
.#B#A
.#.#.
b#a#1
";

pub(crate) const CASES: &[SuiteCase<Instance>] = &[
    case("smallest-row", || drawn(&["10"])),
    case("smallest-column", || drawn(&["0", "1"])),
    case("no-way-round-the-edges", || drawn(&["0.#1", "..#.", "###.", "1..."])),
    case("door-without-its-key", || drawn(&["abcde0F1"])),
    case("key-behind-its-own-door", || drawn(&["bA.0a", "##C#B", "1.c#."])),
    case("key-behind-the-start", || drawn(&["f.0.F1"])),
    case("key-opens-many-doors", || drawn(&["0aAA", "###A", "1A.A"])),
    case("key-taken-twice", || drawn(&["0bb.Bc1"])),
    case("key-stays-on-its-own-route", || drawn(&["a0..A", "...A1"])),
    case("key-beside-the-route", || drawn(&["#a#b#c##", "C.0...A1", "#B######", "#c######"])),
    case("nearest-key-is-needless", || drawn(&["a0..b.B1"])),
    case("key-not-worth-fetching", || drawn(&["a...0A1", "####.#.", "####..."])),
    case("nearest-exit-in-the-middle", || drawn(&["1....", "..0.1", ".....", "1...."])),
    case("all-keys-in-one-row", || shuttle(1, SIDE, |_| true)),
    case("all-keys-in-one-column", || shuttle(SIDE, 1, |_| true)),
    case("longest-route", || shuttle(SIDE, SIDE, is_on_staircase)),
    case("exits-everywhere", || field(|pos| if pos.row + pos.col < LAST { b'.' } else { b'1' })),
    case("open-field-without-keys", || field(|_| b'.')),
    case("open-field-needs-every-key", || field(|pos| vault(pos).unwrap_or(spread_keys(pos)))),
    case("open-field-with-sealed-exit", || field(|pos| seal(pos).unwrap_or(spread_keys(pos)))),
    case("keys-everywhere-with-sealed-exit", || {
        field(|pos| seal(pos).unwrap_or(lattice_of_keys(pos)))
    }),
    case("doors-everywhere", || field(keys_then_doors)),
];

const fn case(name: &'static str, build: fn() -> Instance) -> SuiteCase<Instance> {
    SuiteCase { name, build }
}

fn maze(grid: Grid<u8>) -> Instance {
    Instance::from_grid(grid).expect("the suite's cases have a start")
}

fn drawn(rows: &[&str]) -> Instance {
    maze(Grid::from_cells(rows[0].len(), rows.concat().into_bytes()))
}

/// The largest maze, with the start at the top left and an exit at the bottom right.
fn field(cell: fn(Pos) -> u8) -> Instance {
    maze(Grid::from_fn(SIDE, SIDE, |pos| match (pos.row, pos.col) {
        (0, 0) => b'0',
        (LAST, LAST) => b'1',
        _ => cell(pos),
    }))
}

/// Walls round a field's exit, so that a search must visit every state.
fn seal(pos: Pos) -> Option<u8> {
    (pos.distance(Pos::new(LAST, LAST)) == 1).then_some(b'#')
}

/// A passage to a field's exit, with a door of every kind.
fn vault(pos: Pos) -> Option<u8> {
    let door = b".FEDCBA".get((LAST - pos.col) as usize)?;
    match LAST - pos.row {
        0 => Some(*door),
        1 => Some(b'#'),
        _ => None,
    }
}

/// One key of each kind, far apart, so that every cell is reached with every set of keys.
fn spread_keys(pos: Pos) -> u8 {
    let places = [(3, 46), (46, 3), (25, 25), (8, 12), (40, 30), (20, 44)];
    zip(places, KEYS).find(|&(it, _)| it == (pos.row, pos.col)).map_or(b'.', |(_, &key)| key)
}

/// Keys on every other cell of every other row, which can be taken in any order or passed by.
fn lattice_of_keys(pos: Pos) -> u8 {
    if pos.row % 2 == 1 && pos.col % 2 == 1 { nth_key(pos.row + pos.col / 2) } else { b'.' }
}

/// Keys near the start, and beyond them a door on every other cell.
fn keys_then_doors(pos: Pos) -> u8 {
    match pos.row + pos.col {
        ..=12 => lattice_of_keys(pos),
        sum if sum % 2 == 1 => nth_key(sum / 2 + pos.row / 9).to_ascii_uppercase(),
        _ => b'.',
    }
}

fn nth_key(index: i32) -> u8 {
    KEYS[index as usize % KEYS.len()]
}

/// Whether `pos` is floor, between diagonal walls with gaps at alternate ends. The corridor gets
/// two cells in three, where straight walls would leave it one in two.
fn is_on_staircase(pos: Pos) -> bool {
    match (pos.row + pos.col) % 6 {
        2 => pos.row == 0 || pos.col == LAST,
        5 => pos.col == 0 || pos.row == LAST,
        _ => true,
    }
}

/// One corridor from the top left to the bottom right, over cells that are `open`. The keys
/// alternate between its ends, so the route runs its length seven times.
fn shuttle(rows: usize, cols: usize, open: fn(Pos) -> bool) -> Instance {
    let grid = Grid::from_fn(rows, cols, |pos| if open(pos) { b'.' } else { b'#' });
    let last = grid.bounds().last();
    let distances = flood(&Instance { grid, start: last }, last, Keys::default());
    let onwards = |&pos: &Pos| {
        let nearer = Some(distances[pos]?.checked_sub(1)?);
        Dir::ALL.map(|dir| pos.step(dir)).into_iter().find(|&it| distances.get(it) == Some(&nearer))
    };
    let corridor = successors(Some(Pos::default()), onwards).collect_vec();

    let mut grid = Grid::from_fn(rows, cols, |_| b'#');
    let floor = corridor.iter().map(|pos| (pos, &b'.'));
    let (near, far) = (zip(&corridor, b"fEdCbA0"), zip(corridor.iter().rev(), b"1FeDcBa"));
    for (&pos, &cell) in chain!(floor, near, far) {
        grid[pos] = cell;
    }
    maze(grid)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Programs often use 9999 as infinity, so the suite needs a longer route than that.
    #[test]
    fn the_longest_route_has_five_digits() {
        let moves = crate::solve(&shuttle(SIDE, SIDE, is_on_staircase)).unwrap().moves;
        assert!(moves > Some(10_000), "{moves:?}");
    }
}
