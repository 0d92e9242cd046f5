//! Inputs on which a textbook solution has little to do, so that any overhead of ours shows.
//!
//! They are streamed, because a child's peak memory starts from that of the process that times it.

use std::io::{Result, Write};

/// A knight as wide as the board lies idle, while a small one paces up and down.
pub(crate) fn plank(out: &mut dyn Write) -> Result<()> {
    let (side, orders) = (2048, 4_000_000);
    writeln!(out, "{side} 2 {orders}")?;
    empty_board(out, side)?;
    writeln!(out, "1 1 1 {side} 9\n{0} {0} 1 1 9", side / 2)?;
    repeat(out, "2 2\n2 0", orders / 2)
}

/// Half a million scattered knights and ten orders: all reading, and no play.
pub(crate) fn list(out: &mut dyn Write) -> Result<()> {
    let (side, knights) = (2000, 500_000);
    writeln!(out, "{side} {knights} 10")?;
    empty_board(out, side)?;
    // The stride shares no factor with the number of cells, so no cell comes up twice.
    for cell in (0..knights).map(|knight| knight * 2_472_137 % (side * side)) {
        writeln!(out, "{} {} 1 1 {}", cell / side + 1, cell % side + 1, cell % 97 + 1)?;
    }
    repeat(out, "1 1", 10)
}

/// Every runner starts on one cell of an empty maze.
pub(crate) fn stack(out: &mut dyn Write) -> Result<()> {
    let (side, runners) = (300, 200_000);
    writeln!(out, "{side} {runners} 1000000")?;
    empty_board(out, side)?;
    repeat(out, "4 7", runners)?;
    writeln!(out, "{side} {side}")
}

/// Twenty keys on both sides of the start, which can be held in only a few of their million sets.
pub(crate) fn row(out: &mut dyn Write) -> Result<()> {
    let row = "qcjatfmhro0dlsbgpekniABCDEFGHIJKLMNOPQRST1";
    writeln!(out, "1 {}\n{row}", row.len())
}

fn empty_board(out: &mut dyn Write, side: usize) -> Result<()> {
    repeat(out, &vec!["0"; side].join(" "), side)
}

fn repeat(out: &mut dyn Write, line: &str, times: usize) -> Result<()> {
    (0..times).try_for_each(|_| writeln!(out, "{line}"))
}
