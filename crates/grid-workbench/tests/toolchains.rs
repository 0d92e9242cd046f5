//! The judge in a learner's surroundings: neighbouring files, odd Java, and broken tools. This
//! needs Python, GCC, a JDK and `unshare`, so `make test-languages` runs it.

#![cfg(target_os = "linux")]

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::sync::LazyLock;

use grid_testkit::{Binary, Output};
use tempfile::TempDir;

static MOON_KEYS: LazyLock<Binary> = LazyLock::new(|| Binary::build("moon-keys"));
const PRINT_JAVA: &str = "public static void main(String[] a) { System.out.println(2); }";

/// A learner's folder, with one case whose answer is 2, and a `bin` that leads the PATH.
struct Desk(TempDir);

impl Desk {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::Builder::new().prefix("내 풀이 ").tempdir().unwrap();
        for (name, text) in
            [("cases/1.in", "1 3\n0.1\n"), ("cases/1.out", "2\n")].iter().chain(files)
        {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(&path, text).unwrap();
            fs::set_permissions(path, Permissions::from_mode(0o755)).unwrap();
        }
        Self(folder)
    }

    fn command(&self, source: &str) -> Command {
        let mut command = MOON_KEYS.command(&["judge", "-d", "cases", "-t", "60", source]);
        let path = format!("{}/bin:{}", self.0.path().display(), std::env::var("PATH").unwrap());
        command.args(["--no-diagnosis", "--shrink-runs", "0"]).current_dir(&self.0);
        command.env("PATH", path).env("LC_ALL", "C").env("TMPDIR", self.0.path());
        command
    }

    fn judge(&self, source: &str) -> Output {
        Output::of(&mut self.command(source))
    }
}

/// A script that stands in for a tool.
fn tool(script: &str) -> String {
    format!("#!/bin/sh\n{script}\n")
}

fn real_python() -> String {
    Binary("python3").run(&["-c", "import sys; print(sys.executable)"], "").success().trim().into()
}

fn assert_trouble(output: &Output, cause: &str) {
    assert!(output.status == 2 && output.stderr.contains(cause), "{output:#?}");
    assert_eq!(output.stdout, "");
}

#[test]
fn python_stands_in_for_a_python3_that_does_not_work() {
    let (stub, real) = (tool("echo 'Get it from the Store' >&2; exit 49"), real_python());
    let python = tool(&format!("exec '{real}' \"$@\""));
    let files = [("a.py", "print(2)"), ("bin/python3", &stub)];
    Desk::with(&[files[0], files[1], ("bin/python", &python)]).judge("a.py").success();
    let output = Desk::with(&[files[0], files[1], ("bin/python", &tool("true"))]).judge("a.py");
    assert_trouble(&output, "Get it from the Store");
    assert_trouble(&output, "apt install python3");
}

#[test]
fn python_is_chosen_from_the_sources_folder() {
    let shim = tool(&format!("[ -e .python-version ] && exec '{}' \"$@\"", real_python()));
    let files = [
        ("w3/a.py", "print(2)"),
        ("w3/.python-version", ""),
        ("bin/python3", &shim),
        ("bin/python", &shim),
    ];
    Desk::with(&files).judge("w3/a.py").success();
}

#[test]
fn a_broken_compiler_is_no_verdict() {
    let broken = tool("echo 'cannot execute cc1plus' >&2; exit 1");
    for (source, tools) in
        [("a.cpp", ["bin/g++", "bin/clang++"]), ("a.java", ["bin/javac", "bin/java"])]
    {
        let desk = Desk::with(&[(source, ""), (tools[0], &broken), (tools[1], &broken)]);
        assert_trouble(&desk.judge(source), "cannot execute cc1plus");
    }
}

