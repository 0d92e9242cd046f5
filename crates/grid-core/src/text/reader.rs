//! Reads lines of numbers: headers, records and grids of digits.

use std::fmt;

use super::fast_path::Gap;
use super::numbers::{self, Field};
use super::pasted::empty_cells;
use super::pasted::records::Syntax;
use super::tokens::Tokens;
use super::{ParseError, PartName, Span, fast_path, lines};
use crate::{Arg, Grid, Message, message};

/// A header line with at least this many numbers is taken to hold the whole instance.
const ONE_LINE_MIN: usize = 9;

/// The most records that one call to the fast path reads.
const BATCH: usize = 128;

/// A cursor over decoded input. Each read skips blank lines, comments and code fences.
#[derive(Clone, Debug)]
pub struct Reader<'a> {
    pub(super) text: &'a str,
    pub(super) at: usize,
    /// If the whole instance is on one line, where that line ends. Otherwise it is not past `at`.
    one_line_end: usize,
    /// The record or grid that was read last, which `reject` and `reject_cell` point at.
    pub(super) last: Span,
    pub(super) syntax: Syntax,
    /// Tells the user how the text was read, if the reader had to guess.
    pub(super) note: Option<Message>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, at: 0, one_line_end: 0, last: 0..0, syntax: Syntax::Numbers, note: None }
    }

    /// Reads the line that opens an instance, after any title. If that line has nine numbers or
    /// more, the records that follow are read from it too.
    ///
    /// # Errors
    ///
    /// If the line is missing or does not hold exactly `fields`.
    pub fn header<const N: usize>(&mut self, fields: &[Field; N]) -> Result<[u32; N], ParseError> {
        if let Some(values) = self.fast_record(fields) {
            return Ok(values);
        }
        if self.at >= self.one_line_end {
            self.skip_titles(N);
            let line = self.peek_line().unwrap_or_default();
            if self.tokens(line.clone()).nth(ONE_LINE_MIN - 1).is_some() {
                self.at = line.start;
                self.one_line_end = self.syntax.record_at(self.text, line.start).end;
            }
        }
        self.slow_record(&|| message!("header"), fields)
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

    /// Like [`record`](Self::record), but the line's name is a message that can be translated.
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
        self.fast_record(fields).map_or_else(|| self.slow_record(&what, fields), Ok)
    }

    /// Reads `count` records, and turns each into an item. This is quicker than one at a time.
    /// `what` names a record for errors, given its number counted from 1.
    ///
    /// # Errors
    ///
    /// If a record is missing or does not hold exactly `fields`.
    #[doc(hidden)]
    pub fn records<T, const N: usize>(
        &mut self,
        count: usize,
        what: impl Fn(usize) -> Message,
        fields: &[Field; N],
        item: impl Fn([u32; N]) -> T,
    ) -> Result<Vec<T>, ParseError> {
        let mut items = Vec::with_capacity(self.capacity_for(count, N));
        let mut batch = [[0; N]; BATCH];
        while items.len() < count {
            let end = if self.at < self.one_line_end { self.one_line_end } else { self.text.len() };
            let (bytes, gap) = (&self.text.as_bytes()[self.at..end], self.gap_after_record());
            // The last record is read alone, so that `reject` can point at it.
            let wanted = BATCH.min(count - items.len() - 1);
            let (done, rest) = fast_path::records(bytes, fields, gap, &mut batch[..wanted]);
            items.extend(batch[..done].iter().map(|&values| item(values)));
            self.at = end - rest.len();
            let number = items.len() + 1;
            items.push(item(self.numbers(|| what(number), fields)?));
        }
        Ok(items)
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
            let gap = self.gap_after_record();
            if let Some(rest) =
                fast_path::digit_row(self.rest(), (side, max), gap, &cell, &mut cells)
            {
                self.advance_to(rest);
            } else {
                cells.truncate((row - 1) * side);
                fields.resize(side, Field::new(name, 0, max.into()));
                let what = || message!("row", row, rows = side);
                self.slow_line(&what, &fields, &mut |digit| cells.push(cell(digit as u8)))?;
            }
        }
        Ok(Grid::from_cells(side, cells))
    }

    /// `promised`, or fewer if the rest of the text is too short for that many records of `numbers`
    /// numbers each.
    ///
    /// Reserve this capacity, so that a huge count in a header cannot cause a huge allocation.
    pub fn capacity_for(&self, promised: usize, numbers: usize) -> usize {
        promised.min(self.rest().len().div_ceil(2 * numbers.max(1)))
    }

    /// An error that points at the record read last.
    pub fn reject(&self, message: impl Into<Message>) -> ParseError {
        let record = self.text[self.last.clone()].trim_end();
        self.error(self.last.start..self.last.start + record.len(), message)
    }

    #[inline]
    fn fast_record<const N: usize>(&mut self, fields: &[Field; N]) -> Option<[u32; N]> {
        let (values, rest) = fast_path::record(self.rest(), fields, self.gap_after_record())?;
        self.last.start = self.at;
        self.advance_to(rest);
        self.last.end = self.at;
        Some(values)
    }

    #[inline]
    fn gap_after_record(&self) -> Gap {
        if self.at < self.one_line_end { Gap::Any } else { Gap::LineEnd }
    }

    /// Moves the cursor to where `rest`, a suffix of the text, starts.
    #[inline]
    pub(super) fn advance_to(&mut self, rest: &[u8]) {
        self.at = self.text.len() - rest.len();
    }

    #[cold]
    fn slow_record<const N: usize>(
        &mut self,
        what: PartName,
        fields: &[Field; N],
    ) -> Result<[u32; N], ParseError> {
        let mut values = Vec::with_capacity(N);
        self.slow_line(what, fields, &mut |value| values.push(value))?;
        Ok(std::array::from_fn(|index| values[index]))
    }

    /// Reads `fields` from the next line, or from the line that holds all the numbers.
    fn slow_line(
        &mut self,
        what: PartName,
        fields: &[Field],
        keep: &mut dyn FnMut(u32),
    ) -> Result<(), ParseError> {
        let shares_line = self.at < self.one_line_end;
        let near = self.at..self.one_line_end.min(lines::within_reach(self.text, self.at).len());
        let line = if shares_line { Some(near) } else { self.peek_line() };
        let line = line.ok_or_else(|| self.early_end_error(what, describe(fields)))?;
        if !shares_line && line.len() >= lines::REACH {
            let (part, expected) = (what(), describe(fields));
            return Err(self.error(line, message!("line-too-long", part, expected)));
        }
        let wanted = if shares_line { fields.len() } else { fields.len() + 1 };
        let tokens: Vec<Span> = self.tokens(line.clone()).take(wanted).collect();
        for token in &tokens {
            numbers::check_gap(self.text, token)?;
        }
        // If a token is not a number, the loop below reports it, which helps more than a wrong
        // count.
        let is_numeric = |token: &Span| numbers::value(&self.text[token.clone()]).is_ok();
        if tokens.len() != fields.len() && tokens.iter().take(fields.len()).all(is_numeric) {
            return Err(self.wrong_count_error(what, fields, line));
        }
        for (token, field) in tokens.iter().zip(fields) {
            keep(field.read(self.text, token.clone(), what)?);
        }
        self.last = tokens[0].start..tokens[fields.len() - 1].end;
        self.at = self.last.end;
        self.skip_white_space();
        Ok(())
    }

    fn wrong_count_error(&self, what: PartName, fields: &[Field], line: Span) -> ParseError {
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

    pub(super) fn early_end_error(&self, what: PartName, expected: Message) -> ParseError {
        if let Err(error) = self.check_reach() {
            return error;
        }
        let end = self.text.trim_end().len();
        let fault = match end {
            0 => message!("empty-input", expected),
            _ => message!("cut-short", part = what(), expected),
        };
        self.error(end..end, fault)
    }

    /// Called when no record was found. Fails if that is because the search gave up after
    /// [`lines::REACH`] bytes, rather than because the text ended.
    pub(super) fn check_reach(&self) -> Result<(), ParseError> {
        if self.rest().trim_ascii_start().len() <= lines::REACH {
            return Ok(());
        }
        let size = Arg::bytes(lines::REACH as u64);
        Err(self.error(self.at..self.at, message!("no-data-in-reach", size)))
    }

    pub(super) fn skip_titles(&mut self, header_len: usize) {
        self.at = self.syntax.after_titles(self.text, self.at, header_len);
    }

    /// Skips ASCII white space, because the fast path must start on data.
    pub(super) fn skip_white_space(&mut self) {
        self.advance_to(self.rest().trim_ascii_start());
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

/// Says what a line should hold, as in "2 numbers: the row r, the column c". A row of identical
/// fields gets only the count.
fn describe(fields: &[Field]) -> Message {
    let count = fields.len();
    if count > 1 && fields[0] == fields[1] {
        return message!("numbers", count);
    }
    message!("named-numbers", count, names = Arg::joined(", ", fields.iter().map(|it| it.name)))
}
