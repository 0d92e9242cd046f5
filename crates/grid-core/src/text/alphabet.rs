//! The characters that are cells of a drawn grid, and how to find the cells in a line.

use super::chars::half_width;
use super::{Reader, Span, fast_path};

/// The characters that a drawn grid may hold.
pub trait Alphabet {
    /// Describes the allowed characters, for error messages.
    const DESCRIPTION: &'static str;

    /// Whether `byte` is a cell. It must be false for white space, commas, semicolons, quotes,
    /// brackets, `/` and all that is not ASCII.
    fn is_cell(byte: u8) -> bool;

    /// Whether the grid must have `cell`, and `rest`, the text of its other rows, lacks it. An
    /// example is a maze's only start. A line with such a cell is a row even if it looks like a
    /// title.
    fn is_needed(_cell: u8, _rest: &str) -> bool {
        false
    }

    /// Whether `cell` is unlikely in a grid whose other rows are `rest`, such as a key with no
    /// door. A first line that has such a cell and looks like a name may be a title rather than a
    /// row.
    fn is_stray(_cell: u8, _rest: &str) -> bool {
        false
    }
}

impl Reader<'_> {
    pub(super) fn is_row<A: Alphabet>(&self, line: &Span) -> bool {
        fast_path::all(self.text[line.clone()].as_bytes(), A::is_cell)
            || self.cells_in(line).all(|(_, ch)| is_cell::<A>(ch))
    }

    /// The number of cells in `line`, not counting the gaps between them.
    pub(super) fn width(&self, line: &Span) -> usize {
        let is_bare = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'.' || byte == b'#';
        let is_bare = fast_path::all(self.text[line.clone()].as_bytes(), is_bare);
        if is_bare { line.len() } else { self.cells_in(line).count() }
    }

    pub(super) fn cells_in(&self, line: &Span) -> impl Iterator<Item = (Span, char)> {
        self.tokens(line.clone()).flat_map(|word| {
            self.text[word.clone()].char_indices().map(move |(at, ch)| {
                (word.start + at..word.start + at + ch.len_utf8(), half_width(ch))
            })
        })
    }
}

pub(super) fn is_cell<A: Alphabet>(ch: char) -> bool {
    ch.is_ascii() && A::is_cell(ch as u8)
}
