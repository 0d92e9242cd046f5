//! Code that is copied from a blog often has characters that only look like spaces.

use super::habit::{Habit, HabitKind, Harm};
use crate::source::{Draft, edited, lex, line_of};

/// Replaces look-alike spaces in the code of a `draft` that does not compile, if it has any.
pub fn with_plain_spaces(draft: &Draft) -> Option<(Draft, Habit)> {
    let code = lex(&draft.text, draft.language).code;
    let edits = code.char_indices().filter_map(|(at, ch)| {
        let plain = match ch {
            '\u{200b}' | '\u{feff}' => "",
            _ if ch.is_whitespace() && !ch.is_ascii() => " ",
            _ => return None,
        };
        Some((at..at + ch.len_utf8(), plain.to_owned()))
    });
    let edits: Vec<_> = edits.collect();
    let lines = edits.iter().map(|(place, _)| line_of(&code, place.start));
    let habit = Habit::new(HabitKind::OddSpaces, Harm::CompileError).at(lines, &draft.original);
    (!edits.is_empty()).then(|| (draft.with_text(edited(&draft.text, edits)), habit))
}
