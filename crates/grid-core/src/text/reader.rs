//! Reads lines of numbers: headers, records and grids of digits.

use std::fmt;

use super::chars::is_gap;
use super::numbers::{self, Field};
use super::records::Syntax;
use super::tokens::Tokens;
use super::{ParseError, Part, Span, clean, empty_cells, lines, titles};
use crate::{Arg, Grid, Message, message};

/// A header line with this many numbers is no typo: the whole instance is on it.
const ONE_LINE_MIN: usize = 9;

/// A cursor over decoded input. Each read skips blank lines, comments and code fences.
#[derive(Clone, Debug)]
pub struct Reader<'a> {
    pub(super) text: &'a str,
    pub(super) at: usize,
    /// The end of the line that holds all the numbers, while the cursor is on such a line.
    one_line_end: usize,
    /// What was read last, for errors that the caller finds in it.
    pub(super) last: Span,
    pub(super) syntax: Syntax,
}

impl<'a> Reader<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, at: 0, one_line_end: 0, last: 0..0, syntax: Syntax::Numbers }
    }

    /// Reads the line that opens an instance, after any title. If that line has nine numbers or
    /// more, the records that follow are read from it too.
    ///
    /// # Errors
    ///
    /// If the line is missing or does not hold exactly `fields`.
    pub fn header<const N: usize>(&mut self, fields: &[Field; N]) -> Result<[u32; N], ParseError> {
        if let Some(values) = self.clean_record(fields) {
            return Ok(values);
        }
        if self.at >= self.one_line_end {
            self.skip_titles(N);
            let line = self.peek_line().unwrap_or_default();
            if self.tokens(line.clone()).nth(ONE_LINE_MIN - 1).is_some() {
                (self.at, self.one_line_end) = (line.start, line.end);
            }
        }
        self.messy_record(&|| message!("header"), fields)
    }

    /// Reads one line of numbers. Messages call it `what`, such as "knight 3".
    ///
    /// # Errors
    ///
    /// If the line is missing or does not hold exactly `fields`.
    #[inline]
    pub fn record<const N: usize>(
        &mut self,
        what: impl fmt::Display,
        fields: &[Field; N],
    ) -> Result<[u32; N], ParseError> {
        self.numbers(|| what.to_string().into(), fields)
    }

    /// As [`record`](Self::record), for a line whose name has an entry in a catalogue.
    ///
    /// # Errors
    ///
    /// If the line is missing or does not hold exactly `fields`.
    #[inline]
    pub fn numbers<const N: usize>(
        &mut self,
        what: impl Fn() -> Message,
        fields: &[Field; N],
    ) -> Result<[u32; N], ParseError> {
        self.clean_record(fields).map_or_else(|| self.messy_record(&what, fields), Ok)
    }

    /// Reads `side` rows of `side` digits in `0..=max`, and turns each into a cell.
    ///
    /// # Errors
    ///
    /// If a row is missing, short or long, or holds anything else. Messages call a digit `name`.
    ///
    /// # Panics
    ///
    /// If `side` is 0 or `max` is above 9.
    pub fn digit_grid<T>(
        &mut self,
        side: usize,
        name: &'static str,
        max: u8,
        cell: impl Fn(u8) -> T,
    ) -> Result<Grid<T>, ParseError> {
        assert!(side > 0 && max <= 9, "a grid of digits needs cells that are digits");
        let mut cells = Vec::with_capacity(self.capacity_for(side * side, 1));
        let mut fields = Vec::new();
        for row in 1..=side {
            if let Some(length) = clean::digit_row(self.rest(), side, max, &cell, &mut cells) {
                self.at += length;
            } else {
                fields.resize(side, Field::new(name, 0, max.into()));
                let what = || message!("row", row, rows = side);
                self.messy_line(&what, &fields, &mut |digit| cells.push(cell(digit as u8)))?;
            }
        }
        Ok(Grid::from_cells(side, cells))
    }

    /// How many of `promised` records of `numbers` numbers the rest of the text could hold.
    ///
    /// Reserving this much lets a header promise anything without costing memory.
    pub fn capacity_for(&self, promised: usize, numbers: usize) -> usize {
        promised.min(self.rest().len().div_ceil(2 * numbers.max(1)))
    }

    /// An error that points at the record read last.
    pub fn reject(&self, message: impl Into<Message>) -> ParseError {
        let record = self.text[self.last.clone()].trim_end();
        self.error(self.last.start..self.last.start + record.len(), message)
    }

    #[inline]
    fn clean_record<const N: usize>(&mut self, fields: &[Field; N]) -> Option<[u32; N]> {
        let (values, length) = clean::record(self.rest(), fields)?;
        self.last = self.at..self.at + length;
        self.at += length;
        Some(values)
    }

    #[cold]
    fn messy_record<const N: usize>(
        &mut self,
        what: Part,
        fields: &[Field; N],
    ) -> Result<[u32; N], ParseError> {
        let mut values = Vec::with_capacity(N);
        self.messy_line(what, fields, &mut |value| values.push(value))?;
        Ok(std::array::from_fn(|index| values[index]))
    }

    /// Reads `fields` from the next line, or from the line that holds all the numbers.
    fn messy_line(
        &mut self,
        what: Part,
        fields: &[Field],
        keep: &mut dyn FnMut(u32),
    ) -> Result<(), ParseError> {
        let shares_line = self.at < self.one_line_end;
        let line = if shares_line { Some(self.at..self.one_line_end) } else { self.peek_line() };
        let line = line.ok_or_else(|| self.cut_short(what, describe(fields)))?;
        let wanted = if shares_line { fields.len() } else { fields.len() + 1 };
        let tokens: Vec<Span> = self.tokens(line.clone()).take(wanted).collect();
        for token in &tokens {
            numbers::check_gap(self.text, token)?;
        }
        // A stray word is a better lead than the count that it upsets.
        let is_numeric = |token: &Span| numbers::value(&self.text[token.clone()]).is_ok();
        if tokens.len() != fields.len() && tokens.iter().take(fields.len()).all(is_numeric) {
            return Err(self.miscounted(what, fields, line));
        }
        for (token, field) in tokens.iter().zip(fields) {
            keep(field.read(self.text, token.clone(), what)?);
        }
        self.last = tokens[0].start..tokens[fields.len() - 1].end;
        self.at = self.last.end;
        if !shares_line || self.at == self.one_line_end {
            self.leave_line();
        }
        Ok(())
    }

    fn miscounted(&self, what: Part, fields: &[Field], line: Span) -> ParseError {
        let found = self.tokens(line.clone()).count();
        if let Some(at) = empty_cells::anywhere(self.text, &line).filter(|_| found < fields.len()) {
            return self.empty_cell_error(at);
        }
        let surplus = self.tokens(line.clone()).nth(fields.len()).map_or(line.end, |it| it.start);
        let (part, expected) = (what(), describe(fields));
        let fault = message!("wrong-number-count", part, count = found, expected);
        let error = self.error(surplus..line.end, fault);
        if found == 1 && self.text[line].chars().count() == fields.len() && fields.len() > 2 {
            error.with_help(message!("no-spaces-help"))
        } else {
            error
        }
    }

    pub(super) fn empty_cell_error(&self, at: Span) -> ParseError {
        self.error(at, message!("empty-cell")).with_help(message!("empty-cell-help"))
    }

    pub(super) fn cut_short(&self, what: Part, expected: Message) -> ParseError {
        let end = self.text.trim_end().len();
        let fault = match end {
            0 => message!("empty-input", expected),
            _ => message!("cut-short", part = what(), expected),
        };
        self.error(end..end, fault)
    }

    pub(super) fn skip_titles(&mut self, header_len: usize) {
        while let Some(record) = self.peek_line() {
            if titles::is_header(&self.text[record.clone()], header_len) {
                break;
            }
            // A title is a whole line, whatever brackets and comment marks it holds.
            let start = self.at + lines::start(&self.text[self.at..], record.start - self.at);
            let line = &self.text[start..lines::end(self.text, record.end)];
            match titles::after_label(self.syntax, line, header_len) {
                Some(offset) => self.at = start + offset,
                None if titles::is_prose(line.trim_matches(is_gap)) => self.at = start + line.len(),
                None => break,
            }
        }
    }

    /// Moves past the end of the current line, so that the next one can take the fast path.
    pub(super) fn leave_line(&mut self) {
        self.at = self.text.len() - self.text[self.at..].trim_ascii_start().len();
    }

    pub(super) fn peek_line(&self) -> Option<Span> {
        self.syntax.next_record(self.text, self.at)
    }

    pub(super) fn records_from(&self, mut at: usize) -> impl Iterator<Item = Span> + Clone {
        std::iter::from_fn(move || self.syntax.next_record(self.text, at).inspect(|it| at = it.end))
    }

    pub(super) fn tokens(&self, span: Span) -> Tokens<'a> {
        Tokens::new(self.text, span)
    }

    #[inline]
    pub(super) fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    pub(super) fn error(&self, span: Span, message: impl Into<Message>) -> ParseError {
        ParseError::new(self.text, span, message.into())
    }
}

/// "2 numbers: the row r, the column c", or only the count where all are alike.
fn describe(fields: &[Field]) -> Message {
    let count = fields.len();
    if count > 1 && fields[0] == fields[1] {
        return message!("numbers", count);
    }
    message!("named-numbers", count, names = Arg::joined(", ", fields.iter().map(|it| it.name)))
}
