//! Recognises an answer that was pasted along with its input.

use super::chars::{is_digit, is_gap, is_margin};
use super::numbers::is_integer;
use super::titles;
use super::tokens::words;

const KOREAN_WORDS: [&str; 4] = ["답", "결과", "기대", "기댓"];
/// These are too short to be searched for, so each counts only just before the numbers.
const LABELS: [&str; 2] = ["ans", "out"];

/// Whether `line` says that it is an answer, as `답: 3`, `ans 3` and `=> 3` do.
pub(super) fn is_named(line: &str) -> bool {
    let is_name = |label: &str| {
        let word = label.trim_end_matches(|ch| is_gap(ch) || ch == ':' || ch == '=');
        label.chars().all(|ch| "=->→⇒".contains(ch))
            || LABELS.iter().any(|it| it.eq_ignore_ascii_case(word))
    };
    titles::names_output(line)
        || !line.is_ascii() && titles::mentions(line, &KOREAN_WORDS)
        || label(line).is_some_and(is_name)
}

/// As [`is_named`], for a line below the data, where any label will do, as in `moves = 7` or `#1 7`.
pub(super) fn is_labelled(line: &str) -> bool {
    let is_label = |label: &str| label.ends_with([':', '：', '=']) && !titles::names_input(label);
    let is_from_exam = line.strip_prefix("#1 ").is_some_and(|it| words(it).all(is_integer));
    is_named(line) || is_from_exam || label(line).is_some_and(is_label)
}

/// What comes before the numbers of a short line that ends in whole numbers.
fn label(line: &str) -> Option<&str> {
    let first = Some(line).filter(|it| it.len() <= titles::LONGEST)?.find(is_digit)?;
    let label = line[..first].trim_end_matches(|ch| is_margin(ch) || ch == '-');
    (!label.is_empty() && words(&line[first..]).all(is_integer)).then_some(label)
}
