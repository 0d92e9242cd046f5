//! Checks that knights start on the board and overlap no wall or knight, in time linear in their
//! area.

use grid_core::{Grid, Message, Rect, message};

use super::{Cell, Knight};

/// The cells that walls and knights have claimed so far, one bit each.
pub(crate) struct Placement<'a> {
    board: &'a Grid<Cell>,
    /// Stored column by column, in words of 64 cells, so that a knight's rows are adjacent in
    /// memory.
    claimed: Vec<u64>,
}

impl<'a> Placement<'a> {
    pub(crate) fn new(board: &'a Grid<Cell>) -> Self {
        let mut claimed = vec![0; board.cols().div_ceil(64) * board.rows()];
        // The walls claim their cells first, so that one test finds both walls and knights.
        for (row, cells) in board.lines().enumerate() {
            for (word, cells) in cells.chunks(64).enumerate() {
                let mut is_wall = [0; 64];
                for (flag, &cell) in is_wall.iter_mut().zip(cells) {
                    *flag = u8::from(cell == Cell::Wall);
                }
                // The multiplication collects the lowest bit of each of eight bytes in the top
                // byte.
                let gather = |eight| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080);
                let eights = is_wall.as_chunks().0.iter();
                claimed[word * board.rows() + row] =
                    eights.rev().fold(0, |bits, &eight| bits << 8 | gather(eight) >> 56);
            }
        }
        Self { board, claimed }
    }

    /// Claims `area`, and returns whether it was free. After `false`, call only [`Self::fault`].
    pub(crate) fn claim(&mut self, area: Rect) -> bool {
        if !self.board.bounds().encloses(area) {
            return false;
        }
        let (top, height) = (area.corner.row as usize, area.height as usize);
        let (first, last) = (area.corner.col as usize, area.last().col as usize);
        let mut overlap = 0;
        for word in first / 64..=last / 64 {
            let from = first.saturating_sub(64 * word);
            let to = (last - 64 * word).min(63);
            let mask = (u64::MAX << from) & (u64::MAX >> (63 - to));
            for claimed in &mut self.claimed[word * self.board.rows() + top..][..height] {
                overlap |= *claimed & mask;
                *claimed |= mask;
            }
        }
        overlap == 0
    }

    /// Why `area` could not be claimed for the knight that follows the `earlier` ones.
    pub(crate) fn fault(&self, area: Rect, earlier: &[Knight]) -> Message {
        let number = earlier.len() + 1;
        if !self.board.bounds().encloses(area) {
            let (last, side) = (area.last(), self.board.rows());
            return message!("knight-sticks-out", number, last, side);
        }
        let other = (1..).zip(earlier).find(|(_, knight)| knight.area.overlaps(area));
        let is_taken = |&pos: &_| match other {
            Some((_, knight)) => knight.area.contains(pos),
            None => self.board[pos] == Cell::Wall,
        };
        let pos = area.cells().find(is_taken).unwrap_or(area.corner);
        match other {
            Some((other, _)) => message!("knights-overlap", number, rival = other, pos),
            None => message!("knight-on-wall", number, pos),
        }
    }
}
