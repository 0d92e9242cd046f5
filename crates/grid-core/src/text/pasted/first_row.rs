//! Finds the first row of a grid that has no sizes above it.
//!
//! Letters can be cells, so a line such as `Maze1` could be either a title or a row.

use super::{spelling, titles};
use crate::text::alphabet::is_cell;
use crate::text::chars::{half_width, is_gap, is_margin, is_opener, is_quote};
use crate::text::lines::{self, Margin};
use crate::text::{Alphabet, ParseError, Reader, Span};
use crate::{Message, message};

impl Reader<'_> {
    /// Skips the lines that can only be titles, and refuses one that could be a title or a row.
    pub(crate) fn skip_titles_above_rows<A: Alphabet>(&mut self) -> Result<(), ParseError> {
        let (first, mut titles) = (self.at, Vec::new());
        while let Some(line) = self.peek_line() {
            let is_title = self.is_title::<A>(&line);
            if self.could_be_title_or_row::<A>(&line, is_title) || self.at - first >= lines::REACH {
                return Err(self.ambiguity_error(line, message!("title-or-row")));
            } else if !is_title {
                let cols = self.width(&line);
                let hidden = titles.into_iter().find_map(|it| self.row_within::<A>(it, cols));
                return hidden
                    .map_or(Ok(()), |it| Err(self.ambiguity_error(it, message!("row-in-title"))));
            }
            self.at = self.end_of_line(&line);
            titles.push(line.start..self.at);
        }
        Ok(())
    }

    /// Finds `cols` cells inside `title` that could be the grid's first row. A usual title word
    /// such as `Input` does not count.
    fn row_within<A: Alphabet>(&self, title: Span, cols: usize) -> Option<Span> {
        let chars = self.text[title.clone()].char_indices();
        let chars: Vec<_> = chars.map(|(at, ch)| (title.start + at, half_width(ch))).collect();
        let is_cell = |&(_, ch): &(usize, char)| is_cell::<A>(ch);
        let is_cell_or_margin = |it: &(usize, char)| is_cell(it) || is_margin(it.1);
        let span = |first: usize, last: usize| first..self.text.ceil_char_boundary(last + 1);
        for stretch in chars.rsplit(|it| !is_cell_or_margin(it)) {
            let runs: Vec<_> =
                stretch.split(|it| !is_cell(it)).filter(|it| !it.is_empty()).collect();
            for run in runs.iter().rev() {
                let word: String = run.iter().map(|&(_, ch)| ch).collect();
                // A longer run may be a row that is joined to its label, as in `Input#.#.1`.
                let is_drawn = word.matches(|ch: char| !ch.is_alphabetic()).count() > 1;
                if word.len() == cols && !spelling::is_title_word(&word)
                    || word.len() > cols && is_drawn
                {
                    return Some(span(run[run.len() - cols].0, run[run.len() - 1].0));
                }
            }
            // The cells of a row may also stand apart, as in `Input: # . # . 1`.
            if let Some(cells) = runs.split(|run| run.len() > 1).find(|cells| cells.len() >= cols) {
                return Some(span(cells[0][0].0, cells[cells.len() - 1][0].0));
            }
        }
        None
    }

    fn end_of_line(&self, record: &Span) -> usize {
        lines::end(lines::within_reach(self.text, record.end), record.end)
    }

    /// Whether `line` has a word that titles use.
    fn is_title<A: Alphabet>(&self, line: &Span) -> bool {
        let words = &self.text[line.clone()];
        // A title word may come after `//`, as in a URL. It counts only if the line cannot be a
        // row, because after a row `//` starts a comment.
        let goes_on = || titles::mentions_input(&self.text[line.start..self.end_of_line(line)]);
        let is_as_wide = || self.below(line).is_some_and(|it| self.width(&it) == self.width(line));
        titles::mentions_input(words)
            || spelling::mentions_grid(words) && !self.any_cell(line, A::is_needed)
            || !self.is_row::<A>(line) && goes_on() && !is_as_wide()
    }

    /// Whether `line` looks like a title, and yet could be the first row.
    fn could_be_title_or_row<A: Alphabet>(&self, line: &Span, is_title: bool) -> bool {
        let Some(below) = self.below(line) else { return false };
        let words = &self.text[line.clone()];
        let data = line.start + words.rfind(':').map_or(0, |at| at + 1)..line.end;
        let fits = || self.width(&data) == self.width(&below) && self.is_row::<A>(&data);
        let is_wrapped = self.is_wrapped(line) && !self.is_wrapped(&below);
        if is_title {
            return !is_wrapped && fits();
        }
        if !self.is_row::<A>(line) && self.width(line) != self.width(&below) {
            // Prose could be an unknown title or a row with a typo, so it must not be skipped.
            return titles::is_prose(words);
        }
        let is_spaced = words.contains(is_gap) && !self.text[below.clone()].contains(is_gap);
        (is_wrapped || is_spaced) && fits()
            || spelling::looks_like_name(words)
                && self.has_stray_cell::<A>(line)
                && !self.any_cell(line, A::is_needed)
    }

    /// Whether `test` is true of any cell of `line`. Its second argument is the text below the
    /// line.
    fn any_cell(&self, line: &Span, test: fn(u8, &str) -> bool) -> bool {
        self.text[line.clone()].bytes().any(|cell| test(cell, &self.text[line.end..]))
    }

    /// Whether [`Alphabet::is_stray`] is true of any cell of `line`. That test may search the text
    /// below many times, so it is given only that text's distinct characters.
    fn has_stray_cell<A: Alphabet>(&self, line: &Span) -> bool {
        let mut is_below = [false; 256];
        self.text[line.end..].bytes().for_each(|byte| is_below[usize::from(byte)] = true);
        let below =
            (0..128).filter(|&byte| is_below[usize::from(byte)]).map(|it: u8| char::from(it));
        let below: String = below.collect();
        self.text[line.clone()].bytes().any(|cell| A::is_stray(cell, &below))
    }

    pub(super) fn below(&self, line: &Span) -> Option<Span> {
        self.records_from(line.end).next()
    }

    pub(super) fn ambiguity_error(&self, line: Span, readings: Message) -> ParseError {
        self.error(line, readings).with_help(message!("add-sizes-help"))
    }

    /// Whether `record` is in quotes or in a list.
    fn is_wrapped(&self, record: &Span) -> bool {
        let margin = Margin::before(self.text, record.start);
        !margin.opens_line || margin.text.contains(|ch| is_quote(ch) || is_opener(ch))
    }
}
