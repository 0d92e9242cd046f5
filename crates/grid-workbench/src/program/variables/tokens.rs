//! Splits preprocessed C or C++ into tokens, with each pair of brackets as one.

use grid_judge::source::pattern;

/// Attribute keywords. They are skipped, along with the brackets that follow them.
const ATTRIBUTES: [&str; 4] = ["__attribute__", "__declspec", "alignas", "_Alignas"];

/// A word, a number, a punctuation mark, or a bracketed group, whose `text` is its opening bracket.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    /// The code between the brackets.
    pub inside: &'a str,
}

impl Token<'_> {
    pub(super) fn is_word(&self) -> bool {
        self.text.starts_with(is_in_word) && !self.is_number()
    }

    pub(super) fn is_number(&self) -> bool {
        self.text.starts_with(|it: char| it.is_ascii_digit())
    }
}

pub(super) fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// The top-level tokens of lexed `code`, without directives, attributes and template arguments.
pub(super) fn tokens(code: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut depth, mut opened) = (Vec::<Token>::new(), 0_usize, 0..0);
    for found in pattern(r"#.*|(?:\w|[^\x00-\x7f])+|::|\S").find_iter(code) {
        match (found.as_str(), depth) {
            ("(" | "[" | "{", 0) => (depth, opened) = (1, found.range()),
            ("(" | "[" | "{", _) => depth += 1,
            (")" | "]" | "}", 1) => {
                depth = 0;
                if tokens.pop_if(|last| ATTRIBUTES.contains(&last.text)).is_none() {
                    let inside = &code[opened.end..found.start()];
                    tokens.push(Token { text: &code[opened.clone()], inside });
                }
            }
            (")" | "]" | "}", 2..) => depth -= 1,
            (">", 0) if drop_template_arguments(&mut tokens) => {}
            (text, 0) if !text.starts_with('#') => tokens.push(Token { text, inside: "" }),
            _ => {}
        }
    }
    tokens
}

/// Called at a `>`: drops the template arguments that end `tokens`, and returns whether it did.
fn drop_template_arguments(tokens: &mut Vec<Token>) -> bool {
    let start = tokens.windows(2).rposition(|pair| match pair[1].text {
        "<" => pair[0].is_word(),
        text => matches!(text, ";" | "=" | "{"),
    });
    let start = start.map(|at| at + 1).filter(|&at| tokens[at].text == "<");
    start.inspect(|&at| tokens.truncate(at)).is_some()
}
