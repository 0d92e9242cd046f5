//! Finds the lines of a text, and limits how far the slow path looks ahead.

use super::Span;
use super::chars::{is_digit, is_gap, is_line_end, is_margin};

/// The most bytes that the slow path looks at in one line, or in one run of titles and comments.
///
/// A valid row is far shorter. The limit lets a wrong file be refused quickly, whatever its size.
pub(super) const REACH: usize = 1 << 20;

/// The start of `text`, up to about `REACH` bytes past `at`. A number is not cut in two.
pub(super) fn within_reach(text: &str, at: usize) -> &str {
    let cut = text.ceil_char_boundary(at + REACH);
    let digits = text[cut..].chars().take(32).take_while(|&ch| is_digit(ch));
    &text[..cut + digits.map(char::len_utf8).sum::<usize>()]
}

/// Cuts a very long run of blank lines, or of empty spreadsheet rows, from the end of `text`. It
/// keeps `REACH / 2` bytes of the run, so the rest of the reader can see to the end of the text.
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

/// The span of every line, without its line end. LF, CRLF and CR each end one line.
pub(super) fn all(text: &str) -> impl Iterator<Item = Span> {
    std::iter::successors(Some(0..end(text, 0)), |line| {
        let start = line.end + if text[line.end..].starts_with("\r\n") { 2 } else { 1 };
        (start <= text.len()).then(|| start..end(text, start))
    })
}

/// The gaps, quotes and brackets just before a position, on the same line.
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

/// Whether the first line of `text` is a Markdown code fence, with or without a language's name. A
/// fence with anything else after it does not count, so that data on its line is not skipped.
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
