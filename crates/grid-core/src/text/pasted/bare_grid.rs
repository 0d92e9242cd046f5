//! Measures a drawn grid that has no sizes above it.
//!
//! No count can then confirm a reading, so whatever might add or drop a row or a column is refused,
//! and the user is told what was read.

use std::cmp::Reverse;

use super::{answers, empty_cells, line_numbers};
use crate::text::chars::{is_closer, quoted};
use crate::text::tokens::words;
use crate::text::{Alphabet, Field, ParseError, Reader, Span, lines, numbers};
use crate::{Message, message};

impl Reader<'_> {
    /// The sizes of a grid that goes on to the end of the text, or to a pasted answer. It leaves a
    /// note of them.
    pub(crate) fn measure<A: Alphabet>(
        &mut self,
        sizes: &[Field; 2],
    ) -> Result<(usize, usize), ParseError> {
        let first = self
            .peek_line()
            .ok_or_else(|| self.cut_short(&|| message!("first-row"), message!("a-grid")))?;
        let text = self.text;
        let too_large = |at, Field { name, max, .. }| {
            ParseError::new(text, at, message!("grid-too-large", name, max))
        };
        if let Some((cell, _)) = self.cells_in(&first).nth(sizes[1].max as usize) {
            return Err(too_large(cell, sizes[1]));
        }
        let (mut rows, cols) = (0, self.width(&first));
        let (mut above, mut are_lists) = (None::<Span>, None);
        for row in self.records_from(self.at) {
            if self.is_answer::<A>(&row, cols)? && rows > 0 {
                break;
            }
            if rows == sizes[0].max as usize {
                return Err(too_large(row, sizes[0]));
            }
            if let Some(at) = self.empty_cell::<A>(above.as_ref(), &row) {
                return Err(self.empty_cell_error(at));
            }
            if let Some(above) = above {
                let ends_list = ends_list(&self.text[above.end..row.start]);
                if *are_lists.get_or_insert(ends_list) != ends_list {
                    let error = self.error(above, message!("list-or-line"));
                    return Err(error.with_help(message!("list-or-line-help")));
                }
            }
            // Reading the rows will refuse a bad one, so a long file is not counted past it.
            let is_hopeless = row.end - first.start > lines::REACH
                && (!self.is_row::<A>(&row) || self.width(&row) != cols);
            (rows, above) = (rows + 1, Some(row));
            if is_hopeless {
                break;
            }
        }
        self.note = above.map(|last| self.describe(rows, cols, [&first, &last]));
        // Below the first row, a line number is no cell, and so cannot pass unseen.
        match line_numbers::leading(&self.text[first.clone()]) {
            Some((1, length)) if rows == 1 && self.is_one_word(first.start + length..first.end) => {
                Err(self.ambiguous(first.start..first.start + length, message!("number-or-cell")))
            }
            _ => Ok((rows, cols)),
        }
    }

    /// Says that `rows` rows of `cols` cells were read, and where the first and the last are.
    fn describe(&self, rows: usize, cols: usize, ends: [&Span; 2]) -> Message {
        let [first, last] = ends.map(|row| lines::number(self.text, row.start));
        let [top, bottom] = ends.map(|row| quoted(&self.text[row.clone()]));
        message!("read-without-sizes", rows, cols, first, last, top, bottom)
    }

    /// Whether `line` is a pasted answer or its title. It is an error if it could be a row too.
    fn is_answer<A: Alphabet>(&self, line: &Span, cols: usize) -> Result<bool, ParseError> {
        let words = &self.text[line.clone()];
        if !answers::is_labelled(words) {
            let is_last = || self.below(line).is_none();
            let is_misfit = || self.width(line) != cols || words.starts_with('-');
            return Ok(numbers::is_integer(words) && is_last() && is_misfit());
        }
        if self.is_row::<A>(line) && self.width(line) == cols {
            return Err(self.ambiguous(line.clone(), message!("output-or-row")));
        }
        Ok(true)
    }

    /// An empty cell in or just above `row`. Empty columns beside all the rows are a margin.
    fn empty_cell<A: Alphabet>(&self, above: Option<&Span>, row: &Span) -> Option<Span> {
        let is_plain = |byte| A::is_cell(byte) || byte == b' ';
        if row.len() > 1 && self.text[row.clone()].bytes().all(is_plain) {
            return None;
        }
        let (text, inside) = (self.text, empty_cells::inside(self.text, row));
        let Some(above) = above else { return inside };
        let [upper, lower] =
            [above, row].map(|it| (self.width(it), Reverse(empty_cells::before(text, it))));
        let emptier = if upper < lower { above } else { row };
        inside
            .or_else(|| (upper != lower).then(|| empty_cells::anywhere(text, emptier))?)
            .or_else(|| empty_cells::whole_row(text, above, above.end..row.start))
    }

    /// Whether `span` is several cells with no gap between them.
    fn is_one_word(&self, span: Span) -> bool {
        self.width(&span) > 1 && words(&self.text[span]).count() == 1
    }
}

/// Whether a list ends in `between`, the stretch between two rows, outside its comments.
fn ends_list(between: &str) -> bool {
    lines::all(between)
        .any(|line| between[line].chars().take_while(|&ch| ch != '/' && ch != '#').any(is_closer))
}
