//! Inputs on which a textbook solution has little to do, so that any overhead of ours shows.

use itertools::Itertools;

/// A knight as wide as the board lies idle, while a small one paces up and down.
pub(crate) fn plank() -> String {
    let (side, orders) = (2048, 4_000_000);
    let knights = format!("1 1 1 {side} 9\n{0} {0} 1 1 9\n", side / 2);
    format!("{side} 2 {orders}\n{}{knights}{}", empty_board(side), "2 2\n2 0\n".repeat(orders / 2))
}

/// Half a million scattered knights and ten orders: all reading, and no play.
pub(crate) fn list() -> String {
    let (side, knights) = (2000, 500_000);
    // The stride shares no factor with the number of cells, so no cell comes up twice.
    let cells = (0..knights).map(|knight| knight * 2_472_137 % (side * side));
    let lines = cells.map(|at| format!("{} {} 1 1 {}", at / side + 1, at % side + 1, at % 97 + 1));
    format!(
        "{side} {knights} 10\n{}{}\n{}",
        empty_board(side),
        lines.format("\n"),
        "1 1\n".repeat(10)
    )
}

/// Every runner starts on one cell of an empty maze.
pub(crate) fn stack() -> String {
    let (side, runners) = (300, 200_000);
    format!(
        "{side} {runners} 1000000\n{}{}{side} {side}\n",
        empty_board(side),
        "4 7\n".repeat(runners)
    )
}

/// Twenty keys on both sides of the start, which can be held in only a few of their million sets.
pub(crate) fn row() -> String {
    let row = "qcjatfmhro0dlsbgpekniABCDEFGHIJKLMNOPQRST1";
    format!("1 {}\n{row}\n", row.len())
}

fn empty_board(side: usize) -> String {
    (vec!["0"; side].join(" ") + "\n").repeat(side)
}
