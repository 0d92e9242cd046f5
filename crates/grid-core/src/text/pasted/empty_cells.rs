//! Finds empty cells in a spreadsheet's row or a list, as in `0,,1`. The tokeniser would skip them.

use crate::text::Span;
use crate::text::chars::{is_closer, is_comma, is_gap, is_line_end, is_opener, is_quote};
use crate::text::lines::{self, Margin};
use crate::text::tokens::Tokens;

/// The first empty cell of `record`, even one at its edge.
pub(crate) fn anywhere(text: &str, record: &Span) -> Option<Span> {
    let trailing = || {
        let mut margin =
            text[record.end..].chars().take_while(|&ch| !is_line_end(ch) && is_blank(ch));
        margin.any(separator(&text[record.clone()])?).then_some(record.end..record.end)
    };
    let leading = || (before(text, record) > 0).then(|| margin(text, record));
    inside(text, record).or_else(leading).or_else(trailing)
}

/// The first empty cell between two of the cells of `record`.
pub(super) fn inside(text: &str, record: &Span) -> Option<Span> {
    let tokens = Tokens::new(text, record.clone());
    tokens.clone().zip(tokens.skip(1)).map(|(left, right)| left.end..right.start).find(|gap| {
        let gap = &text[gap.clone()];
        let separators = separator(gap).map_or(0, |it| gap.matches(it).count());
        separators > 1 || gap.matches(is_quote).count() > 2
    })
}

/// How many empty cells come before the first cell of `record`.
pub(super) fn before(text: &str, record: &Span) -> usize {
    separator(&text[record.clone()]).map_or(0, |it| text[margin(text, record)].matches(it).count())
}

/// Finds a line of only empty cells, such as `,,,`, in `between`, the text that follows `record`.
pub(super) fn whole_row(text: &str, record: &Span, between: Span) -> Option<Span> {
    let separator = separator(&text[record.clone()])?;
    let fewest = text[record.clone()].matches(separator).count().max(1);
    let lines = lines::all(&text[between.clone()]).skip(1);
    lines.map(|line| between.start + line.start..between.start + line.end).find(|line| {
        let marks = &text[line.clone()];
        line.end < between.end
            && marks.chars().all(is_blank)
            && marks.matches(separator).count() >= fewest
    })
}

/// A test for the separator of `row`, a comma or a tab, if the row could come from a spreadsheet.
fn separator(row: &str) -> Option<fn(char) -> bool> {
    if row.contains(is_comma) {
        Some(is_comma)
    } else if row.contains('\t') {
        Some(|ch| ch == '\t')
    } else {
        // A row of one cell has no separator to go by, so assume commas.
        (row.chars().nth(1).is_none()).then_some(is_comma)
    }
}

/// The gaps and quotes before `record`, back to the start of its line or to the nearest bracket.
fn margin(text: &str, record: &Span) -> Span {
    let margin = Margin::before(text, record.start);
    let own = match margin.text.rsplit_once(|ch| is_opener(ch) || is_closer(ch)) {
        Some((_, own)) => own,
        None if margin.opens_line => margin.text,
        None => "",
    };
    record.start - own.len()..record.start
}

fn is_blank(ch: char) -> bool {
    is_gap(ch) || is_quote(ch)
}
