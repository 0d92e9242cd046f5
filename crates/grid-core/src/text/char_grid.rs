//! Reads a grid that is drawn with characters, with or without its size above it.

use super::alphabet::{Alphabet, is_cell};
use super::chars::{is_digit, quoted};
use super::fast_path::Gap;
use super::pasted::empty_cells;
use super::pasted::records::Syntax;
use super::{Field, ParseError, PartName, Reader, fast_path, lines};
use crate::{Grid, Message, Pos, message};

impl Reader<'_> {
    /// Reads a line with the two sizes and then the rows, or only rows, up to the end of the text.
    ///
    /// # Errors
    ///
    /// If a size is out of range, a row is missing, short or long, a character is not in the
    /// alphabet, or a grid with no sizes could be read in two ways.
    pub fn char_grid<A: Alphabet>(&mut self, sizes: &[Field; 2]) -> Result<Grid<u8>, ParseError> {
        self.syntax = Syntax::Sizes;
        let given = self.has_sizes::<A>(sizes).then(|| self.header(sizes)).transpose()?;
        self.syntax = Syntax::Cells;
        let (rows, cols) = if let Some([rows, cols]) = given {
            (rows as usize, cols as usize)
        } else {
            self.skip_titles_above_rows::<A>()?;
            self.measure_bare_grid::<A>(sizes)?
        };
        let start = self.at;
        let mut cells = Vec::with_capacity((rows * cols).min(self.rest().len()));
        for row in 1..=rows {
            if let Some((line, rest)) = fast_path::char_row(self.rest(), cols, A::is_cell) {
                cells.extend_from_slice(line);
                self.advance_to(rest);
            } else {
                self.slow_row::<A>(&|| message!("row", row, rows), cols, &mut cells)?;
            }
        }
        self.last = start..self.at;
        Ok(Grid::from_cells(cols, cells))
    }

    /// An error that points at the cell `pos` of the [`char_grid`](Self::char_grid) read last.
    pub fn reject_cell(&self, pos: Pos, message: impl Into<Message>) -> ParseError {
        let line = self.records_from(self.last.start).nth(pos.row as usize).unwrap_or_default();
        let cell = self.cells_in(&line).nth(pos.col as usize);
        self.error(cell.map_or(line, |(span, _)| span), message)
    }

    /// Whether the first line after any title is meant to give the sizes, even if it has a typo.
    fn has_sizes<A: Alphabet>(&self, sizes: &[Field; 2]) -> bool {
        if fast_path::record(self.rest(), sizes, Gap::LineEnd).is_some() {
            return true;
        }
        let mut ahead = self.clone();
        ahead.skip_titles(sizes.len());
        let Some(line) = ahead.peek_line() else { return self.peek_line().is_none() };
        let words: Vec<_> = self.tokens(line.clone()).take(3).map(|at| &self.text[at]).collect();
        if self.is_row::<A>(&line) {
            // The line could also be a row of cells. Two positive numbers such as `10 11` count as
            // sizes, but `0 1` does not.
            let is_size = |word: &&str| super::numbers::value(word).is_ok_and(|size| size > 0);
            words.len() == 2 && words.iter().all(is_size)
        } else {
            let is_numeric = |word: &&str| word.chars().any(is_digit) && !word.contains("..");
            let is_alone = words.len() == 1 && words[0].chars().all(is_digit);
            is_alone || words.len() > 1 && words.iter().take(2).all(is_numeric)
        }
    }

    fn slow_row<A: Alphabet>(
        &mut self,
        what: PartName,
        cols: usize,
        cells: &mut Vec<u8>,
    ) -> Result<(), ParseError> {
        let expected = || message!("cells", count = cols);
        let line = self.peek_line().ok_or_else(|| self.early_end_error(what, expected()))?;
        if let Some((at, _)) = self.cells_in(&line).find(|&(_, ch)| !is_cell::<A>(ch)) {
            let word = quoted(&self.text[at.clone()]);
            let message = message!("not-a-cell", part = what(), word, alphabet = A::DESCRIPTION);
            return Err(self.error(at, message));
        }
        if line.len() >= lines::REACH {
            return Err(
                self.error(line, message!("line-too-long", part = what(), expected = expected()))
            );
        }
        let found = self.width(&line);
        if found != cols {
            if let Some(at) = empty_cells::anywhere(self.text, &line).filter(|_| found < cols) {
                return Err(self.empty_cell_error(at));
            }
            let surplus = self.cells_in(&line).nth(cols).map_or(line.end, |(at, _)| at.start);
            let message =
                message!("wrong-cell-count", part = what(), count = found, expected = expected());
            let error = self.error(surplus..line.end, message);
            let is_comment =
                self.text[..surplus].ends_with(' ') && self.text[surplus..].starts_with("# ");
            return Err(if is_comment { error.with_help(message!("hash-help")) } else { error });
        }
        cells.extend(self.cells_in(&line).map(|(_, ch)| ch as u8));
        self.at = line.end;
        self.skip_white_space();
        Ok(())
    }
}
