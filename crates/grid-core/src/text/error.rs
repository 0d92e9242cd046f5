//! An input error with its line and column, and an excerpt with carets under the fault.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::chars::printable;
use super::{Span, lines};
use crate::{Locale, Message, message};

/// How many characters of a long line are shown on each side of the fault.
const WINDOW: usize = 40;

/// Why an input cannot be read, and where.
///
/// It displays on one line; [`ParseError::report`] adds the offending line and advice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    /// Where the fault starts, in bytes from the start of the decoded text.
    offset: usize,
    line: usize,
    column: usize,
    fault: Message,
    /// `fault` in English. It is stored because [`ParseError::message`] returns a reference.
    message: String,
    help: Option<Message>,
    excerpt: String,
    carets: String,
}

impl ParseError {
    /// Lines and columns are counted here, so that reading a good input need not count them.
    #[cold]
    pub(super) fn new(text: &str, span: Span, fault: Message) -> Self {
        let (before, after) = text.split_at(span.start);
        let left = before.rsplit(['\n', '\r']).next().unwrap_or_default();
        let right = lines::within_reach(after, 0).split(['\n', '\r']).next().unwrap_or_default();

        let show = |part: &str| printable(&part.replace('\t', " "));
        let lead = match left.char_indices().nth_back(WINDOW) {
            Some((cut, _)) if cut > 0 => format!("...{}", show(&left[cut..])),
            _ => show(left),
        };
        let end = right.char_indices().nth(WINDOW).map_or(right.len(), |(cut, _)| cut);
        let more = if end < right.len() { "..." } else { "" };
        let marked = show(&right[..span.len().min(end)]).width().max(1);
        Self(Box::new(Details {
            offset: span.start,
            line: lines::number(text, span.start),
            column: left.chars().count() + 1,
            message: fault.to_string(),
            fault,
            help: None,
            carets: " ".repeat(lead.width()) + &"^".repeat(marked),
            excerpt: format!("{lead}{}{more}", show(&right[..end])),
        }))
    }

    /// Adds a line of advice.
    #[must_use]
    pub fn with_help(mut self, help: impl Into<Message>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    pub(super) fn offset(&self) -> usize {
        self.0.offset
    }

    /// The line of the fault, counted from 1.
    pub fn line(&self) -> usize {
        self.0.line
    }

    /// The column of the fault, counted in characters from 1.
    pub fn column(&self) -> usize {
        self.0.column
    }

    /// What is wrong, without its place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What is wrong, as a message that can be translated.
    pub fn fault(&self) -> &Message {
        &self.0.fault
    }

    /// The line of advice, if there is one.
    #[doc(hidden)]
    pub fn help(&self) -> Option<&Message> {
        self.0.help.as_ref()
    }

    /// The whole message for an input called `name`, safe to print to a terminal.
    pub fn report(&self, name: &str) -> String {
        self.report_in(name, Locale::default())
    }

    /// As [`report`](Self::report), in the language of `locale`.
    pub fn report_in(&self, name: &str, locale: Locale) -> String {
        let Details { line, column, fault, help, excerpt, carets, .. } = &*self.0;
        let message = fault.render(locale);
        let margin = " ".repeat(line.to_string().len());
        let help = help.clone().map(|help| message!("help", help).render(locale));
        let help = help.map(|help| format!("\n {margin} = {help}"));
        format!(
            "{}:{line}:{column}: {message}\n {line} | {excerpt}\n {margin} | {carets}{}",
            printable(name),
            help.unwrap_or_default()
        )
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (line, column, fault) = (self.line(), self.column(), self.fault().clone());
        write!(f, "{}", message!("located", line, column, fault))
    }
}

impl std::error::Error for ParseError {}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn every_kind_of_line_end_counts_once() {
        let text = "a\r\nb\rc\nd x";
        let error = ParseError::new(text, 9..10, "no".into());
        assert_eq!((error.line(), error.column()), (4, 3));
    }

    #[test]
    fn the_caret_allows_for_wide_and_escaped_characters() {
        let text = "달\x1b x";
        let report = ParseError::new(text, 5..6, "no".into()).report("a\nb");
        assert_eq!(report, "a\\nb:1:4: no\n 1 | 달\\u{1b} x\n   |          ^");
    }
}
