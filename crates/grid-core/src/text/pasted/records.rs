//! Finds the next record: a header, a row or another line of data, without what surrounds it.
//!
//! A record is usually a line, but a line of lists holds several:
//!
//! ```text
//! board = [[0, 0, 1], [2, 0, 0]]  # two rows
//!           ^^^^^^^    ^^^^^^^
//! ```

use super::{code, titles};
use crate::text::chars::{
    is_closer, is_comma, is_digit_or_blank, is_gap, is_line_end, is_margin, is_opener, is_quote,
};
use crate::text::lines::{self, Margin};
use crate::text::{Span, fast_path};

/// What a spreadsheet writes for a formula that fails. These must not be skipped as `#` comments.
const FAILED_FORMULAS: [&str; 6] = ["#N/A", "#DIV/0!", "#REF!", "#VALUE!", "#NAME?", "#NUM!"];

/// The most bytes in what must be recognised before a record: a comment sign, a code fence, or code
/// such as `int[][] board =`.
const LONGEST_PREFIX: usize = 256;

/// What records hold. It decides whether `#` starts a comment, and which items of a list are rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Syntax {
    Numbers,
    /// The line that should give a drawn grid's sizes, but may turn out to be its first row.
    Sizes,
    Cells,
}

impl Syntax {
    /// The next record from `at`, which is never empty. After any white space, it must start within
    /// [`lines::REACH`] bytes. A record longer than that is cut off at about that length.
    pub(crate) fn next_record(self, text: &str, at: usize) -> Option<Span> {
        let at =
            at + fast_path::run_length(&text.as_bytes()[at..], |byte| byte.is_ascii_whitespace());
        // Look a little past the limit, or half of a comment sign or code fence could pass for a
        // record.
        let start = self.next_start(lines::within_reach(text, at + LONGEST_PREFIX), at);
        let start = start.filter(|start| start - at <= lines::REACH)?;
        let near = lines::within_reach(text, start);
        let record = self.record_at(near, start);
        let may_continue = near.len() < text.len()
            && near[record.end..].chars().all(|ch| is_margin(ch) && !is_line_end(ch));
        Some(if may_continue { start..near.len() } else { record })
    }

    fn next_start(self, text: &str, mut at: usize) -> Option<usize> {
        loop {
            let rest =
                Some(text[at..].trim_start_matches(is_margin)).filter(|it| !it.is_empty())?;
            let start = text.len() - rest.len();
            if self.is_comment(Margin::before(text, start), rest) || lines::is_fence(rest) {
                at = lines::end(text, start);
            } else if let Some(length) = code::before_list(rest) {
                at = start + length;
            } else {
                return Some(start);
            }
        }
    }

    /// The whole of the record that begins at `start`.
    pub(crate) fn record_at(self, text: &str, start: usize) -> Span {
        let (margin, rest) = (Margin::before(text, start), &text[start..]);
        let length = self.row_item(margin, rest).unwrap_or_else(|| self.length(rest));
        let is_trailing = |ch| is_margin(ch) && !is_opener(ch);
        start..start + rest[..length].trim_end_matches(is_trailing).len()
    }

    /// Where the text goes on after the titles at `first`, above a header of `header_len` numbers.
    ///
    /// If the titles take more than [`lines::REACH`] bytes, none is skipped, so the error points at
    /// the first.
    pub(crate) fn after_titles(self, text: &str, first: usize, header_len: usize) -> usize {
        let mut at = first;
        while let Some(record) = self.next_record(text, at) {
            if titles::is_header(&text[record.clone()], header_len) {
                break;
            }
            // A title is a whole line, whatever brackets and comment marks it holds.
            let start = at + lines::start(&text[at..], record.start - at);
            let near = lines::within_reach(text, record.end);
            let line = &near[start..lines::end(near, record.end)];
            match self.after_label(line, header_len) {
                Some(offset) => at = start + offset,
                None if titles::is_prose(line.trim_matches(is_gap)) => at = start + line.len(),
                None => break,
            }
            if at - first >= lines::REACH {
                return first;
            }
        }
        at
    }

