//! Seeded games, in named styles.

use std::iter;
use std::ops::RangeInclusive;

use grid_core::{Dir, Grid, Pos, Rect};
use grid_workbench::Scale::{Large, Medium, Small};
use grid_workbench::{Dice, Reshape, SizeOption, Sizes, Style};

use crate::Instance;
use crate::input::{RUNNERS, SECONDS, SIDE, STRONGEST_WALL};

pub(crate) const SIZES: &[SizeOption<Instance>] = &[
    SizeOption { flag: "side", limit: SIDE, measure: |game| game.maze.rows() },
    SizeOption { flag: "runners", limit: RUNNERS, measure: |game| game.runners.len() },
    SizeOption { flag: "seconds", limit: SECONDS, measure: |game| game.seconds },
];

#[rustfmt::skip]
pub(crate) const STYLES: &[Style<Instance>] = &[
    Style { name: "walls", about: "Many weak walls, which hold runners up and crumble", scale: Small,
        build: |dice, sizes| WALLS.cook(dice, sizes) },
    Style { name: "ties", about: "Runners equally far from the exit, so that squares tie", scale: Small,
        build: |dice, sizes| Recipe { crowd: Crowd::Ring, side: 5..=7, runners: 3..=6, seconds: 1..=5, walls: 65, ..WALLS }.cook(dice, sizes) },
    Style { name: "stacks", about: "Runners that share cells, and turn together", scale: Small,
        build: |dice, sizes| Recipe { crowd: Crowd::Stacked, runners: 3..=7, walls: 35, ..WALLS }.cook(dice, sizes) },
    Style { name: "far", about: "The exit in a corner and runners far off, for the largest squares", scale: Small,
        build: |dice, sizes| Recipe { crowd: Crowd::Far, runners: 1..=2, walls: 60, ..WALLS }.cook(dice, sizes) },
    Style { name: "escape", about: "Few walls and enough time, so that everyone leaves", scale: Small,
        build: |dice, sizes| Recipe { seconds: 8..=30, walls: 15, ..WALLS }.cook(dice, sizes) },
    Style { name: "tiny", about: "The smallest maze, down to one runner and one second", scale: Small,
        build: |dice, sizes| Recipe { side: 4..=4, runners: 1..=3, seconds: 1..=3, walls: 30, ..WALLS }.cook(dice, sizes) },
    Style { name: "uniform", about: "Everything at random", scale: Medium,
        build: |dice, sizes| Recipe { side: 4..=10, runners: 1..=10, seconds: 1..=40, walls: 40, strength: 1..=9, ..WALLS }.cook(dice, sizes) },
    Style { name: "jam", about: "Many runners among strong walls, for a long game in a small maze", scale: Medium,
        build: |dice, sizes| Recipe { side: 5..=8, runners: 7..=10, seconds: 20..=100, strength: 2..=9, ..LIMITS }.cook(dice, sizes) },
    Style { name: "limits", about: "Every size at its largest", scale: Large,
        build: |dice, sizes| LIMITS.cook(dice, sizes) },
    Style { name: "longest", about: "Walls so strong that the game lasts to its last second", scale: Large,
        build: longest },
    Style { name: "open", about: "The largest maze with no walls, so that every runner moves", scale: Large,
        build: |dice, sizes| Recipe { crowd: dice.pick(&[Crowd::Anywhere, Crowd::Far]), walls: 0, ..LIMITS }.cook(dice, sizes) },
];

/// Where runners start.
#[derive(Clone, Copy)]
enum Crowd {
    Anywhere,
    /// On one square ring around the exit.
    Ring,
    /// On or beside each other.
    Stacked,
    /// In the outer rows and columns, across from an exit near a corner.
    Far,
}

#[derive(Clone)]
struct Recipe {
    crowd: Crowd,
    side: RangeInclusive<usize>,
    runners: RangeInclusive<usize>,
    seconds: RangeInclusive<usize>,
    /// A percentage of the cells.
    walls: usize,
    strength: RangeInclusive<usize>,
}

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

impl Recipe {
    fn cook(self, dice: &mut Dice, sizes: &Sizes) -> Instance {
        let side = sizes.get_or_roll(&SIDE, self.side, dice);
        let count = sizes.get_or_roll(&RUNNERS, self.runners, dice);
        let seconds = sizes.get_or_roll(&SECONDS, self.seconds, dice);
        let mut maze = Grid::from_fn(side, side, |_| {
            if dice.percent(self.walls) { dice.within(self.strength.clone()) as u8 } else { 0 }
        });
        let (exit, runners) = self.crowd.place(maze.bounds(), count, dice);
        runners.iter().chain([&exit]).for_each(|&pos| maze[pos] = 0);
        let game = Instance { maze, runners, exit, seconds };
        game.reshaped(&Reshape::new(side, side).turned(dice)).unwrap_or(game)
    }
}

impl Crowd {
    /// The exit and the runners.
    fn place(self, maze: Rect, count: usize, dice: &mut Dice) -> (Pos, Vec<Pos>) {
        let margin = (maze.height / 5).max(1);
        let exit =
            dice.cell(if let Self::Far = self { Rect::square(maze.corner, margin) } else { maze });
        let radius = dice.within(1..=3) as i32;
        let ring = Rect::square(Pos::new(exit.row - radius, exit.col - radius), 2 * radius + 1);
        let mut runners: Vec<Pos> = Vec::with_capacity(count);
        while runners.len() < count {
            let dir = dice.pick(&Dir::ALL);
            let pos = match self {
                Self::Ring if dice.percent(95) => dice.cell(ring.edge(dir)),
                Self::Stacked if !runners.is_empty() && dice.percent(75) => {
                    let other = dice.pick(&runners);
                    dice.pick(&[other, other.step(dir)])
                }
                Self::Far => {
                    dice.cell(maze.edge(if dir.is_vertical() { Dir::Down } else { Dir::Right }))
                }
                _ => dice.cell(maze),
            };
            if maze.contains(pos) && pos != exit {
                runners.push(pos);
            }
        }
        (exit, runners)
    }
}

/// The first of a few solid mazes that outlasts its time, or else the one that comes closest.
fn longest(dice: &mut Dice, sizes: &Sizes) -> Instance {
    const TRIES: usize = 30;
    let strength = usize::from(STRONGEST_WALL);
    let recipe = Recipe { walls: 100, strength: strength..=strength, ..LIMITS };
    let mut games = iter::repeat_with(|| recipe.clone().cook(dice, sizes)).take(TRIES);
    let mut best = (0, None);
    for game in games.by_ref() {
        // The rules are too slow to play a game past the contest's size.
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

/// `game` turned or grown, with a few small changes.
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
