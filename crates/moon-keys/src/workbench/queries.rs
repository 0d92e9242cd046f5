//! Questions about a maze, and edits of it, that generators, shrinking and diagnosis share.

use grid_core::{Grid, Pos};

use crate::rules::story::flood;
use crate::{Instance, Key, Keys};

impl Instance {
    /// The maze that starts at the first `0` of `grid`, if there is one.
    pub(crate) fn from_grid(grid: Grid<u8>) -> Option<Self> {
        let start = grid.positions(|&it| it == b'0').next()?;
        Some(Self { grid, start })
    }

    pub(crate) fn exits(&self) -> impl Iterator<Item = Pos> {
        self.grid.positions(|&byte| byte == b'1')
    }

    /// The number of moves to the nearest exit, holding `keys` and picking up no others.
    pub(crate) fn way_out_with(&self, keys: Keys) -> Option<usize> {
        let distances = flood(self, self.start, keys);
        self.exits().filter_map(|exit| distances[exit]).min().map(|moves| moves as usize)
    }

    /// The answer if every door stood open.
    pub(crate) fn way_out_through_doors(&self) -> Option<usize> {
        self.way_out_with((0..Key::KINDS).map(Key).collect())
    }
}

/// The letters, in lower case, for which the maze has a key or a door.
pub(crate) fn letters(maze: &Instance) -> impl Iterator<Item = u8> {
    let cells = maze.grid.cells();
    (b'a'..=b'z').filter(|key| cells.contains(key) || cells.contains(&key.to_ascii_uppercase()))
}

/// `grid` with the keys `this` and `that` exchanged, and their doors too.
pub(crate) fn swap_letters(grid: &Grid<u8>, this: u8, that: u8) -> Grid<u8> {
    grid.map(|&it| match it.to_ascii_lowercase() {
        key if key == this => it + that - this,
        key if key == that => it + this - that,
        _ => it,
    })
}
