//! Cuts, stretches and mirrors a board with everything on it.

use std::ops::Range;

use grid_core::{Dir, Grid, Pos, Rect};
use itertools::Itertools;

use crate::dice::Dice;

/// A transformation of a board, which lists the old row or column that each new one comes from.
///
/// ```
/// use grid_core::{Grid, Pos};
/// use grid_judge::Reshape;
///
/// let shape = Reshape::new(2, 3).without_cols(1..2);
/// let grid = Grid::from_cells(3, vec![1, 2, 3, 4, 5, 6]);
/// assert_eq!(shape.grid(&grid, 0).unwrap().cells(), [1, 3, 4, 6]);
/// assert_eq!(shape.pos(Pos::new(1, 2)), Some(Pos::new(1, 1)));
/// assert_eq!(shape.pos(Pos::new(1, 1)), None);
/// ```
#[derive(Clone, Debug)]
pub struct Reshape {
    /// The old index of each new row and column. A repeat stretches; [`MARGIN`] adds a line.
    lines: [Vec<i32>; 2],
    mirrored: [bool; 2],
    transposed: bool,
}

const MARGIN: i32 = -1;

impl Reshape {
    /// Leaves a board of this size as it is.
    pub fn new(rows: usize, cols: usize) -> Self {
        let lines = [rows, cols].map(|count| (0..count as i32).collect());
        Self { lines, mirrored: [false; 2], transposed: false }
    }

    /// Also takes out these old rows.
    #[must_use]
    pub fn without_rows(mut self, rows: Range<usize>) -> Self {
        self.lines[0].retain(|&row| !rows.contains(&(row as usize)));
        self
    }

    /// Also takes out these old columns.
    #[must_use]
    pub fn without_cols(mut self, cols: Range<usize>) -> Self {
        self.lines[1].retain(|&col| !cols.contains(&(col as usize)));
        self
    }

    /// Also applies one of the eight rotations and reflections, chosen at random.
    #[must_use]
    pub fn turned(mut self, dice: &mut Dice) -> Self {
        for (lines, mirrored) in self.lines.iter_mut().zip(&mut self.mirrored) {
            if dice.percent(50) {
                lines.reverse();
                *mirrored ^= true;
            }
        }
        Self { transposed: self.transposed ^ dice.percent(50), ..self }
    }

    /// Also adds `count` rows and as many columns, as margins or by doubling lines.
    #[must_use]
    pub fn grown(mut self, count: usize, dice: &mut Dice) -> Self {
        for lines in &mut self.lines {
            for _ in 0..count {
                let at = dice.below(lines.len());
                match (dice.below(3), lines.get(at)) {
                    (0, Some(&line)) => lines.insert(at, line),
                    (1, _) => lines.insert(0, MARGIN),
                    _ => lines.push(MARGIN),
                }
            }
        }
        self
    }

    /// The reshaped board, with added cells set to `margin`, or `None` if it would be empty.
    pub fn grid<T: Copy>(&self, old: &Grid<T>, margin: T) -> Option<Grid<T>> {
        let [rows, cols] = &self.lines;
        let [height, width] = self.oriented([rows.len(), cols.len()]);
        (height > 0 && width > 0).then(|| {
            Grid::from_fn(height, width, |pos| {
                let [row, col] = self.oriented([pos.row as usize, pos.col as usize]);
                old.get(Pos::new(rows[row], cols[col])).copied().unwrap_or(margin)
            })
        })
    }

    /// What remains of the area `old` on the new board, if anything.
    pub fn area(&self, old: Rect) -> Option<Rect> {
        let span = |lines: &[i32], first: i32, last: i32| {
            let mut kept = lines.iter().positions(|line| (first..=last).contains(line));
            Some((kept.next()? as i32, 1 + kept.count() as i32))
        };
        let rows = span(&self.lines[0], old.corner.row, old.last().row)?;
        let cols = span(&self.lines[1], old.corner.col, old.last().col)?;
        let [(top, height), (left, width)] = self.oriented([rows, cols]);
        Some(Rect::new(Pos::new(top, left), height, width))
    }

    /// The new position of the cell `old`, or `None` if it was removed.
    pub fn pos(&self, old: Pos) -> Option<Pos> {
        self.area(Rect::square(old, 1)).map(|area| area.corner)
    }

    /// The direction on the new board that corresponds to `old`.
    pub fn dir(&self, old: Dir) -> Dir {
        let dir = if self.mirrored[usize::from(!old.is_vertical())] { old.opposite() } else { old };
        // Transposing swaps up with left, and right with down.
        if self.transposed { Dir::ALL[3 - dir as usize] } else { dir }
    }

    fn oriented<T>(&self, [vertical, horizontal]: [T; 2]) -> [T; 2] {
        if self.transposed { [horizontal, vertical] } else { [vertical, horizontal] }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_positions_and_directions_turn_together() {
        let old = Grid::from_fn(3, 4, Some);
        for seed in 0..40 {
            let shape = Reshape::new(3, 4).turned(&mut Dice::new(seed, 0));
            let (new, centre) = (shape.grid(&old, None).unwrap(), Pos::new(1, 1));
            for dir in Dir::ALL {
                let stepped = shape.pos(centre).unwrap().step(shape.dir(dir));
                assert_eq!(new[stepped], Some(centre.step(dir)), "{shape:?}");
            }
        }
    }
}
