//! Lists the checks that a program may have left out, such as `if health[i] <= 0: continue`.
//!
//! A program that forgets a check in one place usually makes it in another, so the conditions are
//! taken from the program itself. One about an item skips that item, and any other stops the game.

use std::ops::Range;

use itertools::{Itertools, chain, iproduct};

use super::Candidate;
use super::edits::CONNECTIVES;
use crate::probes::Edit;
use crate::source::Language;
use crate::source::outline::{Function, Outline, Role, Site};
use crate::source::tokens::{inside, outermost, split};

/// What stands for the item in a condition, as in `health[$] <= 0`.
const ITEM: &str = "$";
const MOST_TOKENS: usize = 12;
const OPPOSITES: [(&str, &str); 4] = [("<", ">="), (">", "<="), ("==", "!="), ("in", "not in")];

/// A condition that a guard could have.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Condition<'a> {
    text: String,
    /// The variables that it needs, besides its item: each one's name, and where it is declared.
    needs: Vec<(&'a str, usize)>,
    /// The first token at which the functions that it calls are sure to have been declared.
    first_use: usize,
}

/// The guards for every gap.
pub(super) fn all(outline: &Outline) -> Vec<Candidate> {
    let conditions = outline.sites.iter().flat_map(|site| conditions(outline, site)).unique();
    let (of_items, of_all): (Vec<_>, Vec<_>) = conditions.partition(|it| it.text.contains(ITEM));
    let mut candidates = Vec::new();
    for (index, gap) in outline.sites.iter().enumerate().filter(|(_, it)| it.role == Role::Gap) {
        let at = gap.tokens.start;
        let is_usable = |it: &&Condition| {
            it.first_use <= at
                && it.needs.iter().all(|&need| identity(outline, need.0, at) == Some(need))
        };
        let calls = calls_own_function(outline, gap.tokens.clone());
        let skips =
            iproduct!(of_items.iter().filter(is_usable), items(outline, gap), skip(outline, gap));
        let skips =
            skips.map(|(condition, item, action)| (condition.text.replace(ITEM, item), action));
        let stop = skip(outline, gap).map(|it| if gap.place.loops > 0 { "break" } else { it });
        let stops = iproduct!(of_all.iter().filter(is_usable), stop.filter(|_| calls));
        let start = outline.tokens[at].start;
        for (condition, action) in skips.chain(stops.map(|(it, action)| (it.text.clone(), action)))
        {
            let text = match outline.language {
                Language::Python => format!("if {condition}: {action}"),
                _ => format!("if ({condition}) {action};"),
            };
            let edit = Edit { site: index, range: start..start, text };
            candidates.push(Candidate { edit, rarity: if calls { 1 } else { 4 } });
        }
    }
    candidates
}

fn calls_own_function(outline: &Outline, mut code: Range<usize>) -> bool {
    code.any(|at| outline.functions.iter().any(|function| function.name == outline.word(at)))
}

/// The statement that skips an item at `gap`, if that is a likely place to do so.
fn skip(outline: &Outline, gap: &Site) -> Option<&'static str> {
    let function = gap.place.function.map(|it| &outline.functions[it]);
    match gap.place.loops {
        0 => function.filter(|it| matches!(it.result, "" | "void")).map(|_| "return"),
        1 | 2 => Some("continue"),
        _ => None,
    }
}

/// The indexes and arguments in the statement after `gap` that could number an item.
fn items<'a>(outline: &Outline<'a>, gap: &Site) -> Vec<&'a str> {
    let opens = gap.tokens.clone().filter(|&at| matches!(outline.word(at), "(" | "["));
    let parts = opens.flat_map(|at| split(&outline.tokens, inside(&outline.tokens, at), &[","]));
    let is_item = |part: &Range<usize>| {
        let is_number = outline
            .variable(outline.word(part.start), gap.tokens.start)
            .is_some_and(|it| it.kind == "int" && it.has_value);
        is_number && (part.len() == 1 || part.len() == 3 && outline.word(part.start + 2) == "1")
    };
    parts.filter(is_item).map(|it| outline.code(it)).unique().collect()
}

