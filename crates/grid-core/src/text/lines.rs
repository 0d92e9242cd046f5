//! The lines of a text, and the margins around what they hold.

use super::Span;
use super::chars::{is_digit, is_gap, is_line_end, is_margin};

/// The most bytes of one line, or of titles and comments in a row, that the slow path looks at.
///
/// No row comes near it. It makes the time to refuse a file nearly independent of the file's size.
pub(super) const REACH: usize = 1 << 20;

/// The start of `text`, up to about `REACH` bytes past `at`. A number is not cut in two.
pub(super) fn within_reach(text: &str, at: usize) -> &str {
    let cut = text.ceil_char_boundary(at + REACH);
    let digits = text[cut..].chars().take(32).take_while(|&ch| is_digit(ch));
    &text[..cut + digits.map(char::len_utf8).sum::<usize>()]
}

/// `text` without most of a very long end of blank lines, or of a spreadsheet's empty rows.
pub(super) fn without_long_blank_end(text: &str) -> &str {
    let is_filled = |byte: u8| !matches!(byte, b' ' | b'\t' | b'\n' | b'\r' | b',' | b';' | b'"');
    let filled = text.bytes().rposition(is_filled).map_or(0, |last| last + 1);
    &text[..text.len().min(filled + REACH / 2)]
}

/// The number of the line that holds `at`, counted from 1.
pub(super) fn number(text: &str, at: usize) -> usize {
    let before = &text.as_bytes()[..at];
    let ends_line =
        |(&byte, &previous): (&u8, &u8)| byte == b'\r' || byte == b'\n' && previous != b'\r';
    let first = usize::from(matches!(before, [b'\r' | b'\n', ..]));
    1 + first + before.iter().skip(1).zip(before).filter(|&pair| ends_line(pair)).count()
}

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
