//! Shrinking passes: smaller candidates for a failing maze.

use grid_core::{Dir, Grid};
use grid_judge::Reshape;
use grid_judge::shrink::{Pass, cleared, stretches};
use itertools::Itertools;

use super::queries::{letters, swap_letters};
use crate::Instance;

pub(crate) const PASSES: &[Pass<Instance>] =
    &[drop_lines, drop_letters, clear_marks, start_later, clear_walls, lower_letters];

/// Removes rows or columns. The two alternate, so that the largest cuts of both are tried early.
fn drop_lines(maze: &Instance) -> Vec<Instance> {
    let (rows, cols) = (maze.grid.rows(), maze.grid.cols());
    let fewer_rows = stretches(rows).map(|gone| Reshape::new(rows, cols).without_rows(gone));
    let fewer_cols = stretches(cols).map(|gone| Reshape::new(rows, cols).without_cols(gone));
    mazes(fewer_rows.interleave(fewer_cols).filter_map(|shape| shape.grid(&maze.grid, b'#')))
}

/// Takes out one kind of key with its doors.
fn drop_letters(maze: &Instance) -> Vec<Instance> {
    let without =
        |key: u8| maze.grid.map(|&it| if it.to_ascii_lowercase() == key { b'.' } else { it });
    mazes(letters(maze).map(without))
}

/// Takes out single keys, doors and exits.
fn clear_marks(maze: &Instance) -> Vec<Instance> {
    mazes(cleared(&maze.grid, |it| it.is_ascii_alphabetic() || *it == b'1', b'.'))
}

/// Moves the start one step along the route, so that a later pass can cut more of the maze.
fn start_later(maze: &Instance) -> Vec<Instance> {
    let floors = Dir::ALL.map(|dir| maze.start.step(dir));
    let nearer = |pos| {
        let mut grid = maze.grid.clone();
        (grid[maze.start], grid[pos]) = (b'.', b'0');
        Instance { grid, start: pos }
    };
    let moves = |maze: &Instance| crate::solve(maze).ok().and_then(|answer| answer.moves);
    let candidates =
        floors.into_iter().filter(|&pos| maze.grid.get(pos) == Some(&b'.')).map(nearer);
    candidates.filter(|it| moves(it) < moves(maze)).collect()
}

fn clear_walls(maze: &Instance) -> Vec<Instance> {
    mazes(cleared(&maze.grid, |&it| it == b'#', b'.'))
}

/// Renames a kind of key to the first letter that is free.
fn lower_letters(maze: &Instance) -> Vec<Instance> {
    let Some(free) = (b'a'..=b'z').find(|key| !letters(maze).contains(key)) else {
        return Vec::new();
    };
    mazes(letters(maze).filter(|&key| key > free).map(|key| swap_letters(&maze.grid, key, free)))
}

fn mazes(grids: impl IntoIterator<Item = Grid<u8>>) -> Vec<Instance> {
    grids.into_iter().filter_map(Instance::from_grid).collect()
}
