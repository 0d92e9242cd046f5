//! Splits a line at its gaps.

use super::Span;
use super::chars::{is_gap, is_quote};

/// The runs of characters between gaps in one stretch of a text, without quotes around them.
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
        let rest = self.text[self.rest.clone()].trim_start_matches(|ch| is_gap(ch) || is_quote(ch));
        let start = self.rest.end - rest.len();
        let word = &rest[..rest.find(is_gap).unwrap_or(rest.len())];
        self.rest.start = start + word.len();
        (!word.is_empty()).then(|| start..start + word.trim_end_matches(is_quote).len())
    }
}

/// The tokens of `line`, as text.
pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    Tokens::new(line, 0..line.len()).map(|word| &line[word])
}
