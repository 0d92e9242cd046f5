//! The commands that all puzzles share, other than the judge, tried through `knights`.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::sync::LazyLock;

use grid_testkit::{Binary, Output, fixtures};
use pretty_assertions::assert_eq;
use serde_json::Value;

static KNIGHTS: LazyLock<Binary> = LazyLock::new(|| Binary::build("knights"));

fn fixture(name: &str) -> String {
    fixtures::path("knights").join(name).to_str().unwrap().into()
}

fn example() -> String {
    fs::read_to_string(fixture("example.in")).unwrap()
}

fn assert_refused(output: &Output, cause: &str) {
    assert_eq!(output.status, 2, "{output:#?}");
    assert!(output.stderr.contains(cause), "{output:#?}");
}

#[test]
fn bad_files_do_not_lose_the_answers_of_good_ones() {
    let (good, folder) = (fixture("example.in"), fixture(""));
    let output = KNIGHTS.run(&[&good, "no\x1bsuch.in", &folder, "-"], example());
    assert_eq!(output.stdout, format!("==> {good} <==\n3\n==> <stdin> <==\n3\n"));
    assert_refused(&output, "no\\u{1b}such.in: there is no such file");
    assert_refused(&output, "this is a folder");
}

#[test]
fn the_exam_format_is_answered_case_by_case() {
    let one_line = format!("2 {0} {0}", example().replace('\n', " "));
    for input in [format!("입력: 2\n{0}{0}", example()), one_line] {
        assert_eq!(KNIGHTS.run(&["--cases"], input).success(), "#1 3\n#2 3\n");
    }
    assert_refused(&KNIGHTS.run(&["--cases"], example()), "leave out --cases");
    assert_refused(&KNIGHTS.run(&["--cases"], format!("1\n{0}{0}", example())), "raise the count");
    assert_refused(&KNIGHTS.run(&["--cases"], format!("2\n{}", example())), "ends before");
}

#[test]
fn a_file_that_is_refused_at_its_end_gets_no_answers() {
    let output = KNIGHTS.run(&["--cases"], format!("999\n{}4 3", example().repeat(998)));
    assert_refused(&output, "the header has 2 numbers");
    assert_eq!(output.stdout, "");
    let whole = KNIGHTS.run(&["--cases"], format!("999\n{}", example().repeat(999))).success();
    assert!(whole.lines().eq((1..=999).map(|number| format!("#{number} 3"))));
}

#[test]
fn an_oversized_file_is_refused_unread() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(513 << 20).unwrap();
    assert_refused(&KNIGHTS.run(&[file.path().to_str().unwrap()], ""), "longer than 512 MiB");
}

#[test]
fn endless_input_stops_at_the_stated_size() {
    let mut command = KNIGHTS.command(&["-"]);
    let mut child = command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut stdin, zeros) = (child.stdin.take().unwrap(), vec![b'0'; 1 << 20]);
    assert!((0..600).any(|_| stdin.write_all(&zeros).is_err()));
    assert_refused(&child.wait_with_output().unwrap().into(), "longer than 512 MiB");
}

#[test]
fn check_lists_the_violations() {
    assert_eq!(KNIGHTS.run(&["check"], example()).success(), "<stdin>: legal\n");
    assert!(KNIGHTS.run(&["check"], example().replace(' ', ",")).success().contains("may misread"));
    assert_refused(&KNIGHTS.run(&["check"], "3 1"), "the header has 2 numbers");

    let output = KNIGHTS.run(&["check"], "2 2 0\n0 0\n0 0\n1 1 1 1 101\n2 2 1 1 200\n");
    let expected = "<stdin>: not legal
  the side L is 2; the contest allows 3..40
  the number of orders Q is 0; the contest allows 1..100
  knight 1: the health k is 101; the contest allows 1..100
  knight 2: the health k is 200; the contest allows 1..100
";
    assert_eq!((output.status, output.stdout.as_str()), (1, expected));
}

