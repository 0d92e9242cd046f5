//! The lines of a text, and the margins around what they hold.

use super::Span;
use super::chars::{is_gap, is_line_end, is_margin};

/// Where the line that holds `at` ends.
pub(super) fn end(text: &str, at: usize) -> usize {
    text[at..].find(is_line_end).map_or(text.len(), |length| at + length)
}

/// Where the line that holds `at` starts.
pub(super) fn start(text: &str, at: usize) -> usize {
    text[..at].rfind(is_line_end).map_or(0, |end| end + 1)
}

/// Every line, without its end. They are counted as errors count them.
pub(super) fn all(text: &str) -> impl Iterator<Item = Span> {
    std::iter::successors(Some(0..end(text, 0)), |line| {
        let start = line.end + if text[line.end..].starts_with("\r\n") { 2 } else { 1 };
        (start <= text.len()).then(|| start..end(text, start))
    })
}

/// The gaps, quotes and brackets that come just before a place, on its line.
#[derive(Clone, Copy)]
pub(super) struct Margin<'a> {
    pub text: &'a str,
    /// Whether nothing else comes before them on the line.
    pub opens_line: bool,
}

impl<'a> Margin<'a> {
    pub(super) fn before(text: &'a str, at: usize) -> Self {
        let before = text[..at].trim_end_matches(|ch| is_margin(ch) && !is_line_end(ch));
        let opens_line = before.is_empty() || before.ends_with(is_line_end);
        Self { text: &text[before.len()..at], opens_line }
    }
}

/// Whether the line that starts `text` is a Markdown code fence. A fence may name a language, but
/// one that holds more is left to be reported.
pub(super) fn is_fence(text: &str) -> bool {
    let rest = text.trim_start_matches(['`', '~']);
    if text.len() - rest.len() < 3 {
        return false;
    }
    let language = rest[..end(rest, 0)].trim_matches(is_gap);
    let is_name = language.starts_with(char::is_alphabetic)
        && language.chars().all(|ch| ch.is_alphanumeric() || matches!(ch, '+' | '-'));
    language.is_empty() || is_name
}
