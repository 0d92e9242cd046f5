//! Finding a problem, and saying what it lacks. None of this needs a compiler.

mod desk;

use self::desk::Desk;

fn repository() -> Desk {
    Desk::with(&[
        ("my.py", ""),
        ("repo/testcase/boj/1/metadata.yaml", "title: 로봇 청소기\n"),
        ("repo/testcase/boj/2/metadata.yaml", "title: \"로봇 청소기 2\"\nisSpecialJudge: true\n"),
        ("repo/testcase/boj/2/correct.go", ""),
        ("repo/testcase/boj/2/sample_1.in", "1"),
        ("repo/testcase/koi/2019/3/metadata.yaml", "title: Snake\n"),
        ("repo/testcase/boj/4/metadata.yaml", "title: a\ntimeLimitMs: soon\n"),
    ])
}

#[test]
fn a_problem_is_found_by_id_or_title_once_the_repository_is_known() {
    let desk = repository();
    desk.run("my.py -p boj/1").assert_refused("--repository");
    desk.run("--repository nowhere").assert_refused("not the testcase-ac repository");
    desk.run("--repository repo/testcase").success();
    for (name, folder) in [("boj/1", "1"), ("2", "2"), ("로봇청소기", "1"), ("nAk", "3")] {
        desk.run(&format!("my.py -p {name}")).assert_refused(&format!("{folder} cannot be run"));
    }
    desk.run("my.py -p 청소").assert_refused("2  로봇 청소기 2");
    desk.run("my.py -p 99").assert_refused("no problem has that number");
    std::fs::rename(desk.path("repo"), desk.path("moved")).unwrap();
    desk.run("my.py -p 1").assert_refused("no longer in");
}

#[test]
fn a_folder_says_all_that_it_lacks() {
    let desk = repository();
    let [empty, special] = [1, 2].map(|it| desk.run(&format!("my.py -p repo/testcase/boj/{it}")));
    empty.assert_refused("no reference solution");
    empty.assert_refused("no generator and no fixed case");
    special.assert_refused("no checker.cpp");
    assert!(!special.stderr.contains("no generator"));
    desk.run("my.py -p repo/testcase/boj/4").assert_refused("line 2");
}

#[test]
fn missing_options_and_files_are_named() {
    let desk = Desk::with(&[("my.py", ""), ("gen.py", ""), ("tests/1.in", "1")]);
    desk.run("my.py").assert_refused("nothing to judge on");
    desk.run("my.py --generator gen.py").assert_refused("--reference");
    desk.run("my.py -d tests").assert_refused("NAME.out");
    desk.run("mine.py -d tests").assert_refused("mine.py");
    desk.run("my.py -d tests --reference blog.cpp").assert_refused("blog.cpp");
    desk.run("my.py -d tests --reference gen.py --reference lost.py").assert_refused("lost.py");
    desk.run("--lang ko my.py").assert_refused("채점에 쓸 입력이 없습니다");
}

#[test]
fn a_missing_compiler_gets_its_install_command() {
    let desk = Desk::with(&[("my.py", ""), ("blog.cpp", ""), ("tests/1.in", "1")]);
    let mut command = desk.command("my.py -d tests --reference blog.cpp");
    let output = grid_fixtures::Output::of(command.env("PATH", desk.path("empty")));
    output.assert_refused("cannot find g++ on the PATH. Install it");
}
