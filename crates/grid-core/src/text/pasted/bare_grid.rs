//! Measures a drawn grid that has no sizes above it.
//!
//! Without sizes, nothing confirms that the grid was read as intended. So any text that might add
//! or drop a row or a column is an error, and a note tells the user what was read.

use std::cmp::Reverse;

use super::{answers, empty_cells, line_numbers};
use crate::text::chars::{is_closer, quoted};
use crate::text::tokens::words;
use crate::text::{Alphabet, Field, ParseError, Reader, Span, lines, numbers};
use crate::{Message, message};

impl Reader<'_> {
    /// Counts the rows and columns of a grid that runs to the end of the text, or to a pasted
    /// answer. It also sets the note that tells the user these sizes.
    pub(crate) fn measure_bare_grid<A: Alphabet>(
        &mut self,
        sizes: &[Field; 2],
    ) -> Result<(usize, usize), ParseError> {
        let first = self
            .peek_line()
            .ok_or_else(|| self.early_end_error(&|| message!("first-row"), message!("a-grid")))?;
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
            // Far into a long file, stop counting at a bad row. The caller will report that row.
            let is_far_and_bad = row.end - first.start > lines::REACH
                && (!self.is_row::<A>(&row) || self.width(&row) != cols);
            (rows, above) = (rows + 1, Some(row));
            if is_far_and_bad {
                break;
            }
        }
        self.note = above.map(|last| self.describe(rows, cols, [&first, &last]));
        // In a grid of one row, a line number `1` would be read as a cell. With more rows there is
        // no such risk, because the `2` of the next line is not a cell.
        match line_numbers::leading(&self.text[first.clone()]) {
            Some((1, length)) if rows == 1 && self.is_one_word(first.start + length..first.end) => {
                Err(self
                    .ambiguity_error(first.start..first.start + length, message!("number-or-cell")))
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
        if !answers::has_any_label(words) {
            let is_last = || self.below(line).is_none();
            let cannot_be_row = || self.width(line) != cols || words.starts_with('-');
            return Ok(numbers::is_integer(words) && is_last() && cannot_be_row());
        }
        if self.is_row::<A>(line) && self.width(line) == cols {
            return Err(self.ambiguity_error(line.clone(), message!("output-or-row")));
        }
        Ok(true)
    }

    /// Finds an empty spreadsheet cell in `row`, in the row `above`, or between them. Columns that
    /// are empty at the side of every row are only indentation, and do not count.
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

/// Whether `between`, the text between two rows, has a closing bracket outside its comments.
fn ends_list(between: &str) -> bool {
    lines::all(between)
        .any(|line| between[line].chars().take_while(|&ch| ch != '/' && ch != '#').any(is_closer))
}
