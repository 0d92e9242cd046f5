//! Adds probes to a source in C, C++ or Java that say which line is running, and keep `main`'s locals.
//!
//! No line break is added, so lines keep their numbers.

use std::ops::Range;

use grid_judge::internal::{Outline, Role, Site, Variable};
use grid_judge::source::{Draft, Language, edited};
use itertools::Itertools;

/// As in `support/variables.c`.
const MOST_LOCALS: usize = 64;

/// The code that a language's probes are made of.
struct Probes {
    step: &'static str,
    /// What goes first in `main`.
    start: &'static str,
    /// What goes first and last in each function, to give the caller its line back.
    body: [&'static str; 2],
}

const C: Probes =
    Probes { step: "judge_step", start: "judge_start();", body: ["JUDGE_ENTER ", ""] };
const JAVA: Probes = Probes {
    step: "judgeharness.JudgeVariables.step",
    start: "",
    body: [
        "int judgeCaller = judgeharness.JudgeVariables.line; try {",
        "} finally { judgeharness.JudgeVariables.step(judgeCaller); }",
    ],
};

/// Some text, and the offset at which to insert it.
type Insertion = (usize, String);

/// The text of `draft` with the probes, unless it has no outline.
pub(super) fn added_to(draft: &Draft) -> Option<String> {
    let outline = &Outline::of(&draft.text, draft.language)?;
    let probes = if draft.language == Language::Java { &JAVA } else { &C };
    let main = outline.functions.iter().position(|it| it.name == "main")?;
    let locals = locals(outline, main);
    // Insertions at one offset stay in this order, so what closes goes before what opens.
    let (mut openings, mut closings) = (Vec::<Insertion>::new(), Vec::<Insertion>::new());
    let mut endings = Vec::<Insertion>::new();

    for (index, function) in outline.functions.iter().enumerate() {
        // Nothing may come before a constructor's call of another.
        let is_chained = matches!(outline.word(function.body.start), "super" | "this")
            && outline.word(function.body.start + 1) == "(";
        if !is_chained {
            let start = if index == main { probes.start } else { "" };
            let bytes = outline.bytes(function.body.start - 1..function.body.end + 1);
            openings.push((bytes.start + 1, [start, probes.body[0]].concat()));
            endings.push((bytes.end - 1, probes.body[1].into()));
        }
    }
    for site in &outline.sites {
        let sign = if may_write(outline, site) { "" } else { "-" };
        let step = format!("{}({sign}{})", probes.step, outline.line(site));
        let Range { start, end } = outline.bytes(site.tokens.clone());
        let (before, after) = match site.role {
            Role::Gap => (format!("{step}; "), String::new()),
            Role::Statement
                if draft.language == Language::Java
                    && outline.word(site.tokens.start) != "return" =>
            {
                let given = locals.iter().filter(|it| is_given_value(outline, it, &site.tokens));
                (format!("{{ {step}; "), given.map(|it| kept_in_java(it)).join("") + "}")
            }
            Role::Statement => (format!("{{ {step}; "), "}".into()),
            Role::Condition => (format!("{step} && ("), ")".into()),
            Role::Value => continue,
        };
        openings.push((start, before));
        closings.push((end, after));
    }
    for (number, local) in locals.iter().enumerate() {
        let kept = match draft.language {
            Language::Java if !local.has_value => continue,
            Language::Java => kept_in_java(local),
            _ => kept_in_c(local, number),
        };
        closings.push((outline.tokens[local.declaration.end].end(), kept));
    }
    let insertions = [closings, openings, endings].concat().into_iter();
    Some(edited(&draft.text, insertions.map(|(at, text)| (at..at, text))))
}

/// The locals of `main` that may hold a whole game: those outside all loops but one, over the cases.
fn locals<'a>(outline: &'a Outline, main: usize) -> Vec<&'a Variable<'a>> {
    let is_statement = |tokens: &Range<usize>| {
        outline.sites.iter().any(|it| it.role == Role::Gap && it.tokens.start == tokens.start)
    };
    let own = outline.variables.iter().filter(|it| it.place.function == Some(main));
    own.filter(|it| it.place.loops <= 1 && is_statement(&it.declaration))
        .take(MOST_LOCALS)
        .collect()
}

/// Whether the code at `site` assigns or calls anything.
fn may_write(outline: &Outline, site: &Site) -> bool {
    outline.tokens[site.tokens.clone()].iter().tuple_windows().any(|(token, next)| {
        let calls = token.is_name() && next.text == "(" && !matches!(token.text, "if" | "while");
        calls || token.assigns() || next.assigns() || token.text == ">>"
    })
}

/// Whether `code` gives `local` a new value.
fn is_given_value(outline: &Outline, local: &Variable, code: &Range<usize>) -> bool {
    let is_target = |at: usize| match outline.word(at - 1) {
        "." => false,
        "++" | "--" => true,
        _ => outline.tokens[at + 1].assigns(),
    };
    local.scope.contains(&code.start)
        && code.clone().any(|at| outline.word(at) == local.name && is_target(at))
}

fn kept_in_java(Variable { name, .. }: &Variable) -> String {
    format!(r#" judgeharness.JudgeVariables.keep("{name}", {name});"#)
}

fn kept_in_c(&Variable { name, dimensions, .. }: &Variable, number: usize) -> String {
    let part = |depth| format!("{name}{}", "[0]".repeat(depth));
    let sizes = (0..=dimensions).map(|depth| format!("sizeof {}", part(depth))).join(", ");
    format!(" JUDGE_LOCAL({number}, {name}, {}, {sizes})", part(dimensions))
}