#[test]
fn the_jvm_is_the_compilers_own_and_its_faults_are_not_the_programs() {
    let (source, old) = (format!("class A {{ {PRINT_JAVA} }}"), tool("exit 1"));
    let desk = Desk::with(&[("A.java", &source), ("bin/java", &old)]);
    let with_options = |options| Output::of(desk.command("A.java").env("_JAVA_OPTIONS", options));
    // A young generation larger than the heap draws a warning, and a second collector an error.
    with_options("-XX:MaxNewSize=2g").success();
    assert_trouble(&with_options("-XX:+UseParallelGC"), "java fails even on a trivial program");
}

#[test]
fn files_beside_the_source_are_found_but_hide_no_library() {
    let java = "import java.util.*;\nclass A { public static void main(String[] a) {
        Queue<Integer> q = new ArrayDeque<>(); q.add(2); System.out.println(q.poll()); } }";
    let desk = Desk::with(&[
        ("a.py", "import heapq, mine\nprint(heapq.nlargest(1, [mine.TWO])[0])"),
        ("mine.py", "TWO = 2"),
        ("heapq.py", "exit('another solution')"),
        ("traceback.py", "exit('another solution')"),
        ("a.c", "#include \"mine.h\"\nmain() { printf(\"%d\", TWO); return 0; }"),
        ("mine.h", "#include <stdio.h>\n#define TWO 2"),
        ("A.java", java),
        ("Queue.java", "class Queue {}"),
        (
            "src/w3/B.java",
            "package w3;\nclass B { public static void main(String[] a) { Mine.main(a); } }",
        ),
        ("src/w3/Mine.java", &format!("package w3;\nclass Mine {{ {PRINT_JAVA} }}")),
    ]);
    let entries = || fs::read_dir(&desk.0).unwrap().count();
    let before = entries();
    for source in ["a.py", "a.c", "A.java", "src/w3/B.java"] {
        // Only `A.java` does without its neighbours.
        let report = desk.judge(source).success();
        let habit = report.split_once("another of your files").map(|(_, rest)| rest.to_lowercase());
        assert_eq!(habit.is_some_and(|it| it.contains("mine")), source != "A.java", "{report}");
    }
    assert_eq!(entries(), before);
}

#[test]
fn a_neighbour_that_a_judge_would_not_need_is_no_habit() {
    let c = "#ifndef ONLINE_JUDGE\n#include \"debug.h\"\n#endif\nmain() { puts(\"2\"); return 0; }";
    let python =
        "import heapq\n# import mine\ntry:\n    import mine\nexcept ImportError: pass\nprint(2)";
    let neighbours = ["debug.h", "mine.py", "heapq.py"].map(|name| (name, ""));
    let desk = Desk::with(&[&neighbours[..], &[("a.c", c), ("a.py", python)]].concat());
    for source in ["a.c", "a.py"] {
        assert!(!desk.judge(source).success().contains("Habits"), "{source}");
    }
}

#[test]
fn the_likeliest_main_is_started() {
    let other = "public static void main(String[] a) { System.out.println(7); }";
    for source in [
        format!(
            "/* 3 */ package boj;\nimport boj.Z.In;\npublic class Z {{ static class In {{}} {PRINT_JAVA} }}"
        ),
        format!(
            "class A {{ {other} }} class Solution {{ static class Main {{ {other} }} {PRINT_JAVA} }}"
        ),
        format!(
            "class A {{ void f() {{ Z.main(null); }} }} class Z {{ {PRINT_JAVA} }} class B {{ {other} }}"
        ),
    ] {
        Desk::with(&[("풀이.java", &source)]).judge("풀이.java").success();
    }
}

