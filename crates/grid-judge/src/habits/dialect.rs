//! C and C++ that only Visual Studio accepts: `void main`, `scanf_s`, `pch.h` and their like.

use std::ops::Range;

use itertools::Itertools;

use super::habit::{Habit, HabitKind, Harm};
use crate::executor::Halt;
use crate::source::{Draft, Language, Lexed, edited, lex, line_of, pattern};
use crate::submission::Toolchain;

/// The headers that Visual Studio or its projects have, and GCC lacks.
pub const VISUAL_STUDIO_HEADERS: [&str; 9] = [
    "conio.h",
    "pch.h",
    "stdafx.h",
    "framework.h",
    "targetver.h",
    "tchar.h",
    "SDKDDKVer.h",
    "windows.h",
    "Windows.h",
];
const VISUAL_STUDIO_NAMES: [&str; 9] = [
    "scanf_s",
    "fscanf_s",
    "printf_s",
    "fprintf_s",
    "gets_s",
    "fopen_s",
    "freopen_s",
    "__int64",
    "_tmain",
];

const VOID_MAIN: &str = r"\bvoid\s+(main)\s*\(\s*(?:void\s*)?(\))?";

/// Edits `draft` so that GCC can build it, and returns it with the Visual Studio habits found.
pub(super) fn repair(
    toolchain: &impl Toolchain,
    draft: Draft,
) -> Result<(Draft, Vec<Habit>), Halt> {
    if !matches!(draft.language, Language::C | Language::Cpp) {
        return Ok((draft, Vec::new()));
    }
    let sites = compiled_ones(toolchain, &draft, suspects(&draft))?;
    let by_kind = sites.iter().map(|(kind, _)| *kind).unique().map(|kind| {
        let places = sites.iter().filter(|(other, _)| *other == kind);
        let lines = places.map(|(_, place)| line_of(&draft.text, place.start));
        // C accepts `void main`, so only a run can show whether it causes a failure.
        let compiles = kind == HabitKind::VoidMain && draft.language == Language::C;
        let harm = if compiles { Harm::None } else { Harm::CompileError };
        Habit::new(kind, harm).at(lines, &draft.original)
    });
    let habits = by_kind.collect_vec();

    let void_main = sites.iter().find(|(kind, _)| *kind == HabitKind::VoidMain);
    let mut draft = match void_main {
        Some((_, place)) => draft.with_text(with_int_main(&draft, place.start)),
        None => draft,
    };
    draft.is_for_visual_studio = habits.iter().any(|habit| habit.kind != HabitKind::VoidMain);
    Ok((draft, habits))
}

/// Where the source seems to have each habit, in order.
fn suspects(draft: &Draft) -> Vec<(HabitKind, Range<usize>)> {
    let Lexed { code, .. } = &lex(&draft.text, draft.language);
    let is_defined_here = |name: &&str| pattern(&format!(r"#\s*define\s+{name}\b")).is_match(code);
    let names = VISUAL_STUDIO_NAMES.into_iter().filter(|name| !is_defined_here(name)).join("|");
    let names = pattern(&format!(r"\b({names})\b"));
    let names = names.find_iter(code).filter(|it| !it.is_empty()).map(|it| it.range());

    let includes = pattern(r#"#[ \t]*include[ \t]*[<"](.*?)[>"]"#);
    let headers = includes.captures_iter(code).filter_map(|found| {
        VISUAL_STUDIO_HEADERS
            .contains(&&draft.text[found.get(1)?.range()])
            .then_some(found.get(0)?.range())
    });
    let void_main = pattern(VOID_MAIN);
    let mains = void_main.find_iter(code).map(|it| it.start()..it.start() + "void".len());

    let sites = (names.map(|it| (HabitKind::VisualStudioFunction, it)))
        .chain(headers.map(|it| (HabitKind::VisualStudioHeader, it)))
        .chain(mains.map(|it| (HabitKind::VoidMain, it)));
    sites.sorted_by_key(|(_, place)| place.start).collect()
}

/// The `sites` that survive preprocessing, and so are not disabled by an `#ifdef`. Each is replaced
/// by a unique word, which is then looked for in the preprocessor's output.
fn compiled_ones(
    toolchain: &impl Toolchain,
    draft: &Draft,
    sites: Vec<(HabitKind, Range<usize>)>,
) -> Result<Vec<(HabitKind, Range<usize>)>, Halt> {
    if sites.is_empty() {
        return Ok(sites);
    }
    let word = |place: &Range<usize>| format!("judge_site_{}_", place.start);
    let text = edited(&draft.text, sites.iter().map(|(_, place)| (place.clone(), word(place))));
    let left = toolchain.preprocess(&draft.with_text(text))?.unwrap_or_default();
    Ok(sites.into_iter().filter(|(_, place)| left.contains(&word(place))).collect())
}

/// The source with the `void main` at `start` renamed, and called from a proper one.
fn with_int_main(draft: &Draft, start: usize) -> String {
    let Lexed { code, .. } = &lex(&draft.text, draft.language);
    let Some(found) = pattern(VOID_MAIN).captures_at(code, start) else {
        return draft.text.clone();
    };
    let renamed = found.get(1).map(|name| (name.range(), "learners_main".into()));
    let arguments = if found.get(2).is_some() { "" } else { "count, words" };
    let main =
        format!("int main(int count, char **words) {{ learners_main({arguments}); return 0; }}");
    format!("{}\n{main}\n", edited(&draft.text, renamed))
}