#[test]
fn check_counts_the_violations_past_the_first_ten() {
    let weak = "3 1 1\n0 0 0\n0 0 0\n0 0 0\n1 1 1 1 101\n1 0\n";
    for (cases, last) in [(10, "  case 10: knight 1: the health k is 101"), (25, "  and 15 more")] {
        let output = KNIGHTS.run(&["check", "--cases"], format!("{cases}\n{}", weak.repeat(cases)));
        assert_eq!((output.status, output.stdout.matches("the health k").count()), (1, 10));
        assert!(output.stdout.lines().last().unwrap().starts_with(last), "{output:#?}");
    }
}

#[test]
fn steps_picks_a_range_and_keeps_the_answer() {
    for (range, expected) in
        [("1..2", vec![1, 2]), ("2..", vec![2, 3]), ("..0", vec![0]), ("3", vec![3])]
    {
        let output =
            KNIGHTS.run(&["trace", "--format", "jsonl", "--steps", range], example()).success();
        let lines: Vec<Value> = output.lines().map(|line| line.parse().unwrap()).collect();
        assert_eq!(lines.iter().filter_map(|it| it["step"].as_u64()).collect::<Vec<_>>(), expected);
        assert_eq!(lines.last().unwrap()["answer"], "3\n");
    }
    assert_refused(&KNIGHTS.run(&["trace", "--steps", "4.."], example()), "the last step is 3");
    assert_refused(&KNIGHTS.run(&["trace", "--steps", "2..1"], example()), "ends before it starts");
}

#[test]
fn a_failed_trace_leaves_the_output_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("replay.html");
    let out = path.to_str().unwrap();
    fs::write(&path, example()).unwrap();
    let long =
        KNIGHTS.run(&["gen", "--side", "40", "--knights", "600", "--orders", "900"], "").success();
    assert_refused(&KNIGHTS.run(&["trace", "-o", out], long), "--steps 0..");
    assert_refused(&KNIGHTS.run(&["trace", "-o", out], "3 1"), "the header");
    assert_refused(&KNIGHTS.run(&["trace", out, "-o", out], ""), "it is the input");
    assert_eq!(fs::read_to_string(&path).unwrap(), example());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);

    KNIGHTS.run(&["trace", "-o", out], example()).success();
    assert!(fs::read_to_string(&path).unwrap().starts_with("<!doctype html>"));
}

#[cfg(target_os = "linux")]
#[test]
fn redirected_files_are_not_replaced_by_a_trace() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, example()).unwrap();
    let mut onto_input = KNIGHTS.command(&["trace", "-o", file.path().to_str().unwrap()]);
    assert_refused(
        &onto_input.stdin(file.reopen().unwrap()).output().unwrap().into(),
        "it is the input",
    );

    let mut onto_log = KNIGHTS.command(&["trace", &fixture("example.in"), "-o", "/dev/stdout"]);
    assert!(
        onto_log
            .stdout(fs::File::options().append(true).open(&file).unwrap())
            .status()
            .unwrap()
            .success()
    );
    let log = fs::read_to_string(&file).unwrap();
    assert!(log.starts_with(&example()) && log.ends_with("Answer: 3\n"), "{log}");
}

#[cfg(unix)]
#[test]
fn a_trace_follows_a_link_whose_file_does_not_exist_yet() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("link.txt");
    std::os::unix::fs::symlink("real.txt", &link).unwrap();
    KNIGHTS.run(&["trace", "-o", link.to_str().unwrap()], example()).success();
    assert!(link.is_symlink());
    assert!(fs::read_to_string(folder.path().join("real.txt")).unwrap().ends_with("Answer: 3\n"));
}

#[test]
fn check_says_no_even_to_a_closed_pipe() {
    let (_, closed) = std::io::pipe().unwrap();
    let status = KNIGHTS.command(&["check", &fixture("no-orders.in")]).stdout(closed).status();
    assert_eq!(status.unwrap().code(), Some(1));
}

#[test]
fn a_closed_pipe_ends_a_trace_quietly() {
    for format in ["text", "jsonl"] {
        let mut command = KNIGHTS.command(&["trace", "--format", format, &fixture("limits.in")]);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        let output = Output::from(child.wait_with_output().unwrap());
        assert_eq!((output.status, output.stderr.as_str()), (0, ""));
    }
}

