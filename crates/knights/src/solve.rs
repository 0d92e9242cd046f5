//! The hot loop: a push looks only along the edges of the knights in it.
//!
//! A knight that moves covers one new line of cells, its *front*, and frees one, its *back*:
//!
//! ```text
//!   A A A A . .   back      A moves down. A wall in its front stops it, the traps under it
//!   A A A A . .             change by those in its front less those in its back, and it pushes
//!   . . . B B B   front     B, whose top edge meets its front.
//! ```
//!
//! Walls and traps are kept as bits, by rows and again by columns, so an edge of a hundred cells
//! is two or three words whichever way it lies. Knights are kept only as their corners, in the
//! same two ways: moving one flips a few bits, whatever its size, and the next knight along a line
//! is the next bit. A grid, written only at the corners, tells whose corner that is.

#![expect(clippy::inline_always, reason = "inlining is what makes each direction a constant")]

mod area;
mod block;
mod edges;
mod field;
mod owners;
mod terrain;

use self::field::Field;
use crate::Instance;

/// The total damage of the knights left standing.
///
/// Setting up takes O(N + L² / 64) time, and the board is packed in blocks as knights reach them.
/// An order costs O(1 + E / 64) for each knight that it would move and for each contact between
/// two of them, where E is the longest edge of any knight. A knight's first wound, and each wound
/// of a thin one, also costs a word for every 64 cells of each of its lines. Memory is 17 N + L²
/// bytes, and up to 4 L² more, divided by the square of the shortest edge of any knight.
pub fn solve(duel: &Instance) -> u64 {
    if duel.orders.is_empty() {
        return 0;
    }
    let mut field = Field::new(duel);
    for &order in &duel.orders {
        field.give(order);
    }
    let healths = duel.knights.iter().zip(field.healths());
    healths
        .filter(|&(_, left)| left > 0)
        .map(|(knight, left)| u64::from(knight.health - left))
        .sum()
}
