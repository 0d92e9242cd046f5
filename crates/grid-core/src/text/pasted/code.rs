//! Recognises the Python or Java code in front of a pasted list, such as `board =`.

use super::titles;
use crate::text::chars::{is_closer, is_comma, is_line_end, is_opener, is_quote};

const CALLS: [&str; 6] =
    ["List.of(", "Arrays.asList(", "np.array(", "array(", "list(", ".toCharArray("];

/// The most characters searched for the `=`, `{` or `:` of a declaration, so a long row stays
/// cheap.
const LONGEST: usize = 60;

/// The length of the code that starts `text` and leads to a list, such as `int[][] board =`,
/// `new int[]`, `List.of(` or `Input:`.
pub(super) fn before_list(text: &str) -> Option<usize> {
    if let Some(call) = CALLS.iter().find(|call| text.starts_with(*call)) {
        return Some(call.len());
    }
    if !text.starts_with(char::is_alphabetic) {
        return None;
    }
    let is_name = |ch: char| ch.is_alphanumeric() || " \t_[]<>".contains(ch);
    let (length, sign) = text.char_indices().take(LONGEST).find(|&(_, ch)| !is_name(ch))?;
    let value = text[length + sign.len_utf8()..].trim_start_matches([' ', '\t']);
    let leads_to_list = match sign {
        '{' => text.starts_with("new "),
        '=' => {
            value.starts_with(is_opener)
                || value.starts_with("new ")
                || CALLS.iter().any(|call| value.starts_with(call))
        }
        ':' => value.strip_prefix(['[', '{']).is_some_and(continues_as_list),
        _ => false,
    };
    let length = if sign == '{' { length } else { length + 1 };
    (leads_to_list && !titles::mentions_output(&text[..length])).then_some(length)
}

/// Whether `text`, which follows an opening bracket, is a list of data. `Example: [1]` is only a
/// title, but `Example: [1, 2]` holds data.
fn continues_as_list(text: &str) -> bool {
    let is_syntax = |ch| is_comma(ch) || is_quote(ch) || is_opener(ch) || is_line_end(ch);
    text.chars().find(|&ch| is_syntax(ch) || is_closer(ch)).is_some_and(is_syntax)
}
