//! Tells a declaration in C, C++ or Java from other statements, and reads it.

use std::ops::Range;

use itertools::Itertools;

use super::Outline;
use crate::source::tokens::{outermost, split};

/// A statement that starts with one of these looks like a declaration, as `return total` does.
const OTHER_KEYWORDS: [&str; 13] = [
    "return", "break", "continue", "goto", "throw", "new", "delete", "assert", "yield", "using",
    "typedef", "import", "package",
];
/// Words that do not change what a variable can be used for.
const MODIFIERS: [&str; 8] =
    ["static", "const", "final", "public", "private", "protected", "register", "&"];

/// One of the variables in a declaration.
pub(super) struct Declarator {
    /// The index of its name.
    pub name: usize,
    /// Its type, with no spaces.
    pub kind: String,
    pub dimensions: usize,
    /// What follows its `=`.
    pub value: Option<Range<usize>>,
}

/// What `statement` declares, or `None` if it is not a declaration. It has no semicolon.
pub(super) fn declarators(outline: &Outline, statement: Range<usize>) -> Option<Vec<Declarator>> {
    let first = first_name(outline, statement.clone())?;
    let words = (statement.start..first).map(|at| outline.word(at));
    let kind: String = words.filter(|word| !MODIFIERS.contains(word)).collect();
    // A comma may also part the arguments of a template, as in `new HashMap<Key, Value>()`.
    let parts =
        split(&outline.tokens, first..statement.end, &[","]).into_iter().coalesce(|a, b| {
            if name_in(outline, b.clone()).is_some() { Err((a, b)) } else { Ok(a.start..b.end) }
        });
    let declarator = |part: Range<usize>| {
        let name = name_in(outline, part.clone())?;
        let rest = outermost(&outline.tokens, name + 1..part.end).collect_vec();
        let dimensions = rest.iter().take_while(|&&at| outline.word(at) == "[").count();
        let sign = rest.get(dimensions).filter(|&&at| outline.word(at) == "=");
        let kind = kind.clone() + &"[]".repeat(dimensions);
        Some(Declarator { name, kind, dimensions, value: sign.map(|at| at + 1..part.end) })
    };
    Some(parts.filter_map(declarator).collect())
}

/// The index of what follows the type that `statement` starts with.
fn first_name(outline: &Outline, statement: Range<usize>) -> Option<usize> {
    let (mut depth, mut has_type) = (0, false);
    for at in outermost(&outline.tokens, statement.clone()) {
        let (token, is_first) = (outline.tokens[at], at == statement.start);
        let is_qualified = !is_first && matches!(outline.word(at - 1), "::" | ".");
        match token.text {
            word if is_first && (!token.is_name() || OTHER_KEYWORDS.contains(&word)) => {
                return None;
            }
            "<" => depth += 1,
            ">" | ">>" if depth >= token.text.len() => depth -= token.text.len(),
            _ if depth > 0 => {}
            "[" if outline.word(at + 1) == "]" => {}
            // Structured bindings, as in `auto [row, col] = cell`.
            "[" if (statement.start..at).any(|it| outline.word(it) == "auto") => return Some(at),
            "::" | "." | "*" | "&" => {}
            _ if !token.is_name() => return None,
            _ if has_type && !is_qualified && name_in(outline, at..statement.end).is_some() => {
                return Some(at);
            }
            word => has_type |= !MODIFIERS.contains(&word),
        }
    }
    None
}

/// The index of the name, if `part` of a declaration starts as a declarator does.
fn name_in(outline: &Outline, part: Range<usize>) -> Option<usize> {
    let name = part.clone().find(|&at| !matches!(outline.word(at), "*" | "&"))?;
    let is_type = matches!(outline.word(name), "int" | "long" | "bool" | "char" | "double");
    let ends =
        name + 1 == part.end || matches!(outline.word(name + 1), "=" | "," | "[" | "(" | "{");
    // In `static Knight[] knights`, the brackets belong to the type.
    let past_brackets =
        outermost(&outline.tokens, name + 1..part.end).find(|&at| outline.word(at) != "[");
    let is_array_type = past_brackets.is_some_and(|at| outline.tokens[at].is_name());
    (outline.tokens[name].is_name() && ends && !is_type && !is_array_type).then_some(name)
}
