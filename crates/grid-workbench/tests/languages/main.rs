//! The judge on source files. This needs Python, GCC and a JDK, so `make test-languages` runs it.

mod blame;
mod differences;
mod fixes;
mod habits;
mod slips;
mod slowness;
mod warmth;

use std::fs;
use std::sync::LazyLock;

use grid_testkit::{Binary, Output, fixtures};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

static MOON_KEYS: LazyLock<Binary> = LazyLock::new(|| Binary::build("moon-keys"));
/// `// 한글` in CP949, without the comment's own sign.
const CP949: &[u8] = b" \xc7\xd1\xb1\xdb\n";

fn program(path: &str) -> String {
    fs::read_to_string(fixtures::path("programs/moon-keys").join(path)).unwrap()
}

/// Judges `source` from an awkward path, in the C locale, and checks that nothing appears beside it.
fn judge(extension: &str, source: impl AsRef<[u8]>, flags: &[&str]) -> Value {
    let folder = tempfile::Builder::new().prefix("내 풀이 ").tempdir().unwrap();
    let file = folder.path().join(format!("달이 차오른다 $(1).{extension}"));
    fs::write(&file, source).unwrap();
    let mut command = MOON_KEYS.command(&[&["judge", "--json"], flags].concat());
    let output = Output::of(command.arg(file).current_dir(&folder).env("LC_ALL", "C"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    output.json()
}

fn briefly(extension: &str, source: impl AsRef<[u8]>) -> Value {
    judge(extension, source, &["--runs", "6", "--shrink-runs", "0", "--no-diagnosis"])
}

#[test]
fn all_five_languages_are_accepted_with_comments_in_cp949() {
    for file in ["solution.py", "solution.cpp", "solution.c", "Solution.java", "solution.rs"] {
        let extension = file.rsplit('.').next().unwrap();
        let comment: &[u8] = if extension == "py" { b"#" } else { b"//" };
        let source = [comment, CP949, program(&format!("correct/{file}")).as_bytes()].concat();
        assert_eq!(briefly(extension, source)["verdict"], "accepted", "{file}");
    }
    let declared =
        [b"# -*- coding: cp949 -*-\n#", CP949, program("correct/solution.py").as_bytes()].concat();
    assert_eq!(briefly("py", declared)["verdict"], "accepted");
}

#[test]
fn a_java_class_may_have_any_name_and_package() {
    let source = program("correct/Solution.java")
        .replace("Solution", "달이_1194")
        .replace("Main", "달이_1194");
    let report = briefly(
        "java",
        format!(
            "\u{feff}package 백준.골드;\n{source}\nclass A {{ public static void main(String[] a) {{}} }}"
        ),
    );
    assert_eq!(report["verdict"], "accepted", "{report}");
}

#[test]
fn compile_errors_name_the_learners_file() {
    for (extension, source, message) in [
        ("py", "print(1", "SyntaxError"),
        ("py", "print(1", "File \"달이 차오른다 $(1).py\", line 1"),
        ("cpp", "int main() { return x; }", "$(1).cpp:1"),
        ("c", "int main() { return x; }", "$(1).c:1"),
        ("java", "class A { int x = y; }", "$(1).java:1"),
        ("java", "class A {}", "no class has"),
        ("rs", "fn main() { x }", "$(1).rs:1"),
    ] {
        let report = briefly(extension, source);
        assert_eq!(report["verdict"], "compile-error");
        assert!(report["compiler_output"].as_str().unwrap().contains(message), "{report}");
    }
}

#[test]
fn cpp_that_needs_another_standard_is_accepted() {
    let old = "#include <iterator>\nusing namespace std;\nint size, data = size;\n";
    let new = "#include <bit>\nint bits = std::popcount(3u);\n";
    for extra in [old, new] {
        assert_eq!(briefly("cpp", program("correct/solution.cpp") + extra)["verdict"], "accepted");
    }
}

#[test]
fn the_stack_is_deep() {
    let dive = "int dive(int n) { volatile char pad[1000]; pad[0] = 1; return n ? dive(n - 1) + pad[0] : 0; }
        __attribute__((constructor)) void first(void) { volatile int depth = dive(60000); }\n";
    assert_eq!(briefly("c", program("correct/solution.c") + dive)["verdict"], "accepted");
}

#[test]
fn running_out_of_memory_is_a_memory_limit() {
    let java =
        "class A { public static void main(String[] a) { long[] x = new long[200_000_000]; } }";
    assert_eq!(briefly("java", java)["verdict"], "memory-limit");
    assert_eq!(briefly("py", "x = b'x' * (600 << 20)")["verdict"], "memory-limit");
}

#[test]
fn a_known_mistake_is_named_only_when_it_fits_every_run() {
    let named = |source: &str| {
        let mistakes = judge("cpp", source, &[])["diagnosis"]["mistakes"].take();
        mistakes.as_array().unwrap().iter().map(|it| it["id"].clone()).collect::<Value>()
    };
    assert_eq!(named(&program("tuning/door-spends-key.cpp")), json!(["door-uses-up-key"]));
    assert_eq!(named(&program("tuning/key-f-ignored-and-top-row-unreachable.cpp")), json!([]));
}

#[test]
fn sanitizers_find_the_line_of_a_fault() {
    let head = "#include <stdio.h>\n#include <stdlib.h>\nint n, cells[4];\n";
    let main = "\nint main() { scanf(\"%d\", &n); printf(\"%d\", 7777 + f(n)); return 0; }";
    for (extension, function, id) in [
        ("c", "int f(int k) { return cells[k + 3]; }", json!("out-of-range")),
        ("c", "int f(int k) { int *p = calloc(k, 4); return p[k]; }", json!("out-of-range")),
        ("c", "int f(int k) { return 5 / (k - n); }", json!("crash-line")),
        ("c", "int f(int k) { volatile int x = k; return f(k + 1) + x; }", json!("deep-recursion")),
        ("cpp", "int f(int k) { cells[0] = k; }", json!("missing-return")),
        ("c", "int f(int k) { return k << 31; }", json!(null)),
    ] {
        let hint = briefly(extension, format!("{head}{function}{main}"))["hints"][0].clone();
        assert_eq!(hint["id"], id, "{function}");
        assert!(
            hint.is_null()
                || hint["text"].as_str().unwrap().starts_with(&format!("Line 4: {function}")),
            "{hint}"
        );
    }
}
