//! A wrong program is not called right, and a right one is not blamed or misadvised.

use std::fs;

use grid_testkit::{Binary, Output, fixtures};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::habits::PYTHON_SEARCH;
use crate::{MOON_KEYS, briefly, judge};

const READ: &str = "import sys\ng = sys.stdin.read().split()[2:]";

/// The report on a right search that is followed by `ending`.
fn search_then(ending: &str) -> Value {
    judge("py", format!("{READ}{PYTHON_SEARCH}{ending}"), &["--runs", "40", "--no-diagnosis"])
}

fn ids(list: &Value) -> Value {
    list.as_array().unwrap().iter().map(|it| it["id"].clone()).collect()
}

#[test]
fn a_debug_print_that_is_right_does_not_hide_a_wrong_answer() {
    let report = search_then("print(best)\nprint('done')\nprint(min(best, 5))");
    assert_eq!(report["verdict_without_habits"], "wrong-answer");
    assert_eq!(ids(&report["hints"]), json!(["extra-output", "unclear-answer"]));
    assert_eq!(report["habits"][0]["lines"], json!([]));
}

#[test]
fn a_label_is_named() {
    let habit = search_then("print('#1', best)")["habits"][0].take();
    assert!(habit["text"].as_str().unwrap().starts_with("It prints `#1` on the line"), "{habit}");
}

#[test]
fn output_that_is_no_answer_is_named() {
    for (ending, id) in [("", "prints-nothing"), ("print([best])", "not-an-answer")] {
        assert_eq!(ids(&search_then(ending)["hints"]), json!([id]));
    }
    let command = ["judge", "--json", "--no-diagnosis", "-c", "sh -c 'cat /dev/stdin >/dev/null'"];
    assert_eq!(ids(&MOON_KEYS.run(&command, "").json()["hints"]), json!(["prints-nothing"]));
}

#[test]
fn silence_on_some_inputs_is_not_called_silence_on_all() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.py"), format!("{READ}{PYTHON_SEARCH}if best > 0: print(best)"))
        .unwrap();
    // The first smaller forms of this maze have no way out either.
    fs::write(folder.path().join("shut.in"), "3 6\n0..#..\n####.#\n...#.1\n").unwrap();
    let words = ["shrink", "shut.in", "a.py", "--json", "--no-diagnosis", "--shrink-runs=3"];
    let report = Output::of(MOON_KEYS.command(&words).current_dir(&folder)).json();
    assert_eq!((&report["verdict"], &report["hints"]), (&json!("wrong-answer"), &json!([])));
}

#[test]
fn no_setting_outlasts_a_warm_run() {
    for (set, is_set) in [
        ("sys.setswitchinterval(1)", "sys.getswitchinterval() == 1"),
        ("os.environ['A'] = 'a'", "'A' in os.environ"),
        ("decimal.getcontext().prec = 5", "decimal.getcontext().prec == 5"),
    ] {
        let module = set.split('.').next().unwrap();
        let ending = format!("import {module}\nassert best != 7 or {is_set}\n{set}\nprint(best)");
        let source = format!("{READ}{PYTHON_SEARCH}{ending}");
        let report =
            judge("py", source, &["-j1", "--runs=150", "--shrink-runs=0", "--no-diagnosis"]);
        assert_eq!(report["verdict"], "runtime-error", "{set}");
    }
}

#[test]
fn no_file_outlasts_a_run() {
    let ending = "import os\nos.mkdir('logs')\nopen('logs/a', 'x'), open('b', 'x')\nprint(best)";
    assert_eq!(search_then(ending)["verdict"], "accepted");
}

#[test]
fn a_computed_path_and_a_resource_are_input_files() {
    let read = "import os\ng = open(os.path.join(os.path.dirname(__file__),\n'data', 'in')).read().split()[2:]";
    let report = briefly("py", format!("{read}{PYTHON_SEARCH}print(best)"));
    assert_eq!(report["verdict_without_habits"], "accepted");
    assert_eq!(report["habits"][0]["lines"][0]["line"], 2);

    let java = r#"class Main { public static void main(String[] a) throws Exception {
        System.out.println(Main.class.getResourceAsStream("input.txt").read()); } }"#;
    assert_eq!(ids(&briefly("java", java)["habits"]), json!(["input-not-read"]));
}

#[test]
fn comments_do_not_change_how_java_is_built() {
    let folder = tempfile::tempdir().unwrap();
    let main = |answer| {
        format!("{{ public static void main(String[] a) {{ System.out.println({answer}); }} }}")
    };
    let source = format!(
        "//package boj;\n// public class A\nclass A {}\nclass Main {}",
        main("1"),
        main("Helper.X")
    );
    fs::write(folder.path().join("Main.java"), source).unwrap();
    fs::write(folder.path().join("Helper.java"), "class Helper { static int X = -7; }").unwrap();
    let mut command =
        MOON_KEYS.command(&["judge", "Main.java", "--json", "--shrink-runs=0", "--no-diagnosis"]);
    assert_eq!(Output::of(command.current_dir(&folder)).json()["counterexample"]["actual"], "-7\n");
}

#[test]
fn a_program_for_another_puzzle_is_asked_about_and_not_diagnosed() {
    let knights = Binary::build("knights");
    for program in ["maze-runner/correct/solution.cpp", "moon-keys/correct/solution.py"] {
        let path = fixtures::path("programs").join(program);
        let report = knights.run(&["judge", "--json", path.to_str().unwrap()], "").json();
        let reasons = report["reasons"].to_string();
        assert!(reasons.contains("written for “Royal Knights' Duel"), "{report}");
        assert!(!reasons.contains("situation") && report["habits"] == json!([]), "{report}");
    }
}

#[test]
fn a_program_that_is_always_off_by_one_amount_is_not_taken_for_another_puzzles() {
    let source = format!("{READ}{PYTHON_SEARCH}print(sum([best, len('abc')]))");
    let reasons = judge("py", source, &[])["reasons"].to_string();
    assert!(reasons.contains("It fails even the example"), "{reasons}");
    assert!(!reasons.contains("written for"), "{reasons}");
}

#[test]
fn the_example_is_mentioned_only_if_it_fails() {
    let last_reason = |wrong_at: i32| {
        let source = format!("{READ}{PYTHON_SEARCH}print({{{wrong_at}: 0}}.get(best, best))");
        judge("py", source, &[])["reasons"].as_array().unwrap().last().unwrap().to_string()
    };
    assert!(last_reason(19).starts_with("\"It fails even the example"));
    assert!(!last_reason(7).contains("example"));
}

#[test]
fn a_writer_that_is_never_flushed_is_named() {
    let java = r#"import java.io.*; class Main { public static void main(String[] a) throws Exception {
        new BufferedWriter(new OutputStreamWriter(System.out)).write("" + System.in.read()); } }"#;
    let hint = judge("java", java, &["--no-diagnosis"])["hints"][0].take();
    assert!(hint["text"].as_str().unwrap().contains("flush"), "{hint}");
}
