//! Tells a source's code from its comments and strings, and edits it.

use std::ops::Range;

use grid_core::text::printable;
use regex_lite::Regex;

use super::language::Language;

pub(super) const PYTHON: &str =
    r#"#.*|"""(?s:.*?)"""|'{3}(?s:.*?)'{3}|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
pub(super) const C_FAMILY: &str = r#"//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'"#;

/// What is code in a source, and what is a string.
pub struct Lexed {
    /// The source with comments and string contents blanked out. Byte offsets are unchanged.
    pub code: String,
    /// The inside of each string, except Python's triple-quoted ones, which are mostly comments.
    pub strings: Vec<Range<usize>>,
}

/// Finds the comments and the strings of `text`.
pub fn lex(text: &str, language: Language) -> Lexed {
    let (mut code, mut strings) = (text.to_owned(), Vec::new());
    for token in
        pattern(if language == Language::Python { PYTHON } else { C_FAMILY }).find_iter(text)
    {
        let mut blanked = token.range();
        if !["#", "/", "\"\"\"", "'''"].iter().any(|start| token.as_str().starts_with(start)) {
            blanked = token.start() + 1..token.end() - 1;
            strings.push(blanked.clone());
        }
        let blanks = text[blanked.clone()].bytes().map(|it| if it == b'\n' { '\n' } else { ' ' });
        code.replace_range(blanked, &blanks.collect::<String>());
    }
    Lexed { code, strings }
}

/// Compiles a regular expression that is written in our own source.
///
/// # Panics
///
/// If it is not valid.
pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

/// The line of `text`, counted from 1, that holds the byte `at`.
pub fn line_of(text: &str, at: usize) -> usize {
    1 + text[..at].matches('\n').count()
}

/// The first 100 characters of line number `line` of `source`, safe to show.
pub(crate) fn excerpt(source: &str, line: usize) -> String {
    let code = source.lines().nth(line.saturating_sub(1)).unwrap_or_default().trim();
    printable(&code.replace('\t', " ").chars().take(100).collect::<String>())
}

/// `text` with each range replaced. No two may overlap.
pub fn edited(text: &str, edits: impl IntoIterator<Item = (Range<usize>, String)>) -> String {
    let (mut text, mut edits) = (text.to_owned(), Vec::from_iter(edits));
    edits.sort_by_key(|(range, _)| range.start);
    for (range, replacement) in edits.into_iter().rev() {
        text.replace_range(range, &replacement);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_strings_hide_each_other() {
        let text = "a(\"// 가\", '\"'); /* \"b\"\n */ c // \"d\"";
        let Lexed { code, strings } = lex(text, Language::Cpp);
        assert_eq!(code, "a(\"      \", ' ');       \n    c       ");
        assert_eq!(&text[strings[0].clone()], "// 가");

        let Lexed { code, strings } = lex("\"\"\"a\n'b'\"\"\"\nx = '#' # 'c'", Language::Python);
        assert_eq!((code.trim(), strings.len()), ("x = ' '", 1));
    }
}
