//! The commands that all puzzles share, other than solving and the judge, tried through `knights`.

use std::fs;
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

#[test]
fn check_lists_the_violations() {
    assert_eq!(KNIGHTS.run(&["check"], example()).success(), "<stdin>: legal\n");
    assert!(KNIGHTS.run(&["check"], example().replace(' ', ",")).success().contains("may misread"));
    KNIGHTS.run(&["check"], "3 1").assert_refused("the header has 2 numbers");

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
    KNIGHTS.run(&["trace", "--steps", "4.."], example()).assert_refused("the last step is 3");
    KNIGHTS.run(&["trace", "--steps", "2..1"], example()).assert_refused("ends before it starts");
}

#[test]
fn a_failed_trace_leaves_the_output_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("replay.html");
    let out = path.to_str().unwrap();
    fs::write(&path, example()).unwrap();
    let long =
        KNIGHTS.run(&["gen", "--side", "40", "--knights", "600", "--orders", "900"], "").success();
    KNIGHTS.run(&["trace", "-o", out], long).assert_refused("--steps 0..");
    KNIGHTS.run(&["trace", "-o", out], "3 1").assert_refused("the header");
    KNIGHTS.run(&["trace", out, "-o", out], "").assert_refused("it is the input");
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
    Output::of(onto_input.stdin(file.reopen().unwrap())).assert_refused("it is the input");

    let mut onto_log = KNIGHTS.command(&["trace", &fixture("example.in"), "-o", "/dev/stdout"]);
    Output::of(onto_log.stdout(fs::File::options().append(true).open(&file).unwrap())).success();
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
    let output = Output::of(KNIGHTS.command(&["check", &fixture("no-orders.in")]).stdout(closed));
    assert_eq!(output.status, 1);
}

#[test]
fn a_closed_pipe_ends_a_trace_quietly() {
    for format in ["text", "jsonl"] {
        let mut command = KNIGHTS.command(&["trace", "--format", format, &fixture("limits.in")]);
        let (_, closed) = std::io::pipe().unwrap();
        let output = Output::of(command.stdout(closed));
        assert_eq!((output.status, output.stderr.as_str()), (0, ""));
    }
}

#[test]
fn colour_is_forced_only_on_request() {
    let has_colour = |variables: &[(&str, &str)]| {
        let mut command = KNIGHTS.command(&["trace", &fixture("example.in")]);
        command.env_remove("NO_COLOR").envs(variables.iter().copied());
        Output::of(&mut command).stdout.contains('\x1b')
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
    KNIGHTS
        .run(&["gen", "5", "--style", "tiny", "--count", "3", "--dir", dir], "")
        .assert_refused("exists");
    assert_eq!(fs::read_dir(dir).unwrap().count(), 4);
    KNIGHTS.run(&["gen", "--side", "2", "--knights", "5"], "").assert_refused("does not fit");
}

#[test]
fn mistyped_commands_get_a_suggestion() {
    KNIGHTS.run(&["jugde", "my.py"], "").assert_refused("did you mean `knights judge ...`");
    KNIGHTS.run(&["solve", "-"], example()).assert_refused("solving needs no command");
    let source = fixture("../programs/knights/correct/solution.py");
    KNIGHTS.run(&[&source], "").assert_refused("to test a program, use `knights judge");
}

#[test]
fn help_and_completions() {
    assert!(KNIGHTS.run(&["--help"], "").success().contains("knights judge my.py"));
    assert!(KNIGHTS.run(&["gen", "--help"], "").success().contains("bricks"));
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
    KNIGHTS.run(&["trace", "--case", "4"], &exam).assert_refused("the last case is 3");
    KNIGHTS.run(&["trace", "--cases", "--format", "html"], &exam).assert_refused("--case 1");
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
    KNIGHTS.run(&["gen", "--suite", "--side", "5"], "").assert_refused("takes no sizes");
}