/// The conditions that `site` suggests: its clauses either way round, or that what it changes is used up.
fn conditions<'a>(outline: &Outline<'a>, site: &Site) -> Vec<Condition<'a>> {
    let (tokens, code) = (&outline.tokens, site.tokens.clone());
    let is_python = outline.language == Language::Python;
    if site.role == Role::Condition {
        let clauses = split(tokens, code, &CONNECTIVES).into_iter();
        let clauses = clauses.filter_map(|clause| generalised(outline, clause));
        let opposite =
            |it: &Condition<'a>| Condition { text: negated(&it.text, is_python), ..it.clone() };
        return clauses.flat_map(|it| [opposite(&it), it]).collect();
    }
    let sign = outermost(tokens, code.clone())
        .find(|&at| tokens[at].assigns() || tokens[at].text == "." && outline.word(at + 2) == "(");
    let Some(sign) = sign.filter(|_| site.role == Role::Statement) else { return Vec::new() };
    let forms: &[&str] = match (outline.word(sign), outline.word(sign + 1)) {
        ("-=" | "--" | "+=", _) => &["$target <= 0"],
        ("=", "true" | "false") => &["$target", "!$target"],
        ("=", "True" | "False") => &["$target", "not $target"],
        ("=", _) | (".", "pop" | "remove") if is_python && sign == code.start + 1 => {
            &["not $target"]
        }
        (".", "remove") if outline.language == Language::Java => &["$target.isEmpty()"],
        (".", "erase") => &["$target.empty()"],
        _ => &[],
    };
    let target = generalised(outline, code.start..sign);
    let fill = |(form, target): (&&str, Condition<'a>)| Condition {
        text: form.replace("$target", &target.text),
        ..target
    };
    iproduct!(forms, target).map(fill).collect()
}

/// `code` with [`ITEM`] for its item. `None` unless it is short, and about one item at most.
fn generalised<'a>(outline: &Outline<'a>, code: Range<usize>) -> Option<Condition<'a>> {
    let is_variable = |&at: &usize| {
        outline.word(at.wrapping_sub(1)) != "." && outline.variable(outline.word(at), at).is_some()
    };
    let is_item = |&at: &usize| {
        let (before, after) = (outline.word(at.wrapping_sub(1)), outline.word(at + 1));
        let is_argument =
            before == "(" && after == ")" && outline.word(at.wrapping_sub(2)) != "len";
        before == "[" && !matches!(after, "." | "[") || is_argument || matches!(after, "in" | "not")
    };
    let (items, others): (Vec<_>, Vec<_>) = code.clone().filter(is_variable).partition(is_item);
    // The counter of a loop that is written with a macro is not known, and may be missing elsewhere.
    let is_unknown = |at: usize| {
        outline.word(at - 1) == "[" && outline.tokens[at].is_name() && !is_variable(&at)
    };
    let is_odd = outline.tokens[code.clone()]
        .iter()
        .any(|it| it.assigns() || [ITEM, ":", ",", "for"].contains(&it.text));
    let is_constant = others.is_empty() && !calls_own_function(outline, code.clone());
    if is_constant
        || items.len() > 1
        || code.len() > MOST_TOKENS
        || is_odd
        || code.clone().skip(1).any(is_unknown)
    {
        return None;
    }
    let is_called = |it: &&Function| code.clone().any(|at| outline.word(at) == it.name);
    let in_order = outline
        .functions
        .iter()
        .filter(|_| matches!(outline.language, Language::C | Language::Cpp));
    let first_use = in_order.filter(is_called).map(|it| it.body.start).max().unwrap_or_default();
    let bytes = outline.bytes(code);
    let text = match items.first().map(|&at| outline.tokens[at]) {
        Some(item) => {
            [&outline.text[bytes.start..item.start], ITEM, &outline.text[item.end()..bytes.end]]
                .concat()
        }
        None => outline.text[bytes].to_owned(),
    };
    let needs = others
        .into_iter()
        .map(|at| identity(outline, outline.word(at), at))
        .collect::<Option<_>>()?;
    (!text.contains('\n')).then_some(Condition { text, needs, first_use })
}

/// What tells the variable that `name` means at the token `at` from others, if it has a value there.
fn identity<'a>(outline: &Outline, name: &'a str, at: usize) -> Option<(&'a str, usize)> {
    Some((name, outline.variable(name, at).filter(|it| it.has_value)?.declaration.start))
}

/// The opposite of `condition`, as a person would write it.
fn negated(condition: &str, is_python: bool) -> String {
    let not = if is_python { "not " } else { "!" };
    let signs = crate::source::pattern(r"[<>=!]=|[<>]|\b(?:not )?in\b");
    let flipped = signs.find_iter(condition).exactly_one().ok().and_then(|sign| {
        let mut pairs = chain!(OPPOSITES, OPPOSITES.map(|(a, b)| (b, a)));
        let (_, opposite) = pairs.find(|(it, _)| *it == sign.as_str())?;
        Some([&condition[..sign.start()], opposite, &condition[sign.end()..]].concat())
    });
    flipped.unwrap_or_else(|| match condition.strip_prefix(not) {
        Some(rest) => rest.into(),
        None => format!("{not}{condition}"),
    })
}
