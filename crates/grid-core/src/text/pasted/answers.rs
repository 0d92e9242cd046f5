//! Recognises an answer that was pasted along with its input, and cleans up a file of answers.

use super::titles;
use crate::text::chars::{half_width, is_digit, is_gap, is_margin};
use crate::text::decode::{decode, without_ctrl_z};
use crate::text::numbers::is_integer;
use crate::text::tokens::words;
use crate::text::{ParseError, lines};

const KOREAN_WORDS: [&str; 4] = ["답", "결과", "기대", "기댓"];
/// These often occur inside other words, so they count only as the whole label before the numbers.
const LABELS: [&str; 2] = ["ans", "out"];

/// The text of an answer file as a program would print it: without titles, labels, code fences,
/// comments and odd spacing.
///
/// ```
/// let pasted = "예제 출력 1\r\n```\r\n답: －１\r\n2,\u{a0}3 // the exit\r\n```\r\n\x1a";
/// assert_eq!(grid_core::text::plain_answer(pasted.as_bytes()).unwrap(), "-1\n2 3\n");
/// ```
///
/// # Errors
///
/// If `bytes` is not text.
pub fn plain_answer(bytes: &[u8]) -> Result<String, ParseError> {
    let text: String = without_ctrl_z(&decode(bytes)?).chars().map(half_width).collect();
    let mut plain = String::new();
    for line in lines::all(&text).map(|line| text[line].trim_matches(is_gap)) {
        let line = line.split("//").next().unwrap_or(line);
        let data = match line.rsplit_once([':', '=']) {
            Some((_, after)) if has_any_label(line) => after.trim_start_matches('>'),
            _ if lines::is_fence(line) || titles::is_prose(line) => "",
            _ => line,
        };
        if words(data).next().is_some() {
            plain += &(words(data).collect::<Vec<_>>().join(" ") + "\n");
        }
    }
    Ok(plain)
}

/// Whether `line` says that it is an answer, as `답: 3`, `ans 3` and `=> 3` do.
pub(crate) fn has_answer_label(line: &str) -> bool {
    let is_name = |label: &str| {
        let word = label.trim_end_matches(|ch| is_gap(ch) || ch == ':' || ch == '=');
        label.chars().all(|ch| "=->→⇒".contains(ch))
            || LABELS.iter().any(|it| it.eq_ignore_ascii_case(word))
    };
    titles::mentions_output(line)
        || !line.is_ascii() && titles::mentions(line, &KOREAN_WORDS)
        || label(line).is_some_and(is_name)
}

/// Like [`has_answer_label`], for a line below the data. There any label marks an answer, as in
/// `moves = 7` or `#1 7`.
pub(crate) fn has_any_label(line: &str) -> bool {
    let is_label =
        |label: &str| label.ends_with([':', '：', '=']) && !titles::mentions_input(label);
    let is_exam_answer = line.strip_prefix("#1 ").is_some_and(|it| words(it).all(is_integer));
    has_answer_label(line) || is_exam_answer || label(line).is_some_and(is_label)
}

/// The text before the numbers, if `line` is short and ends in whole numbers.
fn label(line: &str) -> Option<&str> {
    let first = Some(line).filter(|it| it.len() <= titles::LONGEST)?.find(is_digit)?;
    let label = line[..first].trim_end_matches(|ch| is_margin(ch) || ch == '-');
    (!label.is_empty() && words(&line[first..]).all(is_integer)).then_some(label)
}
