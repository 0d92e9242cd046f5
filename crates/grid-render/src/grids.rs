//! Shows a learner's grid beside the correct one, in a terminal.

use std::io;

use grid_core::{Grid, Pos, message};
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use crate::screen::{BAD, Screen, styled};

/// Two larger grids would not fit the screen.
const LARGEST_SIDE: usize = 10;

/// Cells that differ are marked with a star, so that they can be seen without colour too.
pub(super) fn write_side_by_side(
    Screen { out, locale }: &mut Screen,
    grids: &[Grid<Option<i64>>; 2],
) -> io::Result<()> {
    let [yours, right] = grids;
    if yours.rows().max(yours.cols()) > LARGEST_SIDE {
        return Ok(());
    }
    let text = |cell: Option<i64>| cell.map_or(".".into(), |number| number.to_string());
    let cells = grids.iter().flat_map(|grid| grid.lines().flatten());
    let width = cells.map(|&cell| text(cell).len()).max().unwrap_or(1);
    let headings =
        [message!("yours-heading"), message!("right-heading")].map(|it| it.render(*locale));
    let gap = ((width + 2) * yours.cols()).max(headings[0].width()) + 3;
    writeln!(out, "\n    {}{}{}", headings[0], " ".repeat(gap - headings[0].width()), headings[1])?;
    for row in 0..yours.rows() {
        let [left, other] = [yours, right].map(|grid| {
            let cells = (0..grid.cols()).map(|col| Pos::new(row as i32, col as i32));
            cells
                .map(|pos| match format!("{:>width$}", text(grid[pos])) {
                    cell if yours[pos] == right[pos] => cell + "  ",
                    cell => styled(BAD, cell + "* "),
                })
                .join("")
        });
        let space = " ".repeat(gap - (width + 2) * yours.cols());
        writeln!(out, "    {left}{space}{}", other.trim_end())?;
    }
    Ok(())
}
