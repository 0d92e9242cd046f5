//! Python and Java run many cases in one process, and that changes no verdict.

use std::fs;

use grid_testkit::Output;
use itertools::Itertools;
use pretty_assertions::assert_eq;

use crate::{MOON_KEYS, judge, program};

const CASES: usize = 60;

/// Accepts `source`, which appends its process id to the file `$LOG`, and counts the processes.
fn processes(files: &[(&str, &str)], flags: &[&str]) -> usize {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let cases = folder.path().join("cases");
    fs::create_dir(&cases).unwrap();
    for number in 1..=CASES {
        let corridor = ".".repeat(number % 40);
        let input = format!("1 {}\n0{corridor}1\n", corridor.len() + 2);
        fs::write(cases.join(format!("{number}.in")), input).unwrap();
    }
    let log = folder.path().join("log");
    let mut command =
        MOON_KEYS.command(&[&["judge", "-j1", "-d", "cases", files[0].0], flags].concat());
    Output::of(command.current_dir(&folder).env("LOG", &log)).success();
    fs::read_to_string(log).unwrap().lines().unique().count()
}

fn python(code: &str) -> String {
    format!("import os, sys\nprint(os.getpid(), file=open(os.environ['LOG'], 'a'))\n{code}")
}

fn java(members: &str, main: &str) -> String {
    format!(
        r#"import java.io.*;
        class A {{
            {members}
            static int answer() {{ java.util.Scanner in = new java.util.Scanner(System.in); in.next(); return in.nextInt() - 1; }}
            public static void main(String[] a) throws Exception {{
                try (Writer log = new FileWriter(System.getenv("LOG"), true)) {{ log.write(ProcessHandle.current().pid() + "\n"); }}
                {main}
            }}
        }}"#
    )
}

const ANSWER: &str = "int(input().split()[1]) - 1";

#[test]
fn ordinary_python_stays_warm() {
    for code in [
        program("correct/solution.py"),
        "print(int(open(0).read().split()[1]) - 1)".into(),
        "os.write(1, b'%d' % (int(os.read(0, os.fstat(0).st_size).split()[1]) - 1))".into(),
        format!("print({ANSWER}); sys.stdout.close(); exit()"),
        format!("assert 'x' not in globals(); x = {ANSWER}; print(x)"),
        format!(
            "assert sys.getrecursionlimit() < 9999; sys.setrecursionlimit(9999); print({ANSWER})"
        ),
        format!("import mine; mine.runs += 1; print(mine.runs * ({ANSWER}))"),
    ] {
        let count = processes(&[("a.py", &python(&code)), ("mine.py", "runs = 0")], &[]);
        assert!(count < 10, "{count} processes for {code}");
    }
}

#[test]
fn python_that_cannot_run_warm_falls_back() {
    for code in [
        format!(
            "import threading, time\nthreading.Thread(target=lambda: (time.sleep(0.05), print({ANSWER}))).start()"
        ),
        format!("print({ANSWER}, flush=True); os._exit(0)"),
        format!("import atexit; atexit.register(print, {ANSWER})"),
        format!("import math; math.pi += 1; print({ANSWER} + int(math.pi) - 4)"),
        format!("import builtins; builtins.max = min; print({ANSWER})"),
        format!(
            "import random; random.seed.__self__.runs = getattr(random.seed.__self__, 'runs', 0) + 1\nprint(({ANSWER}) * random.seed.__self__.runs)"
        ),
    ] {
        assert!(processes(&[("a.py", &python(&code))], &[]) >= CASES, "{code}");
    }
    assert!(processes(&[("a.py", &python(&format!("print({ANSWER})")))], &["--cold"]) >= CASES);
}

#[test]
fn java_gets_fresh_static_fields_and_streams() {
    let main = "PrintWriter out = new PrintWriter(System.out); out.println(++runs * answer()); out.close();";
    assert!(processes(&[("A.java", &java("static int runs;", main))], &[]) < 10);
}

#[test]
fn java_that_cannot_run_warm_falls_back() {
    for main in [
        "System.out.println(answer()); System.exit(0);",
        "new FileOutputStream(FileDescriptor.out).write((\"\" + answer()).getBytes());",
        "new Thread(() -> { java.util.concurrent.locks.LockSupport.parkNanos(50_000_000); System.out.println(answer()); }).start();",
    ] {
        assert!(processes(&[("A.java", &java("", main))], &[]) >= CASES, "{main}");
    }
}

#[test]
fn the_report_is_the_same_warm_and_cold() {
    let source = program("tuning/first-exit-only.py");
    let [warm, cold] = [&[][..], &["--cold"]].map(|flags| {
        let mut report = judge("py", &source, flags);
        // It names a temporary folder.
        report["reproduce"].take();
        report
    });
    assert_eq!(warm, cold);
}
