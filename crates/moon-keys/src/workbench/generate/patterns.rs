//! Mazes with a fixed pattern rather than a random layout.

use grid_core::{Grid, Pos};
use grid_judge::Dice;
use itertools::{Itertools, chain};

use crate::{Instance, Key};

/// One winding corridor. The keys alternate between its ends, each behind the previous key's door.
///
/// ```text
/// fEdCbA0 . . . . . aBcDeF1
/// ```
pub(super) fn shuttle([rows, cols]: [usize; 2], kinds: &[Key]) -> Instance {
    let line = |row: usize| {
        let width = if row.is_multiple_of(2) { cols } else { 1 };
        let col = move |at: usize| if matches!(row % 4, 0 | 3) { at } else { cols - 1 - at };
        (0..width).map(move |at| Pos::new(row as i32, col(at) as i32))
    };
    let corridor = (0..rows).flat_map(line).collect_vec();
    let kinds = &kinds[..kinds.len().min(corridor.len().saturating_sub(2) / 2)];
    let mut ends = [Vec::new(), vec![b'0']];
    for (index, key) in kinds.iter().enumerate() {
        ends[index % 2].push(key.letter() as u8);
        ends[(index + 1) % 2].push(key.door() as u8);
    }
    ends[kinds.len() % 2].push(b'1');

    let mut grid = Grid::from_fn(rows, cols, |_| b'#');
    let [far, near] = ends;
    let floor = std::iter::repeat_n(&b'.', corridor.len().saturating_sub(far.len() + near.len()));
    for (&pos, &cell) in corridor.iter().zip(chain!(near.iter().rev(), floor, &far)) {
        grid[pos] = cell;
    }
    Instance { grid, start: corridor[near.len() - 1] }
}

/// Open ground whose exit lies down a corridor with a door of every kind, so all keys are needed.
pub(super) fn vault(
    [rows, cols]: [usize; 2],
    kinds: &[Key],
    walls: usize,
    dice: &mut Dice,
) -> Instance {
    let doors = kinds.iter().map(|key| key.door() as u8);
    let corridor = chain!([b'1'], doors).collect_vec();
    let start = Pos::new(rows as i32 - 1, cols as i32 - 1);
    let grid = Grid::from_fn(rows, cols, |pos| match (pos.row, corridor.get(pos.col as usize)) {
        _ if pos == start => b'0',
        (0, Some(&cell)) => cell,
        (1, Some(_)) => b'#',
        // The top row and the right column join the corridor to the start.
        _ if pos.row > 0 && pos.col < start.col && dice.percent(walls) => b'#',
        _ => b'.',
    });
    Instance { grid, start }
}

/// A door on every other cell, from one corner to the other.
pub(super) fn checkerboard([rows, cols]: [usize; 2], kinds: &[Key], dice: &mut Dice) -> Instance {
    let (start, exit) = (Pos::default(), Pos::new(rows as i32 - 1, cols as i32 - 1));
    let grid = Grid::from_fn(rows, cols, |pos| match pos.row + pos.col {
        0 => b'0',
        _ if pos == exit => b'1',
        sum if sum > 4 && sum % 2 == 1 && !kinds.is_empty() => dice.pick(kinds).door() as u8,
        _ => b'.',
    });
    Instance { grid, start }
}
