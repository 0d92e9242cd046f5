//! A fault of the problem's is named, and is never the learner's.

use pretty_assertions::assert_eq;

use crate::{ON_SUM, assert_says, judge, sum_with};

#[test]
fn a_program_that_never_works_gives_status_2() {
    let refuses = "import sys\nsys.exit('a is too large')";
    for (file, text, option, cause) in [
        (
            "ref.py",
            "input()\n1 / 0",
            "",
            "ref.py exited with status 1. It said: \"ZeroDivisionError",
        ),
        ("ref.py", "print(", "", "ref.py does not compile"),
        ("ref.py", "print(2)", "", "ref.py never read standard input"),
        ("ref.py", "input()", "", "ref.py printed nothing"),
        ("v.py", "asert(1)", "--validator v.py", "The validator failed: v.py"),
        ("gen.py", "", "", "gen.py printed nothing"),
        ("gen.py", "exit(3)", "", "gen.py exited with status 3"),
        (
            "v.py",
            refuses,
            "--validator v.py",
            "gen.py is not legal. The validator said: \"a is too",
        ),
        ("v.cpp", "#include \"testlib.h\"", "--validator v.cpp", "v.cpp needs testlib.h"),
        ("c.py", "1 / 0", "--checker c.py", "The checker failed: c.py"),
        ("c.py", "exit(1)", "--checker c.py", "c.py refuses the expected answer itself"),
    ] {
        let desk = sum_with(&[(file, text), ("wrong.py", "print(input(), 'x')")]);
        desk.run(&format!("wrong.py {ON_SUM} {option}")).assert_refused(cause);
    }
}

#[test]
fn a_reference_that_fails_the_sample_is_not_used() {
    let desk = sum_with(&[("tests/1.in", "5 4"), ("tests/1.out", "9")]);
    let args = "right.py -d tests --generator gen.py --runs 8 --reference wrong.py";
    desk.run(args).assert_refused("wrong.py printed `0` where `9` is expected. That was on tests");

    let report = judge(&desk, &format!("{args} --reference ref.py"));
    assert_eq!(report["runs"], 9);
    assert_says(&report["notes"], "That file was left out");
}

#[test]
fn other_cases_go_on_when_a_reference_crashes_or_is_slow() {
    for (step, cause) in [("1 / 0", "ZeroDivisionError"), ("while 1: pass", "ran for more than")] {
        let reference =
            format!("a, b = map(int, input().split())\nif a == 2:\n  {step}\nprint(a + b)");
        let report = judge(&sum_with(&[("ref.py", &reference)]), &format!("right.py {ON_SUM}"));
        assert_eq!((&report["verdict"], &report["runs"]), (&"accepted".into(), &7.into()));
        assert_says(&report["notes"], cause);
        assert_says(&report["notes"], "That case was left out: gen.py 2");
    }
}

#[test]
fn a_counterexample_needs_both_references() {
    let desk = sum_with(&[]);
    let report = judge(&desk, &format!("right.py --reference wrong.py {ON_SUM}"));
    assert_eq!((&report["verdict"], &report["runs"]), (&"accepted".into(), &5.into()));
    assert_says(&report["notes"], "ref.py printed `6` where `0` is expected");
    assert_says(&report["notes"], "3 cases were left out");
}

#[test]
fn a_generator_that_ignores_its_seed_is_named() {
    let report = judge(&sum_with(&[("gen.py", "print(1, 2)")]), &format!("wrong.py {ON_SUM}"));
    assert_says(&report["notes"], "gen.py made only one new input");
}

#[test]
fn an_output_that_breaks_the_checker_is_not_accepted() {
    let checker = "import sys\nyours, right = (int(open(it).read()) for it in sys.argv[2:4])\nexit(yours != right)";
    let source = "a, b = map(int, input().split())\nprint(None if a == 3 else a + b)";
    let desk = sum_with(&[("c.py", checker), ("my.py", source)]);
    desk.run(&format!("my.py {ON_SUM} --checker c.py"))
        .assert_refused("That case was left out: 3 1");
}
