//! Deletes data whose amount no count gives, as when an input ends with `0 0`, and whole test cases.

use grid_judge::shrink::stretches;
use itertools::{Itertools, chain};

use super::text::{Edit, Place, Text, delete_characters, edit, first_edits};

/// Words and characters are deleted from at most this many lines and words, the longest first.
const LONGEST: usize = 3;
/// At most this many stretches of each are tried, largest first.
const MOST_STRETCHES: usize = 64;

pub(super) fn edits(text: &Text) -> Vec<Edit> {
    let few_stretches = |length| stretches(length).take(MOST_STRETCHES);
    let lines = few_stretches(text.lines.len());
    let lines = lines.map(|it| edit(move |text| drop(text.lines.drain(it.clone()))));

    let widest = (0..text.lines.len()).k_largest_by_key(LONGEST, |&line| text.lines[line].len());
    let words = widest.flat_map(|line| {
        let words = few_stretches(text.lines[line].len());
        words.map(move |it| edit(move |text| drop(text.lines[line].drain(it.clone()))))
    });

    let strings = text.places().filter(|&place| text.number(place).is_none());
    let characters =
        strings.k_largest_by_key(LONGEST, |&place| text[place].len()).flat_map(|place| {
            let characters = few_stretches(text[place].chars().count());
            characters.map(move |it| edit(move |text| delete_characters(&mut text[place], &it)))
        });
    first_edits(chain!(test_cases(text), lines, words, characters))
}

/// If the input starts with a number of test cases, drops the first or the last, or keeps only that.
/// Where a case ends is not known, so each line is tried.
fn test_cases(text: &Text) -> impl Iterator<Item = Edit> {
    const MOST_LINES: usize = 100;
    let (count, end) = (Place { line: 0, word: 0 }, text.lines.len());
    let is_alone = text.lines.first().is_some_and(|line| line.len() == 1);
    let cases = is_alone.then(|| text.number(count)).flatten().filter(|&cases| cases > 1);
    cases.into_iter().flat_map(move |cases| {
        let cuts = (1..end.saturating_sub(1).min(MOST_LINES)).flat_map(move |length| {
            let (first, last) = (1..1 + length, end - length..end);
            [(1, first.end..end), (1, 1..last.start), (cases - 1, first), (cases - 1, last)]
        });
        cuts.map(move |(left, lines)| {
            edit(move |text| {
                text[count] = left.to_string();
                text.lines.drain(lines.clone());
            })
        })
    })
}

#[cfg(test)]
mod tests {
    use super::super::text::proposals;
    use super::*;

    #[test]
    fn uncounted_data_and_whole_test_cases_are_deleted() {
        for (input, smaller) in [
            ("1 2 / 3 4 / 0 0", "3 4 / 0 0"),
            ("to be or", "to or"),
            ("(()가)", "(())"),
            ("3 / 1 / 7 / 2 / 8 / 9 / 1 / 5", "2 / 2 / 8 / 9 / 1 / 5"),
            ("3 / 1 / 7 / 2 / 8 / 9 / 1 / 5", "1 / 1 / 5"),
        ] {
            assert!(proposals(edits, input).contains(&smaller.into()), "{input} -> {smaller}");
        }
    }
}
