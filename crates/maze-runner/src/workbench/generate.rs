//! Generates games from a seed, in named styles.

mod recipe;

use std::iter;

use grid_core::{Dir, phrase};
use grid_judge::Scale::{Large, Medium, Small};
use grid_judge::{Dice, Reshape, SizeOption, Sizes, Style};

use self::recipe::{Crowd, Recipe};
use crate::Instance;
use crate::input::{RUNNERS, SECONDS, SIDE, STRONGEST_WALL};

pub(crate) const SIZES: &[SizeOption<Instance>] = &[
    SizeOption { flag: "side", limit: SIDE, measure: |game| game.maze.rows() },
    SizeOption { flag: "runners", limit: RUNNERS, measure: |game| game.runners.len() },
    SizeOption { flag: "seconds", limit: SECONDS, measure: |game| game.seconds },
];

pub(crate) const STYLES: &[Style<Instance>] = &[
    Style {
        name: "walls",
        about: phrase!("style-walls"),
        scale: Small,
        build: |dice, sizes| WALLS.cook(dice, sizes),
    },
    Style {
        name: "ties",
        about: phrase!("style-ties"),
        scale: Small,
        build: |dice, sizes| {
            Recipe {
                crowd: Crowd::Ring,
                side: 5..=7,
                runners: 3..=6,
                seconds: 1..=5,
                walls: 65,
                ..WALLS
            }
            .cook(dice, sizes)
        },
    },
    Style {
        name: "stacks",
        about: phrase!("style-stacks"),
        scale: Small,
        build: |dice, sizes| {
            Recipe { crowd: Crowd::Stacked, runners: 3..=7, walls: 35, ..WALLS }.cook(dice, sizes)
        },
    },
    Style {
        name: "far",
        about: phrase!("style-far"),
        scale: Small,
        build: |dice, sizes| {
            Recipe { crowd: Crowd::Far, runners: 1..=2, walls: 60, ..WALLS }.cook(dice, sizes)
        },
    },
    Style {
        name: "escape",
        about: phrase!("style-escape"),
        scale: Small,
        build: |dice, sizes| Recipe { seconds: 8..=30, walls: 15, ..WALLS }.cook(dice, sizes),
    },
    Style {
        name: "tiny",
        about: phrase!("style-tiny"),
        scale: Small,
        build: |dice, sizes| {
            Recipe { side: 4..=4, runners: 1..=3, seconds: 1..=3, walls: 30, ..WALLS }
                .cook(dice, sizes)
        },
    },
    Style {
        name: "uniform",
        about: phrase!("style-uniform"),
        scale: Medium,
        build: |dice, sizes| {
            Recipe {
                side: 4..=10,
                runners: 1..=10,
                seconds: 1..=40,
                walls: 40,
                strength: 1..=9,
                ..WALLS
            }
            .cook(dice, sizes)
        },
    },
    Style {
        name: "jam",
        about: phrase!("style-jam"),
        scale: Medium,
        build: |dice, sizes| {
            Recipe { side: 5..=8, runners: 7..=10, seconds: 20..=100, strength: 2..=9, ..LIMITS }
                .cook(dice, sizes)
        },
    },
    Style {
        name: "limits",
        about: phrase!("style-limits"),
        scale: Large,
        build: |dice, sizes| LIMITS.cook(dice, sizes),
    },
    Style { name: "longest", about: phrase!("style-longest"), scale: Large, build: longest },
    Style {
        name: "open",
        about: phrase!("style-open"),
        scale: Large,
        build: |dice, sizes| {
            Recipe { crowd: dice.pick(&[Crowd::Anywhere, Crowd::Far]), walls: 0, ..LIMITS }
                .cook(dice, sizes)
        },
    },
];

const WALLS: Recipe = Recipe {
    crowd: Crowd::Anywhere,
    side: 4..=6,
    runners: 2..=5,
    seconds: 2..=10,
    walls: 50,
    strength: 1..=3,
};

const LIMITS: Recipe = Recipe {
    crowd: Crowd::Anywhere,
    side: SIDE.max()..=SIDE.max(),
    runners: RUNNERS.max()..=RUNNERS.max(),
    seconds: SECONDS.max()..=SECONDS.max(),
    walls: 75,
    strength: 1..=STRONGEST_WALL as usize,
};

/// Tries several mazes full of walls. Returns the first whose game lasts until time runs out, or
/// else the one that lasts longest.
fn longest(dice: &mut Dice, sizes: &Sizes) -> Instance {
    const TRIES: usize = 30;
    let strength = usize::from(STRONGEST_WALL);
    let recipe = Recipe { walls: 100, strength: strength..=strength, ..LIMITS };
    let mut games = iter::repeat_with(|| recipe.clone().cook(dice, sizes)).take(TRIES);
    let mut best = (0, None);
    for game in games.by_ref() {
        // The reference rules are too slow past the contest's sizes, so take such a game as is.
        let lasts =
            if game.violations().is_empty() { crate::trace(&game).count() - 1 } else { usize::MAX };
        if lasts >= game.seconds {
            return game;
        } else if lasts > best.0 {
            best = (lasts, Some(game));
        }
    }
    best.1.unwrap_or_else(|| recipe.cook(dice, sizes))
}

/// A variant of `game`: rotated or enlarged, with a few small changes.
pub(crate) fn vary(game: &Instance, dice: &mut Dice) -> Option<Instance> {
    let side = game.maze.rows();
    let shape = Reshape::new(side, side).grown(dice.pick(&[0, 0, 1, 2]), dice);
    let mut game = game.reshaped(&if dice.percent(40) { shape.turned(dice) } else { shape })?;
    for _ in 0..dice.below(4) {
        let runner = dice.below(game.runners.len());
        let (pos, dir) = (dice.cell(game.maze.bounds()), dice.pick(&Dir::ALL));
        match dice.below(7) {
            0 => game.runners[runner] = game.runners[runner].step(dir),
            1 => game.exit = game.exit.step(dir),
            2 => game.maze[pos] = dice.pick(&[0, 1, 2, STRONGEST_WALL]),
            3 => game.maze = game.maze.map(|&it| if it > 0 { dice.pick(&[1, 2, 5]) } else { 0 }),
            4 => game.seconds += 1,
            5 => game.runners.push(pos),
            _ => dice.shuffle(&mut game.runners),
        }
    }
    Some(game)
}
