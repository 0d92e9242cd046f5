//! Finds where a drawn grid starts when it has no sizes above it, and a word can be a row.

use super::chars::{is_gap, is_opener, is_quote};
use super::lines::{self, Margin};
use super::{Alphabet, ParseError, Reader, Span, spelling, titles};
use crate::message;

impl Reader<'_> {
    /// Skips the lines that can only be titles, and refuses one that could be a title or a row.
    pub(super) fn skip_titles_above_rows<A: Alphabet>(&mut self) -> Result<(), ParseError> {
        while let Some(line) = self.peek_line() {
            let is_title = self.is_named::<A>(&line);
            if self.reads_both_ways::<A>(&line, is_title) {
                return Err(self.ambiguous(line, message!("title-or-row")));
            } else if !is_title {
                break;
            }
            self.at = lines::end(self.text, line.end);
        }
        Ok(())
    }

    /// Whether `line` has a word that titles use.
    fn is_named<A: Alphabet>(&self, line: &Span) -> bool {
        let words = &self.text[line.clone()];
        // A title may go on past `//`, as an address does, but a row's comment makes it no title.
        let goes_on =
            || titles::names_input(&self.text[line.start..lines::end(self.text, line.end)]);
        let is_as_wide = || self.below(line).is_some_and(|it| self.width(&it) == self.width(line));
        titles::names_input(words)
            || spelling::names_grid(words) && !self.holds(line, A::is_needed)
            || !self.is_row::<A>(line) && goes_on() && !is_as_wide()
    }

    /// Whether `line` looks like a title, and yet could be the first row.
    fn reads_both_ways<A: Alphabet>(&self, line: &Span, is_named: bool) -> bool {
        let Some(below) = self.below(line) else { return false };
        let words = &self.text[line.clone()];
        let data = line.start + words.rfind(':').map_or(0, |at| at + 1)..line.end;
        let fits = || self.width(&data) == self.width(&below) && self.is_row::<A>(&data);
        let is_wrapped = self.is_wrapped(line) && !self.is_wrapped(&below);
        if is_named {
            return !is_wrapped && fits();
        }
        if !self.is_row::<A>(line) && self.width(line) != self.width(&below) {
            // It may be a row with a stray character, so it is not skipped.
            return titles::is_prose(words);
        }
        let is_spaced = words.contains(is_gap) && !self.text[below.clone()].contains(is_gap);
        (is_wrapped || is_spaced) && fits()
            || spelling::spells_name(words)
                && self.holds(line, A::is_stray)
                && !self.holds(line, A::is_needed)
    }

    /// Whether a cell of `line` passes `test`, given the text below it.
    fn holds(&self, line: &Span, test: fn(u8, &str) -> bool) -> bool {
        self.text[line.clone()].bytes().any(|cell| test(cell, &self.text[line.end..]))
    }

    pub(super) fn below(&self, line: &Span) -> Option<Span> {
        self.records_from(line.end).next()
    }

    /// Whether `record` is in quotes or in a list.
    fn is_wrapped(&self, record: &Span) -> bool {
        let margin = Margin::before(self.text, record.start);
        !margin.opens_line || margin.text.contains(|ch| is_quote(ch) || is_opener(ch))
    }
}
