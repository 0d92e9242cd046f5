//! Lowers a count, and deletes as many of the things that it may count.
//!
//! Any small number that heads some data is taken for a count. In this input, the 2 may count either
//! pair of lines, or the words of the last two. The 3 may count the characters of the grid's rows.
//!
//! ```text
//! 2 3
//! #.#
//! ..#
//! 1 1
//! 0 2
//! ```

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::Arc;

use grid_judge::shrink::stretches;
use itertools::{Itertools, chain, iproduct};

use super::text::{Edit, Place, Text, Unit, edit, first_edits};

/// At most this many numbers are taken for counts, and this many spans for what one counts.
const MOST_COUNTS: usize = 24;
const MOST_SPANS: usize = 8;
/// A number outside this range is not taken for a count.
const COUNTS: Range<usize> = 1..1 << 24;
/// Each count is lowered by at most this many stretches, largest first.
const MOST_STRETCHES: usize = 128;
/// In a square up to this side, every row is deleted with every column.
const SMALL_SQUARE: usize = 6;

/// Some data of which there is as much as a count says.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Span {
    Lines(Range<usize>),
    /// The columns of these lines, from the column `first` on.
    Columns {
        lines: Range<usize>,
        first: usize,
        unit: Unit,
    },
}

/// A guess at what a number counts.
struct Reading {
    place: Place,
    value: usize,
    spans: Vec<Span>,
}

pub(super) fn edits(text: &Text) -> Vec<Edit> {
    let counts = counts(text);
    let readings = counts.iter().flat_map(|&(place, value)| {
        let guesses = guesses(text, place, value, &counts).into_iter();
        guesses.map(move |spans| Arc::new(Reading { place, value, spans }))
    });
    let cuts = readings.flat_map(|reading| {
        let cuts = reading.cuts().into_iter();
        cuts.map(move |(lines, columns)| (reading.clone(), lines, columns))
    });
    // The cuts that take out the largest share of their span go first.
    let cuts = cuts.sorted_by_key(|(reading, lines, _)| Reverse(100 * lines.len() / reading.value));
    first_edits(cuts.map(|(it, lines, columns)| edit(move |text| it.cut(text, &lines, &columns))))
}

/// The numbers that may be counts, with their values.
pub(super) fn counts(text: &Text) -> Vec<(Place, usize)> {
    const HEADER_LINES: usize = 2;
    const HEADER_WORDS: usize = 8;
    const LATER_HEADER_WORDS: usize = 3;
    let tables = text.tables(0, Unit::Word);
    let table_starts = tables.map(|it| it.start).take(4 * MOST_COUNTS).collect_vec();
    let counts = text.places().filter_map(|place| {
        let value = usize::try_from(text.number(place)?).ok().filter(|it| COUNTS.contains(it))?;
        let width = text.lines[place.line].len();
        let is_header = place.line < HEADER_LINES && width <= HEADER_WORDS
            || width <= LATER_HEADER_WORDS && table_starts.contains(&place.line);
        (is_header || place.word + 1 + value == width).then_some((place, value))
    });
    counts.take(MOST_COUNTS).collect()
}

/// The sets of spans that the number at `place` may count: one span, a square, or all that fit.
fn guesses(text: &Text, place: Place, value: usize, counts: &[(Place, usize)]) -> Vec<Vec<Span>> {
    let blocks = blocks(text, place.line + 1, value);
    let squares = iproduct!(&blocks, [Unit::Word, Unit::Character]).filter_map(|(lines, unit)| {
        let is_square = lines.clone().all(|line| text.width(line, unit) == Some(value));
        let columns = Span::Columns { lines: lines.clone(), first: 0, unit };
        (is_square && lines.len() == value).then(|| vec![Span::Lines(lines.clone()), columns])
    });

    let tables = [Unit::Word, Unit::Character].into_iter().flat_map(|unit| {
        let tables = text.tables(place.line + 1, unit);
        let tables = tables.filter(move |it| text.width(it.start, unit) == Some(value));
        tables.map(move |lines| (lines, unit))
    });
    let tables = tables.take(MOST_SPANS).collect_vec();
    // Neighbouring lines may be as wide by chance, so another count says where the table ends.
    let parts = iproduct!(&tables, counts).filter(|((lines, _), count)| count.1 < lines.len());
    let parts = parts.flat_map(|((lines, unit), &(_, height))| {
        [lines.start..lines.start + height, lines.end - height..lines.end].map(|it| (it, *unit))
    });
    let columns = |(lines, unit)| Span::Columns { lines, first: 0, unit };
    let own_line = (place.word + 1 + value == text.lines[place.line].len()).then(|| {
        Span::Columns { lines: place.line..place.line + 1, first: place.word + 1, unit: Unit::Word }
    });

    let all_columns = tables.iter().cloned().map(columns).collect_vec();
    let apart =
        blocks.iter().cloned().coalesce(|a, b| if b.start < a.end { Ok(a) } else { Err((a, b)) });
    let all_lines = apart.map(Span::Lines).collect_vec();
    let singles = chain!(
        blocks.iter().cloned().map(Span::Lines),
        all_columns.clone(),
        parts.unique().take(MOST_SPANS).map(columns),
        own_line,
    );
    let everything = [all_lines.clone(), all_columns.clone()].concat();
    let guesses = chain!(squares, singles.map(|it| vec![it]), [all_lines, all_columns, everything]);
    guesses.filter(|spans| !spans.is_empty()).unique().collect()
}

