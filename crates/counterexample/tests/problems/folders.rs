//! Problem folders, and the cache of their compiled programs.

use std::fs;

use grid_fixtures::{Output, Running};
use pretty_assertions::assert_eq;
use serde_json::json;

use crate::desk::Desk;
use crate::{assert_says, judge};

const FOLDER: &str = "-p repo/testcase/boj/1 --runs 4";
const READ: &str = "n = int(input())\n";

/// The problem is to print two numbers that add up to n.
fn repository() -> Desk {
    let desk = Desk::with(&[
        ("repo/third_party/testlib/testlib.h", "#include <cstdio>\nconst int MOST = 1000;"),
        ("right.py", &format!("{READ}print(1, n - 1, '')")),
    ]);
    let checker = "import sys\ngiven, output = (open(it).read().split(' ') for it in sys.argv[1:3])\n\
        if sum(map(int, output)) != int(given[0]): print('wrong sum', file=open(sys.argv[4], 'w'), flush=True); sys.exit('see the file')";
    let validator = "#include <testlib.h>\nint main() { int n; return scanf(\"%d\", &n) != 1 || n < 2 || n > MOST; }";
    // It is right only as C++14.
    let reference = "#include <cstdio>\nint main() { int n; scanf(\"%d\", &n);\n\
        printf(\"%d 0\\n\", __cplusplus == 201402 ? n : -1); }";
    for (name, text) in [
        (
            "metadata.yaml",
            "timeLimitMs: 4000\nisSpecialJudge: true\ncodes:\n  correct_old.cpp: cpp14\n",
        ),
        ("correct_a.py", &format!("{READ}print(0, n)")),
        ("correct_old.cpp", reference),
        ("generator_small.py", "import sys\nprint(int(sys.argv[1]) + 10, '')"),
        ("singlegen_large.py", "print(1000)"),
        ("sample_1.in", "7"),
        ("sample_1.out", "3 4"),
        ("testcase_2.txt", "2\r\n"),
        ("rejected_zero.py", "print(0, 0)"),
        ("validator.cpp", validator),
        ("checker.py", checker),
    ] {
        desk.write(&format!("repo/testcase/boj/1/{name}"), text);
    }
    desk
}

#[test]
fn a_folder_gives_its_cases_in_order_with_its_limits_and_its_checker() {
    let desk = repository();
    let report = judge(&desk, &format!("right.py {FOLDER}"));
    let tried = json!({ "sample_1.in": 1, "testcase_2.txt": 1, "generator_small.py": 4, "singlegen_large.py": 1 });
    assert_eq!((report["tried"].to_string(), &report["notes"]), (tried.to_string(), &json!([])));

    desk.write("wrong.py", format!("{READ}print(1, min(n, 20) - 1)"));
    let report = judge(&desk, &format!("wrong.py {FOLDER}"));
    assert_eq!(report["counterexample"]["input"], "21\n");
    assert_says(&report["reasons"], "the checker refuses yours. It said: \"wrong sum\"");

    // Python gets three times the limit, and 2 s more.
    for (seconds, verdict) in [(13, "accepted"), (15, "time-limit")] {
        let claim = format!("import sys\nprint('mock-clock {seconds}', file=sys.stderr)\n");
        desk.write("slow.py", format!("{claim}{READ}print(0, n)"));
        assert_eq!(judge(&desk, &format!("slow.py {FOLDER} --shrink-runs 0"))["verdict"], verdict);
    }
}

#[test]
fn programs_are_compiled_once_even_by_judgings_at_the_same_time() {
    let (desk, args) = (repository(), format!("right.py {FOLDER}"));
    for judging in [(); 2].map(|()| Running::start(&mut desk.command(&args))) {
        judging.finish().success();
    }
    let archives = || fs::read_dir(desk.path("home/counterexample/programs")).unwrap().flatten();
    assert_eq!(archives().count(), 2);

    // This header makes the compiler fail, so only the cache can give the programs.
    let without_compiler =
        || Output::of(desk.command(&args).env("CPLUS_INCLUDE_PATH", desk.path("broken")));
    desk.write("broken/cstdio", "#error broken");
    without_compiler().success();
    desk.write("repo/third_party/testlib/testlib.h", "#include <cstdio>\nconst int MOST = 1001;");
    without_compiler().assert_refused("validator.cpp");

    archives().for_each(|it| fs::write(it.path(), "damaged").unwrap());
    desk.run(&args).success();
}

#[test]
fn a_java_reference_runs_from_the_cache() {
    let java = "class Blog { public static void main(String[] x) {\n\
        \u{a0}System.out.println(new java.util.Scanner(System.in).nextInt() * 2); } }";
    let desk = Desk::with(&[("Blog.java", java), ("tests/1.in", "3"), ("my.py", "print(input())")]);
    for _ in 0..2 {
        let report = judge(&desk, "my.py --reference Blog.java -d tests");
        assert_eq!(report["counterexample"]["expected"], "6\n");
    }
}
