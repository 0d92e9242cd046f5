//! What some real judges refuse and others accept. These habits are noted, and change no verdict.

use itertools::{Itertools, chain};

use super::habit::{Habit, HabitKind, Harm};
use crate::case::Layout;
use crate::source::{Draft, Language, lex, line_of, pattern};

/// The habits of `draft`, which reads this `layout`, and needs other source files on the `borrowing`
/// lines.
pub(super) fn habits(draft: &Draft, layout: Layout, borrowing: Vec<usize>) -> Vec<Habit> {
    let code = &lex(&draft.original, draft.language).code;
    let lines =
        |text: &str| pattern(text).find_iter(code).map(|it| line_of(code, it.end())).collect_vec();
    let found = match draft.language {
        Language::Java => vec![
            (HabitKind::JavaPackage, lines(r"\bpackage\s")),
            (HabitKind::JavaClassName, misnamed_classes(code)),
        ],
        Language::Python if layout == Layout::Exam => {
            vec![(HabitKind::ImportsSys, lines(r"\b(import ([\w.]+, *)*|from )sys\b"))]
        }
        _ => Vec::new(),
    };
    let found = chain!(found, [(HabitKind::SecondFile, borrowing)]);
    let found = found.filter(|(_, lines)| !lines.is_empty());
    found.map(|(kind, lines)| Habit::new(kind, Harm::None).at(lines, &draft.original)).collect()
}

/// The lines of the top-level classes that are public under another name than a judge's. If no class
/// has a judge's name, the first class's line is among them.
fn misnamed_classes(code: &str) -> Vec<usize> {
    let declaration = pattern(r"(\bpublic\s+(?:\w+\s+)*?)?\bclass\s+([^\s{<]+)");
    let classes = declaration.captures_iter(code).filter_map(|found| {
        let name = found.get(2)?;
        let before = &code[..name.start()];
        let is_top_level = before.matches('{').count() == before.matches('}').count();
        let is_named_well = ["Main", "Solution"].contains(&name.as_str());
        is_top_level.then(|| (line_of(code, name.start()), is_named_well, found.get(1).is_some()))
    });
    let (good, other): (Vec<_>, Vec<_>) = classes.partition(|&(_, is_named_well, _)| is_named_well);
    let public = other.iter().filter(|&&(.., is_public)| is_public).collect_vec();
    let first = other.first().filter(|_| good.is_empty() && public.is_empty());
    chain!(public, first).map(|&(line, ..)| line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(file: &str, source: &str, layout: Layout) -> Vec<(&'static str, usize)> {
        let habits =
            habits(&Draft::new(file.as_ref(), source.as_bytes()).unwrap(), layout, Vec::new());
        habits.iter().flat_map(|it| it.lines.iter().map(|&(line, _)| (it.id(), line))).collect()
    }

    #[test]
    fn java_needs_a_judges_class_name_and_no_package() {
        for (source, habits) in [
            ("// package a;\nclass Node {}\npublic class Main { public class Inner {} }", &[][..]),
            (
                "package a;\nclass Node {}\npublic final class B1194 {}",
                &[("java-package", 1), ("java-class-name", 3)],
            ),
            ("class Solution {}\npublic class Node {}", &[("java-class-name", 2)]),
            ("\nclass A {}", &[("java-class-name", 2)]),
        ] {
            assert_eq!(found("A.java", source, Layout::Single), habits, "{source}");
        }
    }

    #[test]
    fn sys_matters_only_in_the_exam_format() {
        let source = "# import sys\nimport os, sys\nfrom sys import stdin\nimport system";
        assert_eq!(found("a.py", source, Layout::Exam), [("imports-sys", 2), ("imports-sys", 3)]);
        assert_eq!(found("a.py", source, Layout::Single), []);
    }
}