/// The blocks of `count` lines from the line `start` on that look as if they belong together.
fn blocks(text: &Text, start: usize, count: usize) -> Vec<Range<usize>> {
    let end = text.lines.len();
    let in_tables = text.tables(start, Unit::Word).flat_map(|table| {
        // A tree has one edge fewer than it has nodes.
        let edges = (table.len() > 1 && table.len() + 1 == count).then(|| table.clone());
        let fits = table.len() >= count;
        let starts =
            [table.start, table.start + 1, table.start + count, table.end.saturating_sub(count)];
        let blocks = starts.map(|at| at..at + count).into_iter();
        chain!(blocks.filter(move |it| fits && it.end <= table.end), edges)
    });
    // Lines of different widths make a block too, right after the count or at the very end.
    let ragged = (start + count <= end).then(|| [start..start + count, end - count..end]);
    let blocks = chain!(in_tables.take(MOST_SPANS), ragged.into_iter().flatten());
    blocks.unique().sorted_by_key(|it| it.start).collect()
}

impl Reading {
    /// Pairs of equally long stretches to delete: one of lines, and one of columns.
    fn cuts(&self) -> Vec<(Range<usize>, Range<usize>)> {
        let (value, stretches) = (self.value, stretches(self.value).take(MOST_STRETCHES));
        let same = stretches.clone().map(|it| (it.clone(), it));
        if !matches!(self.spans[..], [Span::Lines(_), Span::Columns { .. }]) {
            same.collect()
        } else if value <= SMALL_SQUARE {
            let crossed =
                iproduct!(0..value, 0..value).map(|(row, col)| (row..row + 1, col..col + 1));
            chain!(same, crossed).unique().collect()
        } else {
            let mirrored = stretches.map(|it| (it.clone(), value - it.end..value - it.start));
            chain!(same, mirrored).unique().collect()
        }
    }

    fn cut(&self, text: &mut Text, lines: &Range<usize>, columns: &Range<usize>) {
        text[self.place] = (self.value - lines.len()).to_string();
        let mut doomed = vec![false; text.lines.len()];
        for span in &self.spans {
            match *span {
                Span::Lines(ref block) => {
                    // A block of edges is one line short, so the stretch counts from its end.
                    let start =
                        |at: usize| (block.end + at).saturating_sub(self.value).max(block.start);
                    doomed[start(lines.start)..start(lines.end)].fill(true);
                }
                Span::Columns { lines: ref table, first, unit } => {
                    for line in table.clone() {
                        let columns = first + columns.start..first + columns.end;
                        // With a count of 1, a line is a table of words and of characters at once.
                        if text.width(line, unit).is_some_and(|width| columns.end <= width) {
                            text.delete_columns(line, columns, unit);
                        }
                    }
                }
            }
        }
        let mut doomed = doomed.into_iter();
        text.lines.retain(|_| doomed.next() == Some(false));
    }
}

#[cfg(test)]
mod tests {
    use super::super::text::proposals;
    use super::*;

    #[test]
    fn a_count_falls_with_what_it_counts() {
        for (input, smaller) in [
            ("3 / 5 6 7", "2 / 5 7"),
            ("3 5 6 7", "2 6 7"),
            ("3 / abc / 1 2 3", "2 / ac / 1 3"),
            ("2 3 / #.# / ..# / 1 1 / 0 2", "2 2 / .# / .# / 1 1 / 0 2"),
            ("2 3 / #.# / ..# / 1 1 / 0 2", "1 3 / ..# / 1 1 / 0 2"),
            ("3 / 1 2 3 / 4 5 6 / 7 8 9", "2 / 2 3 / 5 6"),
            ("2 3 / 9 9 9 / 1 2 3 / 4 5 6", "2 2 / 9 9 9 / 1 3 / 4 6"),
            ("9 / 2 / 1 1 / 2 2 / 2 / 5 D / 6 L", "9 / 2 / 1 1 / 2 2 / 1 / 6 L"),
            ("2 / a b / c / 1 1 / 2 2", "1 / c / 2 2"),
            ("4 / 1 2 / 2 3 / 3 4", "3 / 1 2 / 2 3"),
        ] {
            assert!(proposals(edits, input).contains(&smaller.into()), "{input} -> {smaller}");
        }
    }
}
