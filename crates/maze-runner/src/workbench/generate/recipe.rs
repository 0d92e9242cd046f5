//! Builds a game from a few ranges and probabilities.

use std::ops::RangeInclusive;

use grid_core::{Dir, Grid, Pos, Rect};
use grid_judge::{Dice, Reshape, Sizes};

use crate::Instance;
use crate::input::{RUNNERS, SECONDS, SIDE};

/// Where runners start.
#[derive(Clone, Copy)]
pub(super) enum Crowd {
    Anywhere,
    /// On one square ring around the exit.
    Ring,
    /// On or beside each other.
    Stacked,
    /// In the outer rows and columns, across from an exit near a corner.
    Far,
}

#[derive(Clone)]
pub(super) struct Recipe {
    pub crowd: Crowd,
    pub side: RangeInclusive<usize>,
    pub runners: RangeInclusive<usize>,
    pub seconds: RangeInclusive<usize>,
    /// The percentage of cells that are walls.
    pub walls: usize,
    pub strength: RangeInclusive<usize>,
}

impl Recipe {
    pub(super) fn cook(self, dice: &mut Dice, sizes: &Sizes) -> Instance {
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
    /// Chooses the positions of the exit and the runners.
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
