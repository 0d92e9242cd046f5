//! Finds a program's answer among whatever else it prints.

use std::ops::Range;

use itertools::Itertools;

use crate::case::same_tokens;

pub(crate) const BOM: char = '\u{feff}';

/// The words of `output`, without case labels such as `#1`.
pub(crate) fn unlabelled(output: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    output.split_whitespace().filter(|word| !word.starts_with('#'))
}

/// Whether `output` has more words than the `expected` answer.
pub(crate) fn has_extra_words(output: &str, expected: &str) -> bool {
    output.split_whitespace().nth(expected.split_whitespace().count()).is_some()
}

/// The parts of `output` that are most likely the answer, in order. They are the last that have the
/// shape of `expected`, whether or not they are right, since a debug print may be right by chance.
pub(crate) fn locate(output: &str, expected: &str) -> Vec<Range<usize>> {
    let place = |part: &str| {
        let start = part.as_ptr().addr() - output.as_ptr().addr();
        start..start + part.len()
    };
    let output = output.trim_start_matches(BOM);
    if !has_extra_words(output, expected) {
        return vec![place(output)];
    }
    let mut words = output.split_whitespace().rev();
    let mut last_words = words.by_ref().take(expected.split_whitespace().count()).collect_vec();
    last_words.reverse();
    let are_numbers = last_words.iter().all(|word| is_number(word));
    let parts = if are_numbers && !words.next().is_some_and(is_number) {
        last_words
    } else {
        last_lines(output, expected, has_shape).unwrap_or(last_words)
    };
    parts.into_iter().map(place).collect()
}

/// Whether the right answer is somewhere among the lines of `output`.
pub(crate) fn is_among(output: &str, expected: &str) -> bool {
    last_lines(output, expected, same_tokens).is_some()
}

/// The text of what [`locate`] finds.
pub(crate) fn extract(output: &str, expected: &str) -> String {
    let parts = locate(output, expected);
    let gaps = parts.iter().tuple_windows().map(|(left, right)| &output[left.end..right.start]);
    let gaps = gaps.map(|gap| if gap.contains('\n') { "\n" } else { " " });
    parts.iter().map(|part| &output[part.clone()]).interleave(gaps).collect()
}

/// For each line of `expected`, in order, the latest line of `output` that `fits` it.
fn last_lines<'a>(
    output: &'a str,
    expected: &str,
    fits: fn(&str, &str) -> bool,
) -> Option<Vec<&'a str>> {
    let mut lines = output.lines().rev();
    let found = expected.lines().rev().map(|wanted| lines.find(|line| fits(line, wanted)));
    Some(found.collect::<Option<Vec<_>>>()?.into_iter().rev().collect())
}

/// Whether `line` has as many words as `model`, only numbers, and a case label if that has one.
pub(crate) fn has_shape(line: &str, model: &str) -> bool {
    let label = |text: &str| text.split_whitespace().any(|word| word.starts_with('#'));
    line.split_whitespace().all(is_number)
        && label(line) == label(model)
        && line.split_whitespace().count() == model.split_whitespace().count()
}

/// Whether `word` is an integer. A case label such as `#1` counts as one.
pub(crate) fn is_number(word: &str) -> bool {
    word.trim_start_matches('#').parse::<i64>().is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answer_is_the_last_output_of_its_shape() {
        for (output, answer) in [
            ("7\n2 3\n", "7\n2 3\n"),
            ("\u{feff}7 2 3", "7 2 3"),
            ("N? 7\n2 3\n", "7\n2 3"),
            ("1\n7\nexit\n2 3\n9\n4 4\n", "9\n4 4"),
            ("0 0\n0 1\n8\n2 3\n", "8\n2 3"),
            ("8\n2 3\n0 0 0\n0 1 0\ndone\n", "8\n2 3"),
            ("5\n1 1\nanswer: 8 2 3\n", "8 2 3"),
        ] {
            assert_eq!(extract(output, "7\n2 3\n"), answer, "{output:?}");
        }
    }
}
