//! Splits a source into tokens, and pairs its brackets.

use std::ops::Range;

use super::language::Language;
use super::lexer::{C_FAMILY, PYTHON, pattern};

const NAME_OR_NUMBER: &str = r"\d[\w.]*|(?:\w|[^\x00-\x7f\s])+";
const SYMBOL: &str = r"->|::|\+\+|--|&&|\|\||(?:<<|>>|//|\*\*|[-+*/%&|^<>=!:])=?|\S";
/// A line for the C preprocessor.
const DIRECTIVE: &str = r"#(?:\\\r?\n|.)*";

/// A name, a number, a string or a symbol.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    /// The token itself.
    pub text: &'a str,
    /// Its offset in the source, in bytes.
    pub start: usize,
    /// The index of the token after it, or after its closing bracket if it opens one.
    pub next: usize,
    /// In Python, whether it is a name that is given a value here.
    pub binds: bool,
}

impl Token<'_> {
    /// The offset just after it.
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// Whether it is a name or a keyword.
    pub fn is_name(&self) -> bool {
        self.text.starts_with(|it: char| it.is_alphabetic() || it == '_') && !self.is_string()
    }

    pub(crate) fn is_string(&self) -> bool {
        self.text.ends_with(['"', '\''])
    }

    /// Whether it is `=`, `+=`, `++` or the like.
    pub fn assigns(&self) -> bool {
        let compares = matches!(self.text, "==" | "!=" | "<=" | ">=");
        matches!(self.text, "++" | "--") || self.text.ends_with('=') && !compares
    }
}

/// The tokens of `text`, without comments and directives. `None` if its brackets do not pair up.
pub(super) fn tokens(text: &str, language: Language) -> Option<Vec<Token<'_>>> {
    let prose = match language {
        Language::Python => format!("[bfrBFR]{{0,2}}(?:{PYTHON})"),
        _ => format!("{C_FAMILY}|{DIRECTIVE}"),
    };
    let is_comment = |text: &str| {
        text.starts_with('#')
            || language != Language::Python && (text.starts_with("//") || text.starts_with("/*"))
    };
    let (mut tokens, mut open) = (Vec::<Token>::new(), Vec::new());
    for found in pattern(&format!("{prose}|{NAME_OR_NUMBER}|{SYMBOL}")).find_iter(text) {
        let (text, start, next) = (found.as_str(), found.start(), tokens.len() + 1);
        match text {
            "(" | "[" | "{" => open.push(tokens.len()),
            ")" | "]" | "}" => tokens[open.pop()?].next = next,
            _ if is_comment(text) => continue,
            _ => {}
        }
        tokens.push(Token { text, start, next, binds: false });
    }
    open.is_empty().then_some(tokens)
}

/// The indexes in `range` of the tokens that are not inside brackets. Closing brackets are left out.
pub(crate) fn outermost(
    tokens: &[Token],
    range: Range<usize>,
) -> impl Iterator<Item = usize> + Clone {
    std::iter::successors(Some(range.start), |&at| Some(tokens.get(at)?.next))
        .take_while(move |&at| at < range.end)
}

/// The parts of `range` between its outermost `separators`.
pub(crate) fn split(
    tokens: &[Token],
    range: Range<usize>,
    separators: &[&str],
) -> Vec<Range<usize>> {
    let ends = outermost(tokens, range.clone()).filter(|&at| separators.contains(&tokens[at].text));
    let mut start = range.start;
    ends.chain([range.end]).map(|end| std::mem::replace(&mut start, end + 1)..end).collect()
}

/// The tokens between the bracket at `open` and its partner.
pub(crate) fn inside(tokens: &[Token], open: usize) -> Range<usize> {
    open + 1..tokens[open].next - 1
}