    /// The offset of the data in a labelled line such as `입력: 4 3 3`, if the data looks like a
    /// header of `numbers` numbers.
    fn after_label(self, line: &str, numbers: usize) -> Option<usize> {
        let colons = || line.match_indices([':', '：']).map(|(at, colon)| at + colon.len());
        // Try the first colon and the last, since the label or a trailing comment may have one too.
        colons().next().into_iter().chain(colons().next_back()).find(|&at| {
            let is_remark = line[at..].trim_start().starts_with('(');
            let data = || self.next_record(line, at);
            titles::mentions_input(&line[..at])
                && !is_remark
                && data().is_some_and(|data| titles::is_header(&line[data], numbers))
        })
    }

    fn is_comment(self, margin: Margin, rest: &str) -> bool {
        let is_marked = match rest.as_bytes() {
            [b'/', b'/', ..] => true,
            // `#1 7` is an answer in the exam format.
            [b'#', b'0'..=b'9', ..] if margin.opens_line => false,
            [b'#', ..] if self == Self::Numbers => !is_failed_formula(rest),
            // In a drawing, `#` is a cell unless a string or a list has just ended.
            [b'#', ..] if !margin.opens_line => {
                let last = margin.text.trim_end_matches(is_gap);
                last.ends_with(is_closer)
                    || last.matches(is_quote).count() == 1 && !last.contains(is_opener)
            }
            _ => false,
        };
        // A line such as `## Input: 4 3 3` is not a comment, because it holds data.
        let has_data = || self.after_label(&rest[..lines::end(rest, 0)], 1).is_some();
        is_marked && !(margin.opens_line && has_data())
    }

    /// The length of the list item that starts `rest`, if it is a whole row, as in `["0.", ".1"]`.
    fn row_item(self, margin: Margin, rest: &str) -> Option<usize> {
        let ends_item = if margin.text.trim_end().ends_with(is_quote) {
            is_quote
        } else if margin.text.contains(|ch| is_opener(ch) || is_comma(ch) && !margin.opens_line) {
            is_comma
        } else {
            return None;
        };
        let length = rest.find(|ch| ends_item(ch) || self.may_end_record(ch))?;
        let item = rest[..length].trim_end_matches(is_gap);
        let is_row = match self {
            Self::Cells => item.chars().nth(1).is_some(),
            Self::Numbers | Self::Sizes => item.contains(char::is_whitespace),
        };
        (is_row && rest[length..].starts_with(ends_item)).then_some(length)
    }

    /// How far the record that starts `rest` goes: to a comment, or to the end of its list or line.
    fn length(self, rest: &str) -> usize {
        // Only ASCII characters end a record, so the search can go by bytes.
        let plain = 1 + fast_path::run_length(&rest.as_bytes()[1..], is_digit_or_blank);
        let stop = rest.bytes().skip(plain).position(|byte| self.may_end_record(byte.into()));
        let stop = stop.map_or(rest.len(), |at| plain + at);
        let is_skipped = |ch| is_margin(ch) && !is_opener(ch) && !is_comma(ch) && !is_line_end(ch);
        let next = rest[stop..].trim_start_matches(is_skipped);
        let is_end = next.starts_with(|ch| is_comma(ch) || ch == '#') || next.starts_with("//");
        // A stray bracket or slash stays in the record, to be reported.
        if is_end && !is_failed_formula(&rest[stop..]) { stop } else { lines::end(rest, stop) }
    }

    fn may_end_record(self, ch: char) -> bool {
        is_line_end(ch) || is_closer(ch) || ch == '/' || ch == '#' && self == Self::Numbers
    }
}

fn is_failed_formula(text: &str) -> bool {
    FAILED_FORMULAS.iter().any(|mark| text.starts_with(mark))
}
