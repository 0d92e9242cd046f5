//! The characters that are cells of a drawn grid, and how to find the cells in a line.

use super::chars::narrow;
use super::{Reader, Span, clean};

/// The characters that a drawn grid may hold.
pub trait Alphabet {
    /// The cells in words, for messages.
    const DESCRIPTION: &'static str;

    /// Whether `byte` is a cell. Only ASCII characters other than gaps, quotes, brackets and `/`
    /// may be.
    fn is_cell(byte: u8) -> bool;

    /// Whether the grid needs `cell`, as `rest`, the text of its other rows, has none. A line with
    /// such a cell is a row, whatever it spells.
    fn is_needed(_cell: u8, _rest: &str) -> bool {
        false
    }

    /// Whether `cell` would be out of place beside `rest`, the text of the other rows. A first line
    /// that has such a cell and spells a name may be a title.
    fn is_stray(_cell: u8, _rest: &str) -> bool {
        false
    }
}

impl Reader<'_> {
    pub(super) fn is_row<A: Alphabet>(&self, line: &Span) -> bool {
        clean::all(self.text[line.clone()].as_bytes(), A::is_cell)
            || self.cells_in(line).all(|(_, ch)| is_cell::<A>(ch))
    }

    pub(super) fn width(&self, line: &Span) -> usize {
        let is_bare = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'.' || byte == b'#';
        let is_bare = clean::all(self.text[line.clone()].as_bytes(), is_bare);
        if is_bare { line.len() } else { self.cells_in(line).count() }
    }

    pub(super) fn cells_in(&self, line: &Span) -> impl Iterator<Item = (Span, char)> {
        self.tokens(line.clone()).flat_map(|word| {
            self.text[word.clone()]
                .char_indices()
                .map(move |(at, ch)| (word.start + at..word.start + at + ch.len_utf8(), narrow(ch)))
        })
    }
}

pub(super) fn is_cell<A: Alphabet>(ch: char) -> bool {
    ch.is_ascii() && A::is_cell(ch as u8)
}
