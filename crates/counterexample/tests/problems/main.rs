//! Judges programs on small problems. It needs Python, GCC and a JDK.

#[path = "../desk/mod.rs"]
mod desk;
mod faults;
mod folders;
mod habits;

use std::fs;

use grid_fixtures::files::workspace;
use pretty_assertions::assert_eq;
use serde_json::Value;

use self::desk::Desk;

/// The problem of adding two numbers. Later files replace these.
const SUM: [(&str, &str); 4] = [
    ("right.py", "print(sum(map(int, input().split())))"),
    ("wrong.py", "a, b = map(int, input().split())\nprint(a + b if a < 5 else 0)"),
    ("ref.py", "a, b = map(int, input().split())\nprint(a + b)"),
    ("gen.py", "import sys\nprint(sys.argv[1], 1)"),
];
const ON_SUM: &str = "--reference ref.py --generator gen.py --runs 8";

fn sum_with(files: &[(&str, &str)]) -> Desk {
    Desk::with(&[&SUM, files].concat())
}

/// The problem that the manual walks through.
fn rising() -> Desk {
    let desk = Desk::with(&[]);
    for file in fs::read_dir(workspace().join("fixtures/problems/rising")).unwrap().flatten() {
        desk.write(file.file_name().to_str().unwrap(), fs::read(file.path()).unwrap());
    }
    desk
}

fn judge(desk: &Desk, args: &str) -> Value {
    let output = desk.run(&format!("--json {args}"));
    let report = output.json();
    assert_eq!(output.status, i32::from(report["verdict"] != "accepted"), "{report}");
    report
}

#[track_caller]
fn assert_says(texts: &Value, part: &str) {
    let texts = texts.as_array().unwrap();
    assert!(texts.iter().any(|it| it.as_str().unwrap().contains(part)), "{part}: {texts:#?}");
}

#[test]
fn a_fix_is_found_and_tested_with_only_a_reference_and_a_generator() {
    let report = judge(&rising(), "my.py --reference blog.cpp --generator gen.py --runs 40");
    assert_eq!(report["fix"]["after"], "    elif a[i] <= a[i - 1]:", "{report}");
    assert_eq!(report["line"], 7);
}

#[test]
fn with_a_validator_the_counterexample_is_minimal_whatever_the_jobs() {
    let desk = rising();
    // Hundreds of candidates are checked, which would take long in Python.
    let validator = "#include <cstdio>\nint main() { int n, value; if (scanf(\"%d\", &n) != 1 || n < 1) return 1;\n\
        for (; scanf(\"%d\", &value) == 1; n--) if (value < 1) return 1;\nreturn n != 0; }";
    desk.write("validator.cpp", validator);
    let args = "my.py --reference blog.cpp --generator gen.py --validator validator.cpp --runs 12 --save found";
    let [one, two] = ["-j1", "-j2"].map(|jobs| judge(&desk, &format!("{args} {jobs}")));
    assert_eq!(one["counterexample"]["input"], "4\n1 2 2 3\n");
    assert_eq!((&one["counterexample"], &one["runs"]), (&two["counterexample"], &two["runs"]));
    assert_eq!(fs::read_to_string(desk.path("found/counterexample-2.out")).unwrap(), "2\n");

    let (_, again) = one["reproduce"].as_str().unwrap().split_once(" my.py").unwrap();
    assert!(again.contains("--validator validator.cpp") && !again.contains("--save"), "{again}");
}

#[test]
fn without_a_validator_no_input_is_invented() {
    let desk = sum_with(&[("gen.py", "import sys\nprint(9000 // (int(sys.argv[1]) + 1), 700)")]);
    let report = judge(&desk, &format!("wrong.py {ON_SUM}"));
    assert_eq!(report["counterexample"]["input"], "1125 700\n");
    assert_says(&report["notes"], "without a usable --validator");

    desk.write("lax.py", "");
    let report = judge(&desk, &format!("wrong.py {ON_SUM} --validator lax.py"));
    assert_eq!(report["counterexample"]["input"], "1125 700\n");
    assert_says(&report["notes"], "lax.py accepts even an empty input");
}

#[test]
fn own_cases_are_read_as_windows_saves_them() {
    let desk = sum_with(&[
        ("tests/1.ans", "\u{feff}9\r\n"),
        ("tests/1.out", "old"),
        ("tests/2.in", "1 1"),
    ]);
    let utf_16 = "\u{feff}5 4 \r\n\r0\r\n\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    desk.write("tests/1.in", utf_16.collect::<Vec<_>>());
    let report = judge(&desk, "right.py -d tests");
    assert_eq!((&report["verdict"], &report["runs"]), (&"accepted".into(), &1.into()));
    assert_says(&report["notes"], "2.in has no .ans or .out file");
    assert_eq!(judge(&desk, "wrong.py -d tests")["counterexample"]["input"], "5 4\n\n0\n");
}

#[test]
fn a_long_output_is_compared_and_a_crash_gets_its_line() {
    let desk = Desk::with(&[
        ("tests/1.in", "5000"),
        ("count.py", "for i in range(int(input())):\n    print(i, i if i != 2999 else 7)"),
        ("crash.py", "n = int(input())\nprint([][n])"),
    ]);
    desk.write(
        "tests/1.out",
        (0..5000).map(|it| format!("{it} {it}")).collect::<Vec<_>>().join("\n"),
    );
    let reasons = &judge(&desk, "count.py -d tests")["reasons"];
    assert_says(reasons, "line 3000, word 2: it has `7` where `2999`");
    assert_says(&judge(&desk, "crash.py -d tests")["reasons"], "Line 2: print([][n])");
}

#[test]
fn a_short_input_is_not_said_to_be_too_small_to_be_slow() {
    let desk = sum_with(&[("slow.py", "import sys\nprint('mock-clock 99', file=sys.stderr)")]);
    let report = judge(&desk, &format!("slow.py {ON_SUM}"));
    assert_eq!(report["verdict"], "time-limit");
    assert_says(&report["reasons"], "do not show whether your program is stuck or only slow");
}
