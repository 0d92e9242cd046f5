//! The tested fix.

use std::fs;

use grid_testkit::fixtures;
use itertools::Itertools;
use pretty_assertions::assert_eq;
use serde_json::Value;

use crate::slips::{Explained, KNIGHTS, KNIGHTS_PY, MAZE_PY, MAZE_RUNNER, explain, judge};

/// The source with its fix applied, as a script would apply it.
fn fixed(Explained { report, source, .. }: &Explained) -> String {
    let (fix, mut lines) = (&report["fix"], source.lines().collect_vec());
    let line = fix["line"].as_u64().unwrap_or_else(|| panic!("{report:#}")) as usize;
    assert_eq!((&report["line"], fix["before"].as_str()), (&fix["line"], Some(lines[line - 1])));
    lines[line - 1] = fix["after"].as_str().unwrap();
    lines.join("\n")
}

#[test]
fn a_slip_is_undone_on_its_own_line_in_every_language() {
    for (file, right, wrong) in [
        (KNIGHTS_PY, "c2 < c + w:", "c2 < c + h:"),
        ("knights/correct/Solution.java", "if (k.damage < k.health)", "if (k.damage <= k.health)"),
        ("knights/correct/solution.cpp", "k.damage += traps", "k.damage = traps"),
    ] {
        let explained = explain(*KNIGHTS, file, &[(right, wrong)]);
        assert_eq!(explained.report["line"], explained.line, "{}", explained.reasons);
        assert_eq!(fixed(&explained), explained.source.replace(wrong, right).trim_end());
        assert!(explained.reasons.starts_with(&format!("Line {}: ", explained.line)));
        assert!(explained.reasons.contains(right), "{}", explained.reasons);
        assert!(!explained.reasons.contains("Another bug"), "{}", explained.reasons);
    }
}

#[test]
fn a_missing_check_is_added_above_the_line_that_needs_it() {
    let explained =
        explain(*MAZE_RUNNER, MAZE_PY, &[("        if not runners:\n            break\n", "")]);
    assert!(
        explained.reasons.contains("Add above it: if not runners: break"),
        "{}",
        explained.reasons
    );
    assert_eq!(judge(*MAZE_RUNNER, MAZE_PY, &fixed(&explained), &[])["verdict"], "accepted");
}

#[test]
fn a_fix_of_one_of_two_bugs_says_that_another_remains() {
    let slips =
        [("damage[i] += count", "damage[i] = count"), ("if lost < knight", "if lost <= knight")];
    let explained = explain(*KNIGHTS, KNIGHTS_PY, &slips);
    assert!(explained.reasons.contains("Another bug remains"), "{}", explained.reasons);
    let fixed = fixed(&explained);
    assert_eq!(slips.iter().filter(|(right, _)| fixed.contains(right)).count(), 1, "{fixed}");
}

#[test]
fn an_edit_that_only_hides_a_bug_in_some_cases_is_a_lead_and_no_fix() {
    let source =
        fs::read_to_string(fixtures::path("programs/knights/tuning/sums-all-damage.py")).unwrap();
    let report = judge(*KNIGHTS, KNIGHTS_PY, &source, &[]);
    assert_eq!((&report["verdict"], &report["fix"]), (&"wrong-answer".into(), &Value::Null));
    let first = report["reasons"][0].as_str().unwrap();
    assert!(first.starts_with(&format!("Line {}:", report["line"])), "{first}");
    assert!(first.contains("no true fix"), "{first}");
}

#[test]
fn no_fix_is_offered_for_a_rule_that_was_never_written() {
    let slip = ("damage[j] < k2 and ", "");
    let Explained { report, .. } = explain(
        *KNIGHTS,
        KNIGHTS_PY,
        &[
            slip,
            ("(r2, c2, h2, w2, k2)", "(r2, c2, h2, w2, _)"),
            ("damage[first] >= knights[first][4]", "first < 0"),
        ],
    );
    assert_eq!((&report["verdict"], &report["fix"]), (&"wrong-answer".into(), &Value::Null));
}

#[test]
fn a_line_keeps_its_tabs_and_comment_in_a_file_from_windows() {
    let slip =
        ("damage[i] += count(1, *knights[i][:4])", "damage[i] = count(1, *knights[i][:4])  # 함정");
    let Explained { source, line, .. } = explain(*KNIGHTS, KNIGHTS_PY, &[slip]);
    let source = source.replace("    ", "\t").replace('\n', "\r\n");
    let fix = judge(*KNIGHTS, KNIGHTS_PY, &source, &[])["fix"].take();
    assert_eq!(fix["line"], line);
    assert_eq!(fix["after"], "\t\t\t\tdamage[i] += count(1, *knights[i][:4])  # 함정");
}

#[test]
fn a_global_that_is_declared_late_does_not_stop_the_search() {
    let slips = [
        ("c2 < c + w:", "c2 < c + h:"),
        ("import sys\n", "import sys\nfirst2 = calls = 0\n"),
        (
            "        group = [first]\n",
            "        group = [first]\n        global first2, calls\n        calls += 1\n",
        ),
    ];
    let explained = explain(*KNIGHTS, KNIGHTS_PY, &slips);
    assert!(fixed(&explained).contains("c2 < c + w:"), "{}", explained.reasons);
}

#[test]
fn an_item_that_is_listed_twice_gets_a_check() {
    let slip = (
        "                    if j not in group:\n",
        "                    if j != i and j != first:\n",
    );
    let explained = explain(*KNIGHTS, KNIGHTS_PY, &[slip]);
    assert_eq!(judge(*KNIGHTS, KNIGHTS_PY, &fixed(&explained), &[])["verdict"], "accepted");
}
