//! Splits a line at its gaps.

use super::Span;
use super::chars::is_gap;

/// The runs of characters between gaps in one stretch of a text.
#[derive(Clone, Debug)]
pub(super) struct Tokens<'a> {
    text: &'a str,
    rest: Span,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str, span: Span) -> Self {
        Self { text, rest: span }
    }
}

impl Iterator for Tokens<'_> {
    type Item = Span;

    fn next(&mut self) -> Option<Span> {
        let rest = self.text[self.rest.clone()].trim_start_matches(is_gap);
        let start = self.rest.end - rest.len();
        let end = start + rest.find(is_gap).unwrap_or(rest.len());
        self.rest.start = end;
        (start < end).then_some(start..end)
    }
}
