//! Outlines a Python source.

use std::ops::Range;

use itertools::Itertools;

use super::{Function, Outline, Place, Role, Variable};
use crate::source::tokens::{inside, outermost, split};

const BLOCK_KEYWORDS: [&str; 11] =
    ["if", "elif", "else", "for", "while", "try", "except", "finally", "with", "def", "class"];

pub(super) fn read(outline: &mut Outline) {
    // The blocks that are open: the indentation of each one's head, and the place of its body.
    let mut blocks: Vec<(usize, Place)> = Vec::new();
    for line in logical_lines(outline) {
        let start = outline.tokens[line.start].start;
        let indent = &outline.text[outline.text[..start].rfind('\n').map_or(0, |it| it + 1)..start];
        blocks.retain(|&(head_indent, _)| head_indent < indent.len());
        let place = blocks.last().map(|&(_, place)| place).unwrap_or_default();
        for function in blocks.iter().filter_map(|(_, place)| place.function) {
            outline.functions[function].body.end = line.end;
        }
        match colon_of_head(outline, &line) {
            Some(colon) => {
                let inner = read_head(outline, line.start..colon, place, indent);
                blocks.push((indent.len(), inner));
                read_statements(outline, colon + 1..line.end, inner, &format!("{indent} "));
            }
            None if outline.word(line.start) == "@" => {}
            None if matches!(outline.word(line.start), "global" | "nonlocal") => {
                read_statements(outline, line, place, indent);
            }
            None => {
                outline.add_site(Role::Gap, line.clone(), place, indent);
                read_statements(outline, line, place, indent);
            }
        }
    }
    complete_variables(outline);
}

/// The lines as Python sees them: brackets and backslashes join them.
fn logical_lines(Outline { text, tokens, .. }: &Outline) -> Vec<Range<usize>> {
    let starts = outermost(tokens, 0..tokens.len()).filter(|&at| {
        let before = at.checked_sub(1).map(|at| tokens[at]);
        before.is_none_or(|it| it.text != "\\" && text[it.end()..tokens[at].start].contains('\n'))
    });
    starts.chain([tokens.len()]).tuple_windows().map(|(start, end)| start..end).collect()
}

/// The colon that ends the head of a block, if `line` starts with one.
fn colon_of_head(outline: &Outline, line: &Range<usize>) -> Option<usize> {
    let is_head =
        BLOCK_KEYWORDS.contains(&outline.word(line.start)) || outline.word(line.end - 1) == ":";
    outermost(&outline.tokens, line.clone()).find(|&at| is_head && outline.word(at) == ":")
}

/// Reads the `head` of a block, and returns the place of its body.
fn read_head(outline: &mut Outline, head: Range<usize>, place: Place, indent: &str) -> Place {
    let keyword = outline.word(head.start);
    if matches!(keyword, "if" | "while" | "for") {
        outline.add_site(Role::Gap, head.clone(), place, indent);
    }
    bind_loop_targets(outline, head.clone(), place);
    match keyword {
        "if" | "elif" | "while" => {
            outline.add_site(Role::Condition, head.start + 1..head.end, place, indent);
        }
        "for" if let [targets, _, ..] = &split(&outline.tokens, head.clone(), &["in"])[..] => {
            outline.add_site(Role::Value, targets.end + 1..head.end, place, indent);
        }
        "def" if outline.word(head.start + 2) == "(" => {
            let place = Place { function: Some(outline.functions.len()), loops: 0 };
            let name = outline.word(head.start + 1);
            outline.functions.push(Function { name, result: "", body: head.end..head.end });
            for parameter in split(&outline.tokens, inside(&outline.tokens, head.start + 2), &[","])
            {
                bind(outline, parameter.start..parameter.start + 1, &head, place);
            }
            return place;
        }
        _ => {}
    }
    Place { loops: place.loops + usize::from(matches!(keyword, "for" | "while")), ..place }
}

