//! Where a program's own variables first go wrong. Each program is a right one with one slip put in.

use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::MOON_KEYS;
use crate::slips::{Explained, KNIGHTS, KNIGHTS_PY, MAZE_PY, MAZE_RUNNER, explain};

const KNIGHTS_JAVA: &str = "knights/correct/Solution.java";

#[test]
fn a_python_local_is_found_with_the_line_that_wrote_it() {
    let Explained { difference, reasons, line, .. } =
        explain(*KNIGHTS, KNIGHTS_PY, &[("damage[i] += count", "damage[i] = count")]);
    assert_eq!((&difference["fact"], &difference["line"]), (&json!("damage"), &json!(line)));
    assert!(difference["yours"].as_i64() < difference["right"].as_i64(), "{difference}");
    assert!(
        reasons.contains("After order 2, your `damage[") && reasons.contains("`main()`"),
        "{reasons}"
    );
}

#[test]
fn a_variable_that_nothing_wrote_has_no_line() {
    let Explained { difference, reasons, .. } =
        explain(*KNIGHTS, KNIGHTS_PY, &[("if i != first:", "if i != first and d != 2:")]);
    assert_eq!((&difference["yours"], &difference["line"]), (&json!(0), &Value::Null));
    assert!(reasons.contains("left it as it was"), "{reasons}");
}

#[test]
fn an_order_that_changed_nothing_is_called_skipped_and_blamed_on_no_rule() {
    let slip =
        ("r, c, h, w, _ = knights[i]", "r, c, h, w, _ = knights[i]; w += d == 1 and w // 2 * 50");
    let Explained { reasons, .. } = explain(*KNIGHTS, KNIGHTS_PY, &[slip]);
    let paragraph = reasons.lines().find(|it| it.contains("skipped this whole step"));
    assert!(paragraph.is_some_and(|it| !it.contains("Rule")), "{reasons}");
}

#[test]
fn a_right_state_points_at_the_final_sum() {
    let Explained { difference, reasons, .. } =
        explain(*KNIGHTS, KNIGHTS_PY, &[("print(sum(lost", "print(sum(min(lost, 2)")]);
    assert!(
        difference.is_null() && reasons.contains("`damage` that could be compared stayed right"),
        "{reasons}"
    );
}

#[test]
fn a_flag_is_not_taken_for_a_total() {
    // The damage is kept as text, so the flag is all that looks like it.
    let slips = [
        ("import sys\n", "import sys\nwas_pushed = [0] * 31\n"),
        ("[0] * n", "['0'] * n"),
        ("damage[j] <", "int(damage[j]) <"),
        ("damage[first] >=", "int(damage[first]) >"),
        ("zip(damage,", "zip(map(int, damage),"),
        ("damage[i] += count(", "was_pushed[i] = 1; damage[i] = str(int(damage[i]) + count("),
        ("[i][:4])", "[i][:4]))"),
    ];
    assert_eq!(explain(*KNIGHTS, KNIGHTS_PY, &slips).difference["fact"], "position");
}

#[test]
fn a_variable_that_is_wrong_in_most_games_is_still_recognised() {
    let slip = (
        "maze[nr][nc] = max(0, old[r][c] - 1)",
        "maze[nr][nc] = old[r][c] - 1 if old[r][c] else maze[nr][nc]",
    );
    let Explained { difference, line, .. } = explain(*MAZE_RUNNER, MAZE_PY, &[slip]);
    assert_eq!(difference["fact"], "maze");
    assert!(difference["line"].is_null() || difference["line"] == line, "{difference}");
}

#[test]
fn a_wrong_square_is_not_blamed_on_turning() {
    let slip = (
        "min(square(*p, *goal) for p in runners)",
        "min((square(*p, *goal) for p in runners), key=lambda it: it[0])",
    );
    let Explained { difference, reasons, .. } = explain(*MAZE_RUNNER, MAZE_PY, &[slip]);
    assert_eq!(difference["fact"], "square-corner");
    assert!(reasons.contains("Rule 3") && !reasons.contains("Rule 4"), "{reasons}");
}

#[test]
fn a_list_that_runners_leave_is_compared_in_any_order() {
    let slip =
        ("runners = [turn(*p) for p in runners]", "runners = list({turn(*p) for p in runners})");
    let Explained { difference, line, .. } = explain(*MAZE_RUNNER, MAZE_PY, &[slip]);
    assert_eq!((&difference["variable"], &difference["line"]), (&json!("runners"), &json!(line)));
    let lengths = ["yours", "right"].map(|side| difference[side].as_array().unwrap().len());
    assert_eq!(lengths, [1, 2]);
}

