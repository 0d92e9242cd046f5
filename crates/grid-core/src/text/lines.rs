//! Which lines hold data, and which only surround it.

use super::Span;
use super::chars::{is_digit, is_gap};
use super::tokens::Tokens;

const INPUT_WORDS: [&str; 10] =
    ["입력", "예제", "예시", "반례", "테스트", "input", "sample", "example", "case", "test"];
const OUTPUT_WORDS: [&str; 6] = ["출력", "정답", "output", "answer", "expected", "result"];

/// The first line from `at` on that is neither blank nor a code fence, without its margins.
pub(super) fn next_line(text: &str, mut at: usize) -> Option<Span> {
    loop {
        let start = text.len() - text[at..].trim_start_matches(is_gap).len();
        let line = text[start..].split(['\n', '\r']).next().filter(|line| !line.is_empty())?;
        if !is_fence(line) {
            return Some(start..start + line.trim_end_matches(is_gap).len());
        }
        at = start + line.len();
    }
}

/// A fence may name a language, but one that holds more is left to be reported.
fn is_fence(line: &str) -> bool {
    let rest = line.trim_start_matches(['`', '~']);
    let language = rest.trim_matches(is_gap);
    let is_name = language.starts_with(char::is_alphabetic)
        && language.chars().all(|ch| ch.is_alphanumeric() || matches!(ch, '+' | '-'));
    line.len() - rest.len() >= 3 && (language.is_empty() || is_name)
}

/// Whether `line` reads as words, such as `예제 입력 1`, rather than as numbers with a typo.
pub(super) fn is_prose(line: &str) -> bool {
    let words = || Tokens::new(line, 0..line.len()).map(|word| &line[word]);
    let is_number = |word: &str| word.chars().all(is_digit);
    let numbers = words().filter(|word| is_number(word)).count();
    let has_control = line.contains(|ch: char| ch.is_control() && ch != '\t');
    let opens_with_number = words().next().is_some_and(is_number);
    let is_wordy = words().any(|word| word.chars().filter(|ch| ch.is_alphabetic()).count() > 1);
    let is_rule = line.len() >= 3 && line.chars().all(|ch| matches!(ch, '-' | '=' | '*' | '_'));
    !has_control && (is_rule || is_wordy && (!opens_with_number || numbers == 1))
}

/// Where the data starts in a line such as `입력: 4 3 3`, if a header has `numbers` numbers.
pub(super) fn after_label(line: &str, numbers: usize) -> Option<usize> {
    let (label, data) = line.rsplit_once([':', '：'])?;
    let is_data = data.chars().all(|ch| is_digit(ch) || is_gap(ch))
        && Tokens::new(data, 0..data.len()).take(2).count() >= numbers.clamp(1, 2);
    (is_data && names_input(label)).then_some(line.len() - data.trim_start_matches(is_gap).len())
}

pub(super) fn names_input(line: &str) -> bool {
    mentions(line, &INPUT_WORDS) && !names_output(line)
}

pub(super) fn names_output(line: &str) -> bool {
    mentions(line, &OUTPUT_WORDS)
}

/// Titles are short, so a long line is not searched to its end.
fn mentions(line: &str, words: &[&str]) -> bool {
    let start: String = line.chars().take(80).flat_map(char::to_lowercase).collect();
    words.iter().any(|word| start.contains(word))
}
