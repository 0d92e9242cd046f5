//! Generates mazes from a seed, in named styles.

mod draft;
mod patterns;

use std::iter;
use std::ops::RangeInclusive;

use grid_core::{Limit, phrase};
use grid_judge::Scale::{Large, Medium, Small};
use grid_judge::{Dice, Reshape, SizeOption, Sizes, Style};
use itertools::Itertools;

use self::draft::Draft;
use super::queries::{letters, swap_letters};
use crate::input::{COLS, CONTEST_KEYS, ROWS};
use crate::{Instance, Key};

const KINDS: Limit = Limit {
    name: phrase!("key-kinds"),
    contest: 0..=CONTEST_KEYS as u32,
    solver: 0..=Key::KINDS as u32,
};
const LARGEST: RangeInclusive<usize> = ROWS.max()..=ROWS.max();
const ALL_KINDS: RangeInclusive<usize> = KINDS.max()..=KINDS.max();

pub(crate) const SIZES: &[SizeOption<Instance>] = &[
    SizeOption { flag: "rows", limit: ROWS, measure: |maze| maze.grid.rows() },
    SizeOption { flag: "cols", limit: COLS, measure: |maze| maze.grid.cols() },
    SizeOption { flag: "keys", limit: KINDS, measure: |maze| letters(maze).count() },
];

pub(crate) const STYLES: &[Style<Instance>] = &[
    Style { name: "corridors", about: phrase!("style-corridors"), scale: Small, build: corridors },
    Style { name: "doors", about: phrase!("style-doors"), scale: Small, build: doors },
    Style { name: "choices", about: phrase!("style-choices"), scale: Small, build: choices },
    Style { name: "line", about: phrase!("style-line"), scale: Small, build: line },
    Style { name: "tiny", about: phrase!("style-tiny"), scale: Small, build: tiny },
    Style { name: "locked", about: phrase!("style-locked"), scale: Small, build: locked },
    Style { name: "dungeon", about: phrase!("style-dungeon"), scale: Medium, build: dungeon },
    Style { name: "errands", about: phrase!("style-errands"), scale: Medium, build: errands },
    Style { name: "limits", about: phrase!("style-limits"), scale: Large, build: limits },
    Style { name: "sealed", about: phrase!("style-sealed"), scale: Large, build: sealed },
    Style { name: "longest", about: phrase!("style-longest"), scale: Large, build: longest },
    Style { name: "field", about: phrase!("style-field"), scale: Large, build: field },
    Style { name: "thin", about: phrase!("style-thin"), scale: Large, build: thin },
    Style { name: "scatter", about: phrase!("style-scatter"), scale: Large, build: scatter },
    Style {
        name: "checkerboard",
        about: phrase!("style-checkerboard"),
        scale: Large,
        build: checkerboard,
    },
];

/// Picks the rows, the columns and the kinds of key: from `sizes` if set, or else from the ranges.
fn measures(
    sides: [RangeInclusive<usize>; 2],
    kinds: RangeInclusive<usize>,
    dice: &mut Dice,
    sizes: &Sizes,
) -> ([usize; 2], Vec<Key>) {
    let mut sides = sides.map(|range| dice.within(range));
    dice.shuffle(&mut sides);
    let count = sizes.get_or_roll(&KINDS, kinds, dice);
    let mut letters = (0..count.max(KINDS.max()) as u8).map(Key).collect_vec();
    dice.shuffle(&mut letters);
    letters.truncate(count);
    ([sizes.get(&ROWS).unwrap_or(sides[0]), sizes.get(&COLS).unwrap_or(sides[1])], letters)
}

/// Tries a few mazes to find one whose doors lengthen the way out. In most random ones they do not.
fn where_doors_matter(sizes: &Sizes, mut make: impl FnMut() -> Instance) -> Instance {
    let tries =
        if sizes.get(&ROWS).or(sizes.get(&COLS)).or(sizes.get(&KINDS)).is_some() { 0 } else { 20 };
    let doors_matter = |maze: &Instance| {
        let moves = crate::solve(maze).ok().and_then(|answer| answer.moves);
        moves.is_some_and(|moves| Some(moves as usize) != maze.way_out_through_doors())
    };
    iter::repeat_with(&mut make).take(tries).find(doors_matter).unwrap_or_else(make)
}

fn corridors(dice: &mut Dice, sizes: &Sizes) -> Instance {
    where_doors_matter(sizes, || {
        let (size, kinds) = measures([3..=6, 4..=9], 1..=4, dice, sizes);
        Draft::corridors(size, dice.pick(&[0, 15]), kinds, dice).quest().sprinkle(5, 12).finish()
    })
}

fn doors(dice: &mut Dice, sizes: &Sizes) -> Instance {
    where_doors_matter(sizes, || {
        let (size, kinds) = measures([2..=5, 4..=7], 1..=6, dice, sizes);
        Draft::field(size, 15, kinds, dice).quest().sprinkle(8, 35).finish()
    })
}

fn choices(dice: &mut Dice, sizes: &Sizes) -> Instance {
    where_doors_matter(sizes, || {
        let (size, kinds) = measures([3..=7, 5..=9], 2..=5, dice, sizes);
        let exits = iter::repeat_n(b'1', dice.within(1..=2));
        Draft::corridors(size, 30, kinds, dice).quest().scatter(exits).sprinkle(15, 20).finish()
    })
}