#[test]
fn the_member_of_a_pair_that_went_wrong_is_followed_in_java_fields_even_after_an_exit() {
    let slips = [
        ("k.c += DC[d];", "k.c += DC[d] * k.h;"),
        ("println(answer);", "println(answer); System.exit(0);"),
    ];
    let Explained { difference, line, .. } = explain(*KNIGHTS, KNIGHTS_JAVA, &slips);
    assert_eq!((&difference["fact"], &difference["line"]), (&json!("position"), &json!(line)));
    assert!(difference["variable"].as_str().unwrap().starts_with("knights["), "{difference}");
}

#[test]
fn the_locals_of_main_are_compared_with_the_line_that_wrote_them() {
    let java: &[_] = &[
        ("k.damage += k.under(k.r, k.c, 1);", "k.damage = k.under(k.r, k.c, 1);"),
        ("    static Knight[] knights;", ""),
        ("knights = new Knight[n];", "Knight[] knights = new Knight[n];"),
        ("List<Knight> group) {", "List<Knight> group, Knight[] knights) {"),
        ("gather(b, d, group)", "gather(b, d, group, knights)"),
        ("gather(first, d, group)", "gather(first, d, group, knights)"),
    ];
    let cpp: &[_] = &[("k.damage += traps;", "k.damage = traps;")];
    for (file, slips) in [(KNIGHTS_JAVA, java), ("knights/correct/solution.cpp", cpp)] {
        let Explained { difference, reasons, line, .. } = explain(*KNIGHTS, file, slips);
        assert_eq!(difference["line"], line, "{reasons}");
        assert!(reasons.contains("in `main()`"), "{reasons}");
    }
}

#[test]
fn cpp_globals_are_compared_even_with_korean_names() {
    let slip = ("before[r][c] - 1", "before[r][c] * 1");
    let Explained { difference, line, .. } =
        explain(*MAZE_RUNNER, "maze-runner/correct/globals.cpp", &[slip]);
    assert!(difference["variable"].as_str().unwrap().starts_with("미로["), "{difference}");
    assert_eq!((&difference["fact"], &difference["line"]), (&json!("maze"), &json!(line)));
}

#[test]
fn a_program_that_always_crashes_at_its_end_keeps_its_variables() {
    let slip = ("cout << answer << '\\n';", "cout << answer / (q + 1);");
    let Explained { reasons, report, .. } = explain(
        *KNIGHTS,
        "knights/correct/solution.cpp",
        &[("k.damage += traps;", "k.damage += 2 * traps;"), slip],
    );
    assert_eq!(report["verdict"], "runtime-error");
    assert!(
        reasons.contains("divides by zero") && !reasons.contains("could not be compared"),
        "{reasons}"
    );
}

#[test]
fn the_report_says_when_variables_cannot_be_compared() {
    let slips = [("self.damage < self.health", "self.damage <= self.health")];
    let Explained { reasons, .. } = explain(*KNIGHTS, "knights/correct/solution.rs", &slips);
    assert!(reasons.ends_with("could not be compared with the correct run."), "{reasons}");
}

#[test]
fn a_size_is_not_blamed_on_a_rule() {
    let Explained { report, reasons, .. } =
        explain(*MAZE_RUNNER, MAZE_PY, &[("print(steps)", "print(steps + m // 9)")]);
    assert!(!reasons.contains("Rule"), "{reasons}");
    assert!(report["diagnosis"]["second_bug"].is_null());
}

#[test]
fn a_traceback_gives_the_line() {
    let Explained { report, line, .. } =
        explain(*MAZE_RUNNER, MAZE_PY, &[("if not runners:", "if not runners[0]:")]);
    let hint = report["hints"][0]["text"].as_str().unwrap();
    assert!(hint.starts_with(&format!("Line {line}: if not runners[0]:")), "{hint}");
    assert!(hint.contains("`IndexError: list index out of range`"), "{hint}");
}

#[test]
fn an_answer_that_is_always_too_small_is_shown_to_be_impossible() {
    // No small edit undoes this, so no fix takes the remark's place.
    let slip = ("return moves", "return min(moves, len('abc'))");
    let Explained { reasons, .. } = explain(*MOON_KEYS, "moon-keys/correct/solution.py", &[slip]);
    assert!(reasons.contains("distance"), "{reasons}");
}
