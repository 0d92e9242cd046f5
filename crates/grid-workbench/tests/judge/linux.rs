//! What only Linux has, tried on shell scripts.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use grid_testkit::{Output, fixtures};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::children::{Witness, wait_until};
use crate::signals::send;
use crate::{BRIEFLY, KNIGHTS, judge_line, puppet, run};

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
    let witness = Witness::new();
    let script = format!("setsid {}; sleep 60", puppet(&witness.spawn_step()));
    assert_eq!(first_verdict(&["-t", "1"], &script), "time-limit");
    witness.assert_all_ended();
}

#[test]
fn the_judges_own_memory_is_not_the_programs() {
    assert_eq!(first_verdict(&["-m", "2500KiB"], "echo -1"), "wrong-answer");
}

/// The program needs a tenth of a second of a core that it shares with 30 busy loops.
#[test]
fn waiting_for_a_core_does_not_count() {
    let file = fixtures::path("knights/example.in");
    let script = r#"
        core=$(taskset -cp $$ | sed 's/.*[ ,-]//')
        for i in $(seq 30); do taskset -c $core sh -c 'while :; do :; done' & busy="$busy $!"; done
        work='i=0; while [ $i -lt 50000 ]; do i=$((i + 1)); done; echo 3'
        "$0" shrink "$1" -t 1 -c "exec taskset -c $core sh -c '$work'"
        status=$?; kill $busy; exit $status"#;
    let output = Command::new("sh").args(["-c", script, KNIGHTS.0]).arg(file).output();
    Output::from(output.unwrap()).success();
}

/// Starts the judge with `env`'s option for `signals`, on a program that writes its process id to
/// the file and answers once that file is gone.
fn start_waiting(signals: &str, file: &Path, seconds: &str) -> std::process::Child {
    let script = r#"[ -e "$FILE" ] && echo $$ >"$FILE"; while [ -e "$FILE" ]; do sleep 0.05; done; "$SOLVER""#;
    let mut env = Command::new("env");
    env.args([signals, KNIGHTS.0, "judge", "--runs", "1", "-t", seconds, "-c", script]);
    let judge = env.env("SOLVER", KNIGHTS.0).env("FILE", file).stdout(Stdio::piped()).spawn();
    wait_until("the program starts", || fs::metadata(file).unwrap().len() > 0);
    judge.unwrap()
}

#[test]
fn a_hang_up_ends_the_judge_unless_it_is_ignored() {
    for (signals, status) in [("--ignore-signal=HUP", 0), ("--default-signal=HUP", 130)] {
        let file = tempfile::NamedTempFile::new().unwrap();
        let judge = start_waiting(signals, file.path(), "60");
        send("HUP", judge.id());
        if status == 0 {
            thread::sleep(Duration::from_millis(200));
            file.close().unwrap();
        }
        assert_eq!(judge.wait_with_output().unwrap().status.code(), Some(status));
    }
}

#[test]
fn ctrl_z_stops_the_program_and_its_clock() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let judge = start_waiting("--default-signal", file.path(), "3");
    let program = fs::read_to_string(&file).unwrap();
    send("TSTP", judge.id());
    thread::sleep(Duration::from_millis(3500));
    let states = [program.trim(), &judge.id().to_string()]
        .map(|pid| fs::read_to_string(format!("/proc/{pid}/stat")).unwrap());
    file.close().unwrap();
    send("CONT", judge.id());
    Output::from(judge.wait_with_output().unwrap()).success();
    assert!(states.iter().all(|state| state.contains(") T ")), "{states:?}");
}

#[test]
fn children_that_the_judge_inherits_are_left_alone() {
    let script = r#"(sleep 2; echo survived) & exec "$0" judge --runs 3 -c "$0""#;
    let output = Output::from(Command::new("sh").args(["-c", script, KNIGHTS.0]).output().unwrap());
    assert!(output.success().contains("survived"));
}

#[test]
fn a_folder_that_takes_no_file_is_refused_before_any_run() {
    let output = run(&["judge", "--save", "/proc"], "solve");
    assert!(output.status == 2 && output.stderr.contains("cannot write /proc"), "{output:#?}");
}