fn line(dice: &mut Dice, sizes: &Sizes) -> Instance {
    where_doors_matter(sizes, || {
        let (size, kinds) = measures([1..=1, 5..=14], 1..=3, dice, sizes);
        Draft::field(size, 0, kinds, dice).quest().sprinkle(25, 25).finish()
    })
}

fn tiny(dice: &mut Dice, sizes: &Sizes) -> Instance {
    let (size, kinds) = measures([1..=3, 2..=4], 1..=2, dice, sizes);
    let exits = iter::repeat_n(b'1', dice.pick(&[1, 1, 2]));
    Draft::field(size, 25, kinds, dice).scatter(exits).sprinkle(25, 30).finish()
}

fn locked(dice: &mut Dice, sizes: &Sizes) -> Instance {
    let (size, kinds) = measures([2..=6, 4..=8], 2..=5, dice, sizes);
    let door = kinds.first().map_or(b'#', |key| key.door() as u8);
    Draft::field(size, 25, kinds, dice).scatter([b'1']).seal(door).sprinkle(12, 20).finish()
}

fn dungeon(dice: &mut Dice, sizes: &Sizes) -> Instance {
    let (size, kinds) = measures([6..=12, 9..=16], 4..=6, dice, sizes);
    let exits = iter::repeat_n(b'1', dice.pick(&[0, 0, 0, 1]));
    Draft::corridors(size, dice.pick(&[3, 10]), kinds, dice)
        .quest()
        .scatter(exits)
        .sprinkle(4, 6)
        .finish()
}

fn errands(dice: &mut Dice, sizes: &Sizes) -> Instance {
    let (size, kinds) = measures([7..=10, 8..=12], 2..=6, dice, sizes);
    Draft::drawn(patterns::vault(size, &kinds, 20, dice), kinds, dice)
        .keys_within_reach()
        .sprinkle(3, 8)
        .finish()
}

fn limits(dice: &mut Dice, sizes: &Sizes) -> Instance {
    let (size, kinds) = measures([LARGEST, LARGEST], ALL_KINDS, dice, sizes);
    Draft::corridors(size, dice.pick(&[0, 1, 5]), kinds, dice).quest().finish()
}

fn sealed(dice: &mut Dice, sizes: &Sizes) -> Instance {
    let (size, kinds) = measures([LARGEST, LARGEST], ALL_KINDS, dice, sizes);
    let keys = kinds.iter().map(|key| key.letter() as u8).collect_vec();
    Draft::field(size, 0, kinds, dice).scatter([b'1']).seal(b'#').scatter(keys).finish()
}

fn longest(dice: &mut Dice, sizes: &Sizes) -> Instance {
    let (size, kinds) = measures([LARGEST, LARGEST], ALL_KINDS, dice, sizes);
    Draft::drawn(patterns::shuttle(size, &kinds), kinds, dice).finish()
}

fn field(dice: &mut Dice, sizes: &Sizes) -> Instance {
    let (size, kinds) = measures([LARGEST, LARGEST], ALL_KINDS, dice, sizes);
    Draft::drawn(patterns::vault(size, &kinds, 20, dice), kinds, dice).keys_within_reach().finish()
}

fn thin(dice: &mut Dice, sizes: &Sizes) -> Instance {
    let (size, kinds) = measures([1..=2, LARGEST], ALL_KINDS, dice, sizes);
    Draft::corridors(size, 10, kinds, dice).quest().finish()
}

fn scatter(dice: &mut Dice, sizes: &Sizes) -> Instance {
    let (size, kinds) = measures([20..=ROWS.max(), LARGEST], ALL_KINDS, dice, sizes);
    let copies = (size[0].max(size[1]) / 20).max(2);
    let keys =
        kinds.iter().flat_map(|key| iter::repeat_n(key.letter() as u8, copies)).collect_vec();
    let draft = Draft::field(size, 15, kinds, dice).scatter([b'1']).scatter(keys);
    draft.sprinkle(0, 35).keys_within_reach().finish()
}

fn checkerboard(dice: &mut Dice, sizes: &Sizes) -> Instance {
    let (size, kinds) = measures([LARGEST, LARGEST], ALL_KINDS, dice, sizes);
    Draft::drawn(patterns::checkerboard(size, &kinds, dice), kinds, dice)
        .keys_within_reach()
        .finish()
}

/// A variant of `maze`: rotated, enlarged or relettered, with a few cells changed.
pub(crate) fn vary(maze: &Instance, dice: &mut Dice) -> Option<Instance> {
    let shape =
        Reshape::new(maze.grid.rows(), maze.grid.cols()).grown(dice.pick(&[0, 0, 1, 2, 4]), dice);
    let shape = if dice.percent(60) { shape.turned(dice) } else { shape };
    let (mut grid, start) = (shape.grid(&maze.grid, dice.pick(b"##."))?, shape.pos(maze.start)?);
    // Enlarging may have duplicated the start along with its row or column, so erase every start.
    grid = grid.map(|&it| if it == b'0' { b'.' } else { it });
    for _ in 0..dice.below(4) {
        let [this, that] = [(); 2].map(|()| b'a' + dice.below(KINDS.max()) as u8);
        let [here, there] = [(); 2].map(|()| dice.cell(grid.bounds()));
        match dice.below(3) {
            0 => grid = swap_letters(&grid, this, that),
            1 => grid[here] = dice.pick(&[b'.', b'#', b'1', this, this.to_ascii_uppercase()]),
            _ => (grid[here], grid[there]) = (grid[there], grid[here]),
        }
    }
    grid[start] = b'0';
    Some(Instance { grid, start })
}
