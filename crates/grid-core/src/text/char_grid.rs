//! Reads a grid that is drawn with characters, with or without its size above it.

use super::chars::{is_digit, is_gap, narrow, quoted};
use super::{Field, ParseError, Part, Reader, Span, clean, lines};
use crate::{Grid, Message, Pos, message};

/// The characters that a drawn grid may hold.
pub trait Alphabet {
    /// The cells in words, for messages.
    const DESCRIPTION: &'static str;

    /// Whether `byte` is a cell. Only ASCII characters other than gaps may be.
    fn is_cell(byte: u8) -> bool;
}

impl Reader<'_> {
    /// Reads a line with the two sizes and then the rows, or only rows, up to the end of the text.
    ///
    /// # Errors
    ///
    /// If a size is out of range, a row is missing, short or long, a character is not in the
    /// alphabet, or the first row could as well be a title.
    pub fn char_grid<A: Alphabet>(&mut self, sizes: &[Field; 2]) -> Result<Grid<u8>, ParseError> {
        let (rows, cols) = if self.has_sizes::<A>(sizes) {
            let [rows, cols] = self.header(sizes)?;
            (rows as usize, cols as usize)
        } else {
            self.skip_titles_above_rows::<A>()?;
            self.measure(sizes)?
        };
        let start = self.at;
        let mut cells = Vec::with_capacity((rows * cols).min(self.rest().len()));
        for row in 1..=rows {
            if let Some((clean, length)) = clean::char_row(self.rest(), cols, A::is_cell) {
                cells.extend_from_slice(clean);
                self.at += length;
            } else {
                self.messy_row::<A>(&|| message!("row", row, rows), cols, &mut cells)?;
            }
        }
        self.last = start..self.at;
        Ok(Grid::from_cells(cols, cells))
    }

    /// An error that points at the cell `pos` of the [`char_grid`](Self::char_grid) read last.
    pub fn reject_cell(&self, pos: Pos, message: impl Into<Message>) -> ParseError {
        let line = self.lines_from(self.last.start).nth(pos.row as usize).unwrap_or_default();
        let cell = self.cells_in(line.clone()).nth(pos.col as usize);
        self.error(cell.map_or(line, |(span, _)| span), message)
    }

    /// Whether the first line after any title is meant as the sizes, rightly written or not.
    fn has_sizes<A: Alphabet>(&self, sizes: &[Field; 2]) -> bool {
        if clean::record(self.rest(), sizes).is_some() {
            return true;
        }
        let mut ahead = self.clone();
        ahead.skip_titles(sizes.len());
        let Some(line) = ahead.peek_line() else { return self.peek_line().is_none() };
        let words: Vec<_> = self.tokens(line.clone()).take(3).map(|at| &self.text[at]).collect();
        if self.is_row::<A>(line) {
            // `10 11` is also a row of cells, but `0 1` can be no size.
            let is_size = |word: &&str| super::numbers::value(word).is_ok_and(|size| size > 0);
            words.len() == 2 && words.iter().all(is_size)
        } else {
            let is_numeric = |word: &&str| word.chars().any(is_digit) && !word.contains("..");
            let is_alone = words.len() == 1 && words[0].chars().all(is_digit);
            is_alone || words.len() > 1 && words.iter().take(2).all(is_numeric)
        }
    }

    /// With no sizes to go by, a word can be a row, so only a line that names an input is a title,
    /// and one that could be either is refused.
    fn skip_titles_above_rows<A: Alphabet>(&mut self) -> Result<(), ParseError> {
        let width = |line: &Span| self.cells_in(line.clone()).count();
        let is_spaced = |line: &Span| self.text[line.clone()].contains(is_gap);
        let mut start = self.at;
        while let Some(line) = lines::next_line(self.text, start) {
            let (words, below) = (&self.text[line.clone()], lines::next_line(self.text, line.end));
            let is_title = lines::names_input(words);
            let stands_out = is_spaced(&line) && below.as_ref().is_some_and(|it| !is_spaced(it));
            let after_label = line.start + words.rfind(':').map_or(0, |at| at + 1)..line.end;
            let fits = below.is_some_and(|below| width(&below) == width(&after_label));
            if (is_title || stands_out) && fits && self.is_row::<A>(after_label) {
                return Err(self.ambiguous(line, message!("title-or-row")));
            } else if !is_title {
                break;
            }
            start = line.end;
        }
        self.at = start;
        match self.lines_from(start).find(|line| lines::names_output(&self.text[line.clone()])) {
            Some(line) => Err(self.ambiguous(line, message!("output-or-row"))),
            None => Ok(()),
        }
    }

    fn ambiguous(&self, line: Span, readings: Message) -> ParseError {
        self.error(line, readings).with_help(message!("add-sizes-help"))
    }

    /// The sizes of a grid that fills the rest of the text.
    fn measure(&self, sizes: &[Field; 2]) -> Result<(usize, usize), ParseError> {
        let first = self
            .peek_line()
            .ok_or_else(|| self.cut_short(&|| message!("first-row"), message!("a-grid")))?;
        let [rows, cols] = sizes.map(|size| size.max as usize);
        let excess = (self.cells_in(first.clone()).nth(cols).map(|(cell, _)| (cell, sizes[1])))
            .or_else(|| self.lines_from(self.at).nth(rows).map(|line| (line, sizes[0])));
        match excess {
            Some((at, Field { name, max, .. })) => {
                Err(self.error(at, message!("grid-too-large", name, max)))
            }
            None => Ok((self.lines_from(self.at).count(), self.cells_in(first).count())),
        }
    }

    fn messy_row<A: Alphabet>(
        &mut self,
        what: Part,
        cols: usize,
        cells: &mut Vec<u8>,
    ) -> Result<(), ParseError> {
        let expected = || message!("cells", count = cols);
        let line = self.peek_line().ok_or_else(|| self.cut_short(what, expected()))?;
        if let Some((at, _)) = self.cells_in(line.clone()).find(|&(_, ch)| !is_cell::<A>(ch)) {
            let word = quoted(&self.text[at.clone()]);
            let message = message!("not-a-cell", part = what(), word, alphabet = A::DESCRIPTION);
            return Err(self.error(at, message));
        }
        let found = self.cells_in(line.clone()).count();
        if found != cols {
            let surplus =
                self.cells_in(line.clone()).nth(cols).map_or(line.end, |(at, _)| at.start);
            let message =
                message!("wrong-cell-count", part = what(), count = found, expected = expected());
            return Err(self.error(surplus..line.end, message));
        }
        cells.extend(self.cells_in(line.clone()).map(|(_, ch)| ch as u8));
        self.at = line.end;
        self.leave_line();
        Ok(())
    }

    fn is_row<A: Alphabet>(&self, line: Span) -> bool {
        self.cells_in(line).all(|(_, ch)| is_cell::<A>(ch))
    }

    fn lines_from(&self, at: usize) -> impl Iterator<Item = Span> {
        let first = lines::next_line(self.text, at);
        std::iter::successors(first, |line| lines::next_line(self.text, line.end))
    }

    fn cells_in(&self, line: Span) -> impl Iterator<Item = (Span, char)> {
        let chars = self.text[line.clone()].char_indices().filter(|&(_, ch)| !is_gap(ch));
        chars.map(move |(at, ch)| (line.start + at..line.start + at + ch.len_utf8(), narrow(ch)))
    }
}

fn is_cell<A: Alphabet>(ch: char) -> bool {
    ch.is_ascii() && A::is_cell(ch as u8)
}
