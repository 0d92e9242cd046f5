//! Checks that knights start on the board, apart and off walls, in time linear in their area.

use grid_core::{Grid, Rect};

use super::{Cell, Knight};

/// The cells that knights have claimed so far, one bit each.
pub(crate) struct Placement<'a> {
    board: &'a Grid<Cell>,
    words_per_row: usize,
    claimed: Vec<u64>,
}

impl<'a> Placement<'a> {
    pub(crate) fn new(board: &'a Grid<Cell>) -> Self {
        let words_per_row = board.cols().div_ceil(64);
        Self { board, words_per_row, claimed: vec![0; words_per_row * board.rows()] }
    }

    /// Claims `area` and says whether it was free. After `false`, only [`Self::fault`] may follow.
    pub(crate) fn claim(&mut self, area: Rect) -> bool {
        if !self.board.bounds().encloses(area) {
            return false;
        }
        let (first, last) = (area.corner.col as usize, area.last().col as usize);
        let mut clash = false;
        for row in area.corner.row as usize..=area.last().row as usize {
            let cells = &self.board.cells()[row * self.board.cols()..][first..=last];
            clash |= cells.iter().fold(false, |wall, &cell| wall | (cell == Cell::Wall));
            for word in first / 64..=last / 64 {
                let from = first.saturating_sub(64 * word);
                let to = (last - 64 * word).min(63);
                let mask = (u64::MAX << from) & (u64::MAX >> (63 - to));
                let claimed = &mut self.claimed[row * self.words_per_row + word];
                clash |= *claimed & mask != 0;
                *claimed |= mask;
            }
        }
        !clash
    }

    /// Why `area` could not be claimed, as the rest of a sentence about its knight.
    pub(crate) fn fault(&self, area: Rect, earlier: &[Knight]) -> String {
        if !self.board.bounds().encloses(area) {
            let (last, side) = (area.last(), self.board.rows());
            return format!("sticks out: it reaches {last} on a board of side {side}");
        }
        let rival = (1..).zip(earlier).find(|(_, knight)| knight.area.overlaps(area));
        let is_taken = |&pos: &_| match rival {
            Some((_, knight)) => knight.area.contains(pos),
            None => self.board[pos] == Cell::Wall,
        };
        let pos = area.cells().find(is_taken).unwrap_or(area.corner);
        match rival {
            Some((number, _)) => format!("overlaps knight {number} at {pos}; knights start apart"),
            None => format!("stands on the wall at {pos}; knights start off walls"),
        }
    }
}
