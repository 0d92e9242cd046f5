//! Tells words from data: titles, and labels before a header.

use crate::text::chars::{is_digit, is_gap, is_plain, is_quote};
use crate::text::clean;
use crate::text::tokens::words;

const INPUT_WORDS: [&str; 10] =
    ["입력", "예제", "예시", "반례", "테스트", "input", "sample", "example", "case", "test"];
const OUTPUT_WORDS: [&str; 6] = ["출력", "정답", "output", "answer", "expected", "result"];

/// Titles are short, so a long line is not searched to its end.
pub(super) const LONGEST: usize = 80;

/// Whether `line` reads as words, such as `예제 입력 1`, rather than as numbers with a typo.
pub(crate) fn is_prose(line: &str) -> bool {
    let is_number = |word: &str| word.chars().all(is_digit);
    let numbers = words(line).filter(|word| is_number(word)).count();
    let has_control = line.contains(|ch: char| ch.is_control() && ch != '\t');
    let opens_with_number = words(line).next().is_some_and(is_number);
    let is_wordy = words(line).any(|word| word.matches(char::is_alphabetic).count() > 1);
    let is_rule = line.len() >= 3 && line.chars().all(|ch| matches!(ch, '-' | '=' | '*' | '_'));
    !has_control && (is_rule || is_wordy && (!opens_with_number || numbers == 1))
}

/// Whether `record` holds only numbers, and enough to be meant as a header of `numbers` numbers.
pub(super) fn is_header(record: &str, numbers: usize) -> bool {
    let odd = &record[clean::run_length(record.as_bytes(), is_plain)..];
    odd.chars().all(|ch| is_digit(ch) || is_gap(ch) || is_quote(ch))
        && words(record).take(2).count() >= numbers.clamp(1, 2)
}

pub(super) fn names_input(line: &str) -> bool {
    mentions(line, &INPUT_WORDS) && !names_output(line)
}

pub(super) fn is_input_word(word: &str) -> bool {
    INPUT_WORDS.iter().any(|known| known.eq_ignore_ascii_case(word))
}

pub(super) fn names_output(line: &str) -> bool {
    mentions(line, &OUTPUT_WORDS)
}

pub(super) fn mentions(line: &str, words: &[&str]) -> bool {
    let start: String = line.chars().take(LONGEST).flat_map(char::to_lowercase).collect();
    words.iter().any(|word| start.contains(word))
}
