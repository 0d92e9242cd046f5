//! Extra output is called a debug print only if runs show that it is one.

use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::{ON_SUM, judge, sum_with};

/// The verdict on the logic, and the lines of the debug prints.
fn debug_lines(file: &str, source: &str) -> Value {
    let report = judge(&sum_with(&[(file, source)]), &format!("{file} {ON_SUM}"));
    assert_eq!(report["verdict"], "wrong-answer");
    let habits =
        report["habits"].as_array().unwrap().iter().filter(|it| it["id"] == "extra-output");
    let lines = habits.flat_map(|it| it["lines"].as_array().unwrap()).map(|it| &it["line"]);
    json!([report["verdict_without_habits"], lines.collect::<Vec<_>>()])
}

#[test]
fn debug_prints_are_muted_in_each_language() {
    let python =
        "a, b = map(int, input('a b? ').split())\nprint(a + b)\nprint(a + b)\nprint('the end')";
    assert_eq!(debug_lines("my.py", python), json!(["accepted", [1, 2, 4]]));
    let cpp = "#include <iostream>\n#include <cstdio>\nint main() { int a, b; std::cin >> a >> b;\n\
        std::cout << a << std::endl;\nprintf(\"b=%d\\n\", b);\nstd::cout << a + b; }";
    assert_eq!(debug_lines("my.cpp", cpp), json!(["accepted", [4, 5]]));
    let java = "class A { public static void main(String[] x) {\n\
        var in = new java.util.Scanner(System.in); int a = in.nextInt();\n\
        System.out.printf(\"a %d%n\", a);\nSystem.out.println(a + in.nextInt()); } }";
    assert_eq!(debug_lines("A.java", java), json!(["accepted", [3]]));
}

#[test]
fn a_bug_is_found_behind_a_debug_print() {
    let source = "a, b = map(int, input().split())\nprint('a is', a)\nprint(a + b if a < 5 else 0)";
    assert_eq!(debug_lines("my.py", source), json!(["wrong-answer", [2]]));
}

#[test]
fn an_answer_that_is_too_long_or_printed_twice_is_no_debug_print() {
    let read = "a, b = map(int, input().split())\n";
    for rest in [
        "for _ in range(2):\n  print(a + b)",
        "print(a + b)\nprint(a - b)",
        "if a > 1:\n  print(-1)\nprint(a + b)",
    ] {
        assert_eq!(debug_lines("my.py", &format!("{read}{rest}")), json!(["wrong-answer", []]));
    }
}

#[test]
fn a_line_that_prints_the_answer_of_a_later_case_is_no_debug_print() {
    let source = "a, b = map(int, input().split())\nprint('?' if a < 30 else a + b)\nif a < 30:\n  print(a + b)";
    let report = judge(
        &sum_with(&[("my.py", source)]),
        "my.py --reference ref.py --generator gen.py --runs 32",
    );
    assert_eq!(
        (&report["habits"], &report["counterexample"]["input"]),
        (&json!([]), &json!("0 1\n"))
    );
}

#[test]
fn an_input_file_is_worked_around() {
    let source = "import sys\nsys.stdin = open('input.txt')\nprint(sum(map(int, input().split())))";
    let report = judge(&sum_with(&[("my.py", source)]), &format!("my.py {ON_SUM}"));
    assert_eq!(report["verdict_without_habits"], "accepted");
    assert_eq!(report["habits"][0]["lines"][0]["line"], 2);
}
