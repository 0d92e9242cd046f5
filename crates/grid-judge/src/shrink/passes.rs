//! Helpers for writing a puzzle's shrinking passes.

use std::iter;
use std::ops::Range;

use grid_core::{Grid, Pos};
use itertools::{Itertools, iproduct};

use crate::reshape::Reshape;

/// The ranges of `0..len` to try removing: all of it, then halves, and so on down to single items.
///
/// ```
/// let stretches: Vec<_> = grid_judge::shrink::stretches(3).collect();
/// assert_eq!(stretches, [0..3, 0..2, 2..3, 0..1, 1..2, 2..3]);
/// ```
pub fn stretches(len: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    let sizes = iter::successors(Some(len.max(1)), |&size| (size > 1).then(|| size.div_ceil(2)));
    sizes.flat_map(move |size| (0..len).step_by(size).map(move |at| at..len.min(at + size)))
}

/// Numbers from 1 up to just below `limit`, close together at both ends and sparse between.
///
/// ```
/// assert_eq!(grid_judge::shrink::ladder(20), [1, 2, 3, 4, 6, 9, 13, 15, 18, 19]);
/// ```
pub fn ladder(limit: usize) -> Vec<usize> {
    let rising = iter::successors(Some(1), |&rung| Some(rung + 1.max(rung / 2)));
    let closing = iter::successors(Some(limit / 4), |&gap| (gap > 1).then_some(gap / 2));
    let rungs = rising.take_while(|&rung| rung < limit).chain(closing.map(|gap| limit - gap));
    let mut rungs: Vec<usize> = rungs.filter(|&rung| rung < limit).collect();
    rungs.sort_unstable();
    rungs.dedup();
    rungs
}

/// `items` without those in `stretch`.
pub fn without<T: Clone>(items: &[T], stretch: Range<usize>) -> Vec<T> {
    [&items[..stretch.start], &items[stretch.end..]].concat()
}

/// Copies of `grid`, each with one of the [`stretches`] of its `clutter` cells set to `blank`.
pub fn cleared<T: Copy>(grid: &Grid<T>, clutter: impl FnMut(&T) -> bool, blank: T) -> Vec<Grid<T>> {
    let cells: Vec<Pos> = grid.positions(clutter).collect();
    let clear = |stretch: Range<usize>| {
        let mut grid = grid.clone();
        cells[stretch].iter().for_each(|&pos| grid[pos] = blank);
        grid
    };
    stretches(cells.len()).map(clear).collect()
}

/// Smaller versions of `instance`, whose square board of `side` loses as many rows as columns.
///
/// First come the largest cuts that leave `story`, a summary of the correct run, unchanged.
/// Checking that needs no run of the judged program. `reshape` and `story` must handle non-square
/// boards.
pub fn squeezed<I: Clone, S: PartialEq>(
    instance: &I,
    side: usize,
    reshape: impl Fn(&I, &Reshape) -> Option<I>,
    story: impl Fn(&I) -> S,
) -> Vec<I> {
    /// Up to this side, every row is tried with every column; above it, only the outer ones.
    const SMALL: usize = 6;
    let told = story(instance);
    let keeping_story =
        |from: &I, shape: Reshape| reshape(from, &shape).filter(|it| story(it) == told);
    let tighter = |(from, side): &(I, usize)| {
        let lines = || (0..*side).rev().map(|line| line..line + 1);
        let lower = lines()
            .find_map(|row| keeping_story(from, Reshape::new(*side, *side).without_rows(row)))?;
        let shape = || Reshape::new(side - 1, *side);
        Some((lines().find_map(|col| keeping_story(&lower, shape().without_cols(col)))?, side - 1))
    };
    let bold = iter::successors(Some((instance.clone(), side)), tighter).skip(1).collect_vec();

    let lines = (0..side).rev().filter(|&line| side <= SMALL || line == 0 || line == side - 1);
    let timid = iproduct!(lines.clone(), lines).filter_map(|(row, col)| {
        reshape(
            instance,
            &Reshape::new(side, side).without_rows(row..row + 1).without_cols(col..col + 1),
        )
    });
    bold.into_iter().rev().map(|(instance, _)| instance).chain(timid).collect()
}