#[test]
#[ignore = "it needs JDK 25 and GCC 14 in `$NEW_TOOLS`, so `make test-new-compilers` runs it"]
fn the_newest_compilers_take_old_c_and_short_java() {
    let desk = Desk::with(&[
        (
            "a.c",
            "two() { return 2; }\nmain() { int *p = 0, n = p; printf(\"%d\", two() + n); return 0; }",
        ),
        ("A.java", "void main() { IO.println(2); }"),
    ]);
    let tools =
        std::env::var("NEW_TOOLS").expect("NEW_TOOLS must name the newer compilers' folder");
    for (source, tool) in [("a.c", "gcc"), ("A.java", "javac")] {
        assert!(fs::exists(format!("{tools}/{tool}")).unwrap(), "{tools} has no {tool}");
        let path = format!("{tools}:{}", std::env::var("PATH").unwrap());
        Output::of(desk.command(source).env("PATH", path)).success();
    }
}

#[test]
fn online_judge_is_defined_in_python_and_rust() {
    let desk = Desk::with(&[
        ("a.py", "import os\nprint(2 if 'ONLINE_JUDGE' in os.environ else 0)"),
        (
            "a.rs",
            r#"fn main() { print!("{}", cfg!(ONLINE_JUDGE) as usize + env!("ONLINE_JUDGE").len().min(1)) }"#,
        ),
    ]);
    desk.judge("a.py").success();
    desk.judge("a.rs").success();
}

#[test]
fn a_crash_names_the_learners_file_and_its_cause() {
    let endless = "class A { static int f(int n) { return f(n + 1) + 1; }
        public static void main(String[] a) { f(0); } }";
    let desk = Desk::with(&[("내 것.py", "x = 1\nx[0]"), ("Deep.java", endless)]);
    for (source, signs) in [
        ("내 것.py", ["File \"내 것.py\", line 2", "TypeError"]),
        ("Deep.java", ["A.f(Deep.java:1)", "StackOverflowError"]),
    ] {
        let report = desk.judge(source).stdout;
        assert!(
            report.starts_with("Runtime error") && signs.iter().all(|it| report.contains(it)),
            "{report}"
        );
    }
}

#[test]
fn runs_at_the_same_time_do_not_share_a_folder() {
    // The runs on the last two mazes name their folders, and each waits for the other.
    let meets = r"
import os, sys, time
log = os.environ['LOG']
if sys.stdin.read().split()[-1] in ('1.0f', 'f0.1'):
    open(log, 'a').write(ascii(os.getcwd()) + '\n')
    while len(open(log).readlines()) < 2:
        time.sleep(0.01)
print(2)";
    let desk = Desk::with(&[
        ("a.py", meets),
        ("cases/2.in", "1 4\n1.0f\n"),
        ("cases/3.in", "1 4\nf0.1\n"),
    ]);
    let log = desk.0.path().join("log");
    Output::of(desk.command("a.py").args(["-j", "2", "--cold"]).env("LOG", &log)).success();
    let folders = fs::read_to_string(log).unwrap();
    assert_ne!(folders.lines().next(), folders.lines().nth(1));
}

#[test]
fn a_full_disk_is_no_verdict() {
    let desk = Desk::with(&[("small/.keep", "")]);
    let script = r#"mount -t tmpfs -o size=64k tmpfs small &&
        TMPDIR=small "$0" judge -d cases -c 'cat /dev/zero >small/junk; echo 2'"#;
    let mut command = Binary("unshare").command(&["-rm", "sh", "-c", script, MOON_KEYS.0]);
    assert_trouble(&Output::of(command.current_dir(&desk.0)), "no space left");
}

#[test]
fn a_trace_does_not_replace_a_read_only_file() {
    let desk = Desk::with(&[("old.txt", "keep")]);
    let old = desk.0.path().join("old.txt");
    fs::set_permissions(&old, Permissions::from_mode(0o444)).unwrap();
    // In a namespace with no user mapped, even root has only an owner's rights.
    let mut command =
        Binary("unshare").command(&["-U", MOON_KEYS.0, "trace", "cases/1.in", "-o", "old.txt"]);
    assert_trouble(&Output::of(command.current_dir(&desk.0)), "cannot write old.txt");
    assert_eq!(fs::read_to_string(old).unwrap(), "keep");
}
