//! Where a program's own variables first go wrong. Each program is a right one with one slip put in.

use std::fs;
use std::sync::LazyLock;

use grid_testkit::{Binary, Output, fixtures};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::MOON_KEYS;

static KNIGHTS: LazyLock<Binary> = LazyLock::new(|| Binary::build("knights"));
static MAZE_RUNNER: LazyLock<Binary> = LazyLock::new(|| Binary::build("maze-runner"));

struct Explained {
    difference: Value,
    /// The first thing that the report says.
    reason: String,
    /// The line that has the slip.
    line: usize,
    report: Value,
}

/// Judges `file` of `fixtures/programs` with its `right` text replaced by `wrong`.
fn explain(binary: Binary, file: &str, right: &str, wrong: &str) -> Explained {
    let source = fs::read_to_string(fixtures::path("programs").join(file)).unwrap();
    let line = 1 + source[..source.find(right).unwrap()].matches('\n').count();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(file.rsplit('/').next().unwrap());
    fs::write(&path, source.replacen(right, wrong, 1)).unwrap();
    let report = Output::of(binary.command(&["judge", "--json"]).arg(path)).json();
    let reason = report["reasons"][0].as_str().unwrap_or_else(|| panic!("{report:#}")).into();
    Explained { difference: report["diagnosis"]["difference"].clone(), reason, line, report }
}

const KNIGHTS_PY: &str = "knights/correct/solution.py";
const MAZE_PY: &str = "maze-runner/correct/solution.py";

#[test]
fn a_python_local_is_found_with_the_line_that_wrote_it() {
    let Explained { difference, reason, line, .. } =
        explain(*KNIGHTS, KNIGHTS_PY, "damage[i] += count", "damage[i] = count");
    assert_eq!((&difference["fact"], &difference["line"]), (&json!("damage"), &json!(line)));
    assert!(difference["yours"].as_i64() < difference["right"].as_i64(), "{difference}");
    assert!(
        reason.starts_with("After order 2, your `damage[") && reason.contains("`main()`"),
        "{reason}"
    );
}

#[test]
fn a_variable_that_nothing_wrote_has_no_line() {
    let Explained { difference, reason, .. } =
        explain(*KNIGHTS, KNIGHTS_PY, "if i != first:", "if i != first and d != 2:");
    assert_eq!((&difference["yours"], &difference["line"]), (&json!(0), &Value::Null));
    assert!(reason.contains("left it as it was"), "{reason}");
}

#[test]
fn a_right_state_points_at_the_final_sum() {
    let Explained { difference, reason, .. } =
        explain(*KNIGHTS, KNIGHTS_PY, "print(sum(lost", "print(sum(min(lost, 2)");
    assert!(difference.is_null() && reason.starts_with("Your `damage` stayed right"), "{reason}");
}

#[test]
fn a_flag_is_not_taken_for_a_total() {
    let source = "import sys\nwas_pushed = [0] * 31\n";
    let file = fs::read_to_string(fixtures::path("programs").join(KNIGHTS_PY)).unwrap();
    // The damage is kept as text, so the flag is all that looks like it.
    let slipped = (file.replace("import sys\n", source).replace("[0] * n", "['0'] * n"))
        .replace("damage[j] <", "int(damage[j]) <")
        .replace("damage[first] >=", "int(damage[first]) >")
        .replace("zip(damage,", "zip(map(int, damage),")
        .replace(
            "damage[i] += count(",
            "was_pushed[i] = 1; damage[i] = str(int(damage[i]) + count(",
        )
        .replace("[i][:4])", "[i][:4]))");
    let Explained { difference, .. } = explain(*KNIGHTS, KNIGHTS_PY, &file, &slipped);
    assert_eq!(difference["fact"], "position");
}

#[test]
fn a_wrong_square_is_not_blamed_on_turning() {
    let Explained { difference, report, .. } = explain(
        *MAZE_RUNNER,
        MAZE_PY,
        "min(square(*p, *goal) for p in runners)",
        "min((square(*p, *goal) for p in runners), key=lambda it: it[0])",
    );
    assert_eq!(difference["fact"], "square-corner");
    let reasons = report["reasons"].to_string();
    assert!(reasons.contains("Rule 3") && !reasons.contains("Rule 4"), "{reasons}");
}

#[test]
fn a_list_that_runners_leave_is_compared_in_any_order() {
    let merged = "runners = list({turn(*p) for p in runners})";
    let Explained { difference, line, .. } =
        explain(*MAZE_RUNNER, MAZE_PY, "runners = [turn(*p) for p in runners]", merged);
    assert_eq!((&difference["variable"], &difference["line"]), (&json!("runners"), &json!(line)));
    let lengths = ["yours", "right"].map(|side| difference[side].as_array().unwrap().len());
    assert_eq!(lengths, [1, 2]);
}

#[test]
fn java_static_fields_are_compared() {
    let Explained { difference, .. } =
        explain(*KNIGHTS, "knights/correct/Solution.java", "c < b.c + b.w", "c < b.c + 1");
    assert_eq!((&difference["fact"], &difference["line"]), (&json!("position"), &Value::Null));
    assert!(difference["variable"].as_str().unwrap().starts_with("knights["), "{difference}");
}

#[test]
fn cpp_globals_are_compared_even_with_korean_names() {
    let file = "maze-runner/correct/globals.cpp";
    let Explained { difference, .. } =
        explain(*MAZE_RUNNER, file, "before[r][c] - 1", "before[r][c] - 2");
    assert!(difference["variable"].as_str().unwrap().starts_with("미로["), "{difference}");
    assert_eq!(difference["fact"], "maze");
}

#[test]
fn a_size_is_not_blamed_on_a_rule() {
    let Explained { report, .. } =
        explain(*MAZE_RUNNER, MAZE_PY, "print(steps)", "print(steps + (m == 9))");
    let reasons = report["reasons"].to_string();
    assert!(reasons.contains("stayed right") && !reasons.contains("Rule"), "{reasons}");
    assert!(report["diagnosis"]["second_bug"].is_null());
}

#[test]
fn a_traceback_comes_first() {
    let Explained { reason, line, .. } =
        explain(*MAZE_RUNNER, MAZE_PY, "if not runners:", "if not runners[0]:");
    assert!(
        reason.contains(&format!("`IndexError: list index out of range` on line {line}")),
        "{reason}"
    );
}

#[test]
fn an_answer_that_is_always_one_short_is_shown_to_be_impossible() {
    let short =
        "import builtins\nprint = lambda moves: builtins.print(moves - (moves > 0))\nimport";
    let Explained { reason, .. } =
        explain(*MOON_KEYS, "moon-keys/correct/solution.py", "import", short);
    assert!(reason.contains("distance"), "{reason}");
}
