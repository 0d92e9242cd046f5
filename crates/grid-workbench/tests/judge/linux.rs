//! What only Linux has, tried on shell scripts.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use grid_testkit::deadline::wait_until;
use grid_testkit::{Binary, Running};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::children::Witness;
use crate::signals::send;
use crate::{AMPLE_TIME, BRIEFLY, KNIGHTS, judge_line, puppet, run};

fn first_verdict(flags: &[&str], script: &str) -> Value {
    judge_line(&[&BRIEFLY, flags].concat(), script)["verdict"].take()
}

#[test]
fn output_that_is_opened_anew_for_each_line_is_kept() {
    let script = r#""$SOLVER" >/dev/stdout; echo >/dev/stdout"#;
    assert_eq!(first_verdict(&[], script), "accepted");
}

#[test]
fn input_that_is_opened_anew_is_not_called_unread() {
    let silent_on_zero = r#""$SOLVER" /dev/stdin | grep -vx 0; true"#;
    assert_eq!(judge_line(&["--no-diagnosis"], silent_on_zero)["hints"], json!([]));
}

#[test]
fn a_child_that_leaves_its_group_is_ended_too() {
    Witness::new()
        .assert_ended_by_a_time_out(|steps| format!("setsid {} & exec sleep 600", puppet(steps)));
}

#[test]
fn the_judges_own_memory_is_not_the_programs() {
    assert_eq!(first_verdict(&["-m", "2500KiB"], "echo -1"), "wrong-answer");
}

/// Starts the judge with `env`'s option for `signals`, on a program that writes its process id to
/// the file and answers once that file is gone.
fn start_waiting(signals: &str, file: &Path) -> Running {
    let script = r#"[ -e "$FILE" ] && echo $$ >"$FILE"; while [ -e "$FILE" ]; do sleep 0.05; done; "$SOLVER""#;
    let args = [signals, KNIGHTS.0, "judge", "--runs", "1", "-t", "3000", "-c", script];
    let judge =
        Running::start(Binary("env").command(&args).env("SOLVER", KNIGHTS.0).env("FILE", file));
    wait_until("the program starts", || fs::metadata(file).unwrap().len() > 0);
    judge
}

/// The value of `field` in what `/proc` says of the process `id`.
fn status_field(id: &str, field: &str) -> String {
    let status = fs::read_to_string(format!("/proc/{id}/status")).unwrap();
    status.lines().find_map(|line| line.strip_prefix(field)).unwrap().trim().into()
}

#[test]
fn a_hang_up_ends_the_judge() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let judge = start_waiting("--default-signal=HUP", file.path());
    send("HUP", judge.0.id());
    assert_eq!(judge.finish().status, 130);
}

#[test]
fn a_hang_up_that_was_ignored_stays_ignored() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let judge = start_waiting("--ignore-signal=HUP", file.path());
    let ignored = u64::from_str_radix(&status_field(&judge.0.id().to_string(), "SigIgn:"), 16);
    assert_eq!(ignored.unwrap() & 1, 1, "the lowest bit is that of SIGHUP");
    send("HUP", judge.0.id());
    file.close().unwrap();
    judge.finish().success();
}

#[test]
fn ctrl_z_stops_the_program_with_the_judge() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let judge = start_waiting("--default-signal", file.path());
    let ids = [fs::read_to_string(&file).unwrap().trim().into(), judge.0.id().to_string()];
    send("TSTP", judge.0.id());
    // A shell that is stopped while it starts a child shows as waiting for that child.
    let is_stopped = |id: &String| status_field(id, "State:").starts_with(['T', 'D']);
    wait_until("both are stopped", || {
        is_stopped(&ids[0]) && status_field(&ids[1], "State:").starts_with('T')
    });
    file.close().unwrap();
    send("CONT", judge.0.id());
    judge.finish().success();
}

/// The child lives until its input is closed, which is after the judge has ended.
#[test]
fn children_that_the_judge_inherits_are_left_alone() {
    let script = r#"exec 3<&0; (read _ <&3; echo survived) & exec "$0" judge "$@" -c "$0" >&2"#;
    let mut command = Binary("sh").command(&["-c", script, KNIGHTS.0, "--runs=3", AMPLE_TIME]);
    let mut judge = Running::start(command.stdin(Stdio::piped()));
    wait_until("the judge ends", || judge.0.try_wait().unwrap().is_some());
    drop(judge.0.stdin.take());
    assert_eq!(judge.finish().success(), "survived\n");
}

#[test]
fn a_folder_that_takes_no_file_is_refused_before_any_run() {
    let output = run(&["judge", "--save", "/proc"], "solve");
    assert!(output.status == 2 && output.stderr.contains("cannot write /proc"), "{output:#?}");
}