fn read_statements(outline: &mut Outline, line: Range<usize>, place: Place, indent: &str) {
    for statement in split(&outline.tokens, line, &[";"]) {
        if matches!(outline.word(statement.start), "global" | "nonlocal") {
            declare_outer(outline, &statement, place);
            continue;
        }
        outline.add_site(Role::Statement, statement.clone(), place, indent);
        let signs = outermost(&outline.tokens, statement.clone());
        if let Some(sign) = signs.filter(|&at| outline.tokens[at].assigns()).last() {
            bind(outline, statement.start..sign, &statement, place);
        }
        bind_loop_targets(outline, statement, place);
    }
}

/// Notes that the names in a `global` or `nonlocal` statement are not locals. Using one above that
/// statement is a syntax error, so there a variable with no value hides it.
fn declare_outer(outline: &mut Outline, statement: &Range<usize>, place: Place) {
    let start = place.function.map_or(0, |it| outline.functions[it].body.start);
    for at in (statement.start + 1..statement.end).step_by(2) {
        let name = outline.word(at);
        if outline.word(statement.start) == "global" {
            add_variable(outline, name, statement, Place::default());
        }
        if let Some(hiding) = add_variable(outline, name, statement, place) {
            (hiding.scope, hiding.has_value) = (start..statement.start, false);
        }
    }
}

/// Binds what follows each `for` and `lambda` in `code`.
fn bind_loop_targets(outline: &mut Outline, code: Range<usize>, place: Place) {
    for at in code.clone() {
        let end = match outline.word(at) {
            "for" => "in",
            "lambda" => ":",
            _ => continue,
        };
        if let Some(end) = (at..code.end).find(|&it| outline.word(it) == end) {
            bind(outline, at + 1..end, &code, place);
        }
    }
}

/// Notes the bare names among `targets` as variables.
fn bind(outline: &mut Outline, targets: Range<usize>, declaration: &Range<usize>, place: Place) {
    for at in outermost(&outline.tokens, targets.clone()).collect_vec() {
        let (token, follows) = (outline.tokens[at], outline.word(at + 1));
        let starts_target = at == targets.start || matches!(outline.word(at - 1), "," | "=" | "*");
        if starts_target && matches!(token.text, "(" | "[") {
            bind(outline, inside(&outline.tokens, at), declaration, place);
        } else if starts_target && token.is_name() && !matches!(follows, "[" | "." | "(") {
            outline.tokens[at].binds = true;
            add_variable(outline, token.text, declaration, place);
        }
    }
}

/// Adds a variable, unless its function has one of that `name` already.
fn add_variable<'a, 'b>(
    outline: &'b mut Outline<'a>,
    name: &'a str,
    declaration: &Range<usize>,
    place: Place,
) -> Option<&'b mut Variable<'a>> {
    if outline.variables.iter().any(|it| it.name == name && it.place.function == place.function) {
        return None;
    }
    outline.variables.push(Variable {
        name,
        kind: String::new(),
        dimensions: 0,
        declaration: declaration.clone(),
        scope: 0..outline.tokens.len(),
        place,
        has_value: true,
        is_field: false,
    });
    outline.variables.last_mut()
}

/// Gives each local its scope, and guesses each variable's type from how it is used.
fn complete_variables(Outline { tokens, functions, variables, .. }: &mut Outline) {
    for variable in variables.iter_mut().filter(|it| it.has_value) {
        if let Some(function) = variable.place.function {
            variable.scope = functions[function].body.clone();
        }
        let uses = tokens[variable.scope.clone()].iter().map(|it| it.text).tuple_windows();
        let kind = uses.filter(|&(name, _, _)| name == variable.name).find_map(|it| match it {
            (_, "[" | ".", _) | (_, "=", "[" | "{") => Some("list"),
            (_, "=", "True" | "False") => Some("bool"),
            _ => None,
        });
        variable.kind = kind.unwrap_or("int").into();
    }
}
