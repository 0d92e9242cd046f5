//! Slips and habits that lie outside the puzzle.

use std::fs;

use grid_testkit::{Output, fixtures};
use pretty_assertions::assert_eq;
use serde_json::json;

use crate::{command, first_verdict, judge, puppet, run};

#[test]
fn slips_outside_the_puzzle_get_a_hint() {
    for (flags, steps, id) in [
        (&["--runs", "3"][..], r#"print "debug 1 2" solve print done"#, "extra-output"),
        (&["-t", "1", "--shrink-runs", "4"], "take 9", "never-ends"),
        (&["--no-diagnosis"], "warn FileNotFoundError 1 exit 1", "input-not-read"),
        (&["--cases"], r#"solve-cases replace "2 .*" "2 7777""#, "state-not-reset"),
        (&["--cases"], r##"solve-cases replace "#." "#1""##, "case-labels"),
    ] {
        assert_eq!(judge(flags, steps)["hints"][0]["id"], id, "{steps}");
    }
    assert_eq!(first_verdict(&["--cases"], "solve-cases"), "accepted");
}

#[test]
fn the_exam_format_is_recognised_and_plain_files_are_wrapped_for_it() {
    let folder = fixtures::path("knights");
    let example = folder.join("example.in");
    for args in [
        &["judge", "--runs", "3"][..],
        &["judge", "-d", folder.to_str().unwrap()],
        &["shrink", example.to_str().unwrap()],
    ] {
        let report = run(&[args, &["--json"]].concat(), "solve-cases").json();
        assert_eq!(report["verdict"], "accepted", "{report}");
        let habit = &report["habits"][0];
        assert_eq!((&habit["id"], &habit["fails"]), (&json!("exam-format"), &json!(false)));
    }
    let unlabelled = judge(&[], r##"solve-cases replace "#.* " """##);
    assert_eq!(unlabelled["hints"][0]["id"], "case-labels");
    assert_eq!(judge(&["--no-diagnosis"], r##"print "#1 0""##)["habits"][0]["id"], "extra-output");
}

#[test]
fn a_commands_own_files_are_worked_around_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::create_dir(path("res")).unwrap();
    fs::write(path("res/steps"), "read-file\nres/input.txt\nsolve\nwrite-file\noutput.txt")
        .unwrap();
    fs::copy(fixtures::path("knights/example.in"), path("res/input.txt")).unwrap();
    let before = fs::read(path("res/input.txt")).unwrap();
    let mut command = command(&["judge", "--json", "--runs", "9"], &puppet("script res/steps"));
    let output = Output::of(command.current_dir(&folder));
    let report = output.json();
    assert_eq!((output.status, &report["verdict_without_habits"]), (1, &json!("accepted")));
    assert_eq!([0, 1].map(|at| &report["hints"][at]["id"]), ["input-not-read", "output-to-file"]);
    assert_eq!(fs::read(path("res/input.txt")).unwrap(), before);
}
