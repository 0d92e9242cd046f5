//! The fast solver: a push looks only along the edges of the knights in it.
//!
//! A knight that moves covers one new line of cells, its *front*, and frees one, its *back*:
//!
//! ```text
//!   A A A A . .   back      A moves down. A wall in its front stops it, the traps under it
//!   A A A A . .             change by those in its front less those in its back, and it pushes
//!   . . . B B B   front     B, whose top edge meets its front.
//! ```
//!
//! Walls and traps are kept as bits, by rows and again by columns, so a front of a hundred cells is
//! two or three words whichever way it lies.
//!
//! There are two ways to find the knights on a front, with the same result. At first we scan all
//! the knights. Later we use an index with one bit where each edge begins, in which a move flips
//! eight bits whatever the knight's size. The index is built once the scans would waste as much
//! time as building it takes (the ski-rental rule), so a duel with few orders or few knights never
//! pays for it.

#![expect(clippy::inline_always, reason = "inlining is what makes each direction a constant")]

mod block;
mod contacts;
mod duel;
mod edges;
mod index;
mod packed_rect;
mod terrain;

use self::contacts::Scan;
use self::duel::Duel;
use self::index::Index;
use crate::Instance;

/// The total damage of the knights left standing.
///
/// The scans and the index take O(N + L² / 64) time to set up. An order then costs O(1 + E / 64)
/// amortised for each knight of longer side E that it would move, and O(1) for each contact. A
/// knight's first push also costs a word for every 64 cells of each of its lines. Memory is at most
/// 29 N + L² bytes, and 4 L² more divided by the square of the shortest side of any knight.
pub fn solve(duel: &Instance) -> u64 {
    let mut state = Duel::new(duel);
    let done = state.play(&duel.orders, Scan::new(duel.knights.len(), duel.orders.len()));
    if done < duel.orders.len() {
        state.play(&duel.orders[done..], Index::new(duel.board.rows(), &state.rects));
    }
    state.total_damage()
}
