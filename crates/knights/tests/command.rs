//! Solving on the command line, which is the same with the `cli` feature and without it.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use grid_fixtures::deadline::{DEADLINE, Task};
use grid_fixtures::{Binary, Output, Running, files};
use pretty_assertions::assert_eq;

const KNIGHTS: Binary = Binary(env!("CARGO_BIN_EXE_knights"));

fn fixture(name: &str) -> String {
    files::path("knights").join(name).to_str().unwrap().into()
}

fn example() -> String {
    fs::read_to_string(fixture("example.in")).unwrap()
}

#[test]
fn bad_files_do_not_lose_the_answers_of_good_ones() {
    let (good, folder) = (fixture("example.in"), fixture(""));
    let output = KNIGHTS.run(&[&good, "no\x1bsuch.in", &folder, "-"], example());
    assert_eq!(output.stdout, format!("==> {good} <==\n3\n==> <stdin> <==\n3\n"));
    output.assert_refused("no\\u{1b}such.in: there is no such file");
    output.assert_refused("this is a folder");
}

#[test]
fn the_exam_format_is_answered_case_by_case() {
    let one_line = format!("2 {0} {0}", example().replace('\n', " "));
    for input in [format!("입력: 2\n{0}{0}", example()), one_line] {
        assert_eq!(KNIGHTS.run(&["--cases"], input).success(), "#1 3\n#2 3\n");
    }
    KNIGHTS.run(&["--cases"], example()).assert_refused("leave out --cases");
    KNIGHTS.run(&["--cases"], format!("1\n{0}{0}", example())).assert_refused("raise the count");
    KNIGHTS.run(&["--cases"], format!("2\n{}", example())).assert_refused("ends before");
}

#[test]
fn a_file_that_is_refused_at_its_end_gets_no_answers() {
    let output = KNIGHTS.run(&["--cases"], format!("999\n{}4 3", example().repeat(998)));
    output.assert_refused("the header has 2 numbers");
    assert_eq!(output.stdout, "");
    let whole = KNIGHTS.run(&["--cases"], format!("999\n{}", example().repeat(999))).success();
    assert!(whole.lines().eq((1..=999).map(|number| format!("#{number} 3"))));
}

#[test]
fn an_oversized_file_is_refused_unread() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(513 << 20).unwrap();
    KNIGHTS.run(&[file.path().to_str().unwrap()], "").assert_refused("longer than 512 MiB");
}

#[test]
fn endless_input_stops_at_the_stated_size() {
    let mut solver = Running::start(KNIGHTS.command(&["-"]).stdin(Stdio::piped()));
    let (mut stdin, zeros) = (solver.0.stdin.take().unwrap(), vec![b'0'; 1 << 20]);
    let is_closed = Task::start(move || (0..600).any(|_| stdin.write_all(&zeros).is_err()));
    solver.finish().assert_refused("longer than 512 MiB");
    assert_eq!(is_closed.wait(DEADLINE), Ok(true));
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (_, closed) = std::io::pipe().unwrap();
    let output = Output::of(KNIGHTS.command(&[fixture("example.in")]).stdout(closed));
    assert_eq!((output.status, output.stderr.as_str()), (0, ""));
}

#[test]
fn errors_are_in_the_language_that_is_asked_for() {
    KNIGHTS.run(&["-", "--lang=ko"], "3 1").assert_refused("오류: <stdin>:1:4: ");
    KNIGHTS.run(&["--lang", "ko"], "99999 1 1").assert_refused("체스판");
    let mut in_korea = KNIGHTS.command(&["no-such.in"]);
    Output::of(in_korea.env("LC_ALL", "ko_KR.UTF-8")).assert_refused("파일이 없습니다");
}

#[test]
fn bad_arguments_are_refused_and_stay_text() {
    KNIGHTS.run(&["--a\x1b[2J"], example()).assert_refused(r"--a\u{1b}[2J");
    KNIGHTS.run(&["--lang", "fr"], example()).assert_refused("--lang");
    KNIGHTS.run(&["--max-memory"], example()).assert_refused("--max-memory");
    KNIGHTS.run(&["--max-memory=0"], example()).assert_refused("expected a size");
    KNIGHTS.run(&["--", "--cases"], example()).assert_refused("--cases: there is no such file");
}

#[test]
fn help_and_version() {
    assert!(KNIGHTS.run(&["--help"], "").success().contains("--cases"));
    let version = format!("knights {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(KNIGHTS.run(&["--version"], "").success(), version);
}

#[test]
fn another_command_runs_or_says_how_to_get_it() {
    let output = KNIGHTS.run(&["trace", "--steps", "3"], example());
    if cfg!(feature = "cli") {
        assert!(output.success().ends_with("Answer: 3\n"));
    } else {
        output.assert_refused("it has no `trace` command");
        output.assert_refused("cargo install --locked --path crates/knights");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn too_little_memory_is_an_error() {
    let recipe = grid_fixtures::Fixture::at(fixture("list.recipe").into());
    let input = recipe.unwrap().input().unwrap();
    let statuses = [30, 45, 60, 1000].map(|mib| {
        let script = format!(r#"ulimit -v {} && cat | "$0""#, mib << 10);
        let output = Binary("sh").run(&["-c", &script, KNIGHTS.0], &input);
        if output.status != 0 {
            output.assert_refused("too little memory");
        }
        output.status
    });
    assert_eq!((statuses[0], statuses[3]), (2, 0));
}
