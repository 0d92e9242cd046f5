//! Squares around the start, in which a short route is looked for first.
//!
//! A route of `r` moves stays within `r` rows and columns of the start. So if the best route inside
//! that square takes at most `r` moves, no route that leaves the square can be shorter.

use std::iter;

use grid_core::{Pos, Rect};

use super::Moves;
use crate::Instance;

const FIRST_RADIUS: Moves = 32;
/// The maze must have at least this many times a window's cells, so that failed windows waste
/// little.
const MIN_AREA_RATIO: i32 = 4;

/// The windows to try, each as its radius and its area. The radius doubles each time, and windows
/// with no exit are left out.
pub(super) fn around_start(maze: &Instance) -> impl Iterator<Item = (Moves, Rect)> {
    let (start, last) = (maze.start(), maze.bounds().last());
    let window = move |radius: Moves| {
        let reach = radius as i32;
        let corner = Pos::new((start.row - reach).max(0), (start.col - reach).max(0));
        let (bottom, right) = (last.row.min(start.row + reach), last.col.min(start.col + reach));
        (radius, Rect::new(corner, bottom + 1 - corner.row, right + 1 - corner.col))
    };
    let cells = |area: Rect| area.height * area.width;
    iter::successors(Some(FIRST_RADIUS), |radius| Some(2 * radius))
        .map(window)
        .take_while(move |&(_, area)| MIN_AREA_RATIO * cells(area) <= cells(maze.bounds()))
        .filter(|&(_, area)| has_exit(maze, area))
}

fn has_exit(maze: &Instance, area: Rect) -> bool {
    let mut rows = maze.grid.lines().skip(area.corner.row as usize).take(area.height as usize);
    rows.any(|row| row[area.corner.col as usize..][..area.width as usize].contains(&b'1'))
}