#[test]
fn colour_is_forced_only_on_request() {
    let has_colour = |variables: &[(&str, &str)]| {
        let mut command = KNIGHTS.command(&["trace", &fixture("example.in")]);
        command.env_remove("NO_COLOR").envs(variables.iter().copied());
        command.output().unwrap().stdout.contains(&0x1b)
    };
    assert!(!has_colour(&[]));
    assert!(has_colour(&[("CLICOLOR_FORCE", "1")]));
    assert!(!has_colour(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn gen_writes_pairs_and_never_overwrites() {
    let folder = tempfile::tempdir().unwrap();
    let dir = folder.path().to_str().unwrap();
    KNIGHTS.run(&["gen", "5", "--style", "tiny", "--count", "2", "--dir", dir], "").success();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(read("5-001-tiny.in"), KNIGHTS.run(&["gen", "5", "--style", "tiny"], "").success());
    assert_eq!(read("5-002-tiny.out"), KNIGHTS.run(&[], read("5-002-tiny.in")).success());
    assert_refused(
        &KNIGHTS.run(&["gen", "5", "--style", "tiny", "--count", "3", "--dir", dir], ""),
        "exists",
    );
    assert_eq!(fs::read_dir(dir).unwrap().count(), 4);
    assert_refused(&KNIGHTS.run(&["gen", "--side", "2", "--knights", "5"], ""), "does not fit");
}

#[test]
fn mistyped_commands_get_a_suggestion() {
    assert_refused(&KNIGHTS.run(&["jugde", "my.py"], ""), "did you mean `knights judge ...`");
    assert_refused(&KNIGHTS.run(&["solve", "-"], example()), "solving needs no command");
    let source = fixture("../programs/knights/correct/solution.py");
    assert_refused(&KNIGHTS.run(&[&source], ""), "to test a program, use `knights judge");
}

#[test]
fn help_version_and_completions() {
    assert_refused(&KNIGHTS.run(&["--a\x1b[2J"], ""), r"--a\u{1b}[2J");
    assert!(KNIGHTS.run(&["--help"], "").success().contains("knights judge my.py"));
    assert!(KNIGHTS.run(&["gen", "--help"], "").success().contains("bricks"));
    assert_eq!(
        KNIGHTS.run(&["--version"], "").success(),
        format!("knights {}\n", env!("CARGO_PKG_VERSION"))
    );
    assert!(KNIGHTS.run(&["completions", "bash"], "").success().contains("--shrink-runs"));
}

#[test]
fn gen_and_trace_take_the_exam_format() {
    let exam = KNIGHTS.run(&["gen", "5", "--cases"], "").success();
    assert!(exam.starts_with(&format!("3\n{}", KNIGHTS.run(&["gen", "5"], "").success())));
    let answers = KNIGHTS.run(&["--cases"], &exam).success();
    let trace = KNIGHTS.run(&["trace", "--cases"], &exam).success();
    let traced = (1..).zip(trace.lines().filter_map(|line| line.strip_prefix("Answer: ")));
    assert!(traced.map(|(case, answer)| format!("#{case} {answer}")).eq(answers.lines()));

    let second = KNIGHTS.run(&["trace", "--case", "2"], &exam).success();
    assert!(second.starts_with("Case 2\n") && trace.contains(&second));
    assert_refused(&KNIGHTS.run(&["trace", "--case", "4"], &exam), "the last case is 3");
    assert_refused(&KNIGHTS.run(&["trace", "--cases", "--format", "html"], &exam), "--case 1");
}

#[test]
fn the_suite_is_written_as_pairs_or_as_one_exam() {
    let folder = tempfile::tempdir().unwrap();
    KNIGHTS.run(&["gen", "--suite", "--dir", folder.path().to_str().unwrap()], "").success();
    let inputs = fixtures::inputs(folder.path().to_str().unwrap());
    let mut joined = format!("{}\n", inputs.len()).into_bytes();
    joined.extend(inputs.into_iter().flat_map(|(_, bytes)| bytes));
    assert_eq!(KNIGHTS.run(&["gen", "--suite"], "").success().into_bytes(), joined);
    assert_eq!(fs::read_to_string(folder.path().join("suite-01-smallest.out")).unwrap(), "0\n");
    assert_refused(&KNIGHTS.run(&["gen", "--suite", "--side", "5"], ""), "takes no sizes");
}
