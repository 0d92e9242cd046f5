//! Recognises titles and labels, such as `Sample input 1`, so that they are not read as data.

use crate::text::chars::{is_digit, is_digit_or_blank, is_gap, is_quote};
use crate::text::fast_path;
use crate::text::tokens::words;

const INPUT_WORDS: [&str; 10] =
    ["입력", "예제", "예시", "반례", "테스트", "input", "sample", "example", "case", "test"];
const OUTPUT_WORDS: [&str; 6] = ["출력", "정답", "output", "answer", "expected", "result"];

/// The longest line that is searched for title words, so that a long row stays cheap.
pub(super) const LONGEST: usize = 80;

/// Whether `line` reads as words, such as `예제 입력 1`, rather than as numbers with a typo.
pub(crate) fn is_prose(line: &str) -> bool {
    let is_number = |word: &str| word.chars().all(is_digit);
    let numbers = words(line).filter(|word| is_number(word)).count();
    let has_control = line.contains(|ch: char| ch.is_control() && ch != '\t');
    let opens_with_number = words(line).next().is_some_and(is_number);
    let is_wordy = words(line).any(|word| word.matches(char::is_alphabetic).count() > 1);
    let is_divider = line.len() >= 3 && line.chars().all(|ch| matches!(ch, '-' | '=' | '*' | '_'));
    !has_control && (is_divider || is_wordy && (!opens_with_number || numbers == 1))
}

/// Whether `record` looks like a header of `numbers` numbers. It must hold only numbers, but two
/// are enough, so that a header with one missing is reported rather than skipped.
pub(super) fn is_header(record: &str, numbers: usize) -> bool {
    let rest = &record[fast_path::run_length(record.as_bytes(), is_digit_or_blank)..];
    rest.chars().all(|ch| is_digit(ch) || is_gap(ch) || is_quote(ch))
        && words(record).take(2).count() >= numbers.clamp(1, 2)
}

pub(super) fn mentions_input(line: &str) -> bool {
    mentions(line, &INPUT_WORDS) && !mentions_output(line)
}

pub(super) fn is_input_word(word: &str) -> bool {
    INPUT_WORDS.iter().any(|known| known.eq_ignore_ascii_case(word))
}

pub(super) fn mentions_output(line: &str) -> bool {
    mentions(line, &OUTPUT_WORDS)
}

pub(super) fn mentions(line: &str, words: &[&str]) -> bool {
    let start: String = line.chars().take(LONGEST).flat_map(char::to_lowercase).collect();
    words.iter().any(|word| start.contains(word))
}
