//! The command that a report gives, pasted into the system's shell, makes the same report.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use grid_testkit::{Output, fixtures};
use pretty_assertions::assert_eq;

use crate::{AMPLE_TIME, KNIGHTS, puppet};

#[cfg(unix)]
fn shell(line: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", line]);
    shell
}

#[cfg(windows)]
fn shell(line: &str) -> Command {
    let mut shell = Command::new("cmd");
    std::os::windows::process::CommandExt::raw_arg(&mut shell, format!(r#"/S /C "{line}""#));
    shell
}

fn assert_reproduced(args: &[&str], stdin: &str) {
    let more = ["--json", "--no-diagnosis", "--shrink-runs=0"];
    let report = KNIGHTS.run(&[args, &more].concat(), stdin).json();
    assert_eq!(report["verdict"], "wrong-answer", "{report}");
    let line = report["reproduce"].as_str().unwrap();
    assert!(!line.contains(char::is_control), "{line}");

    let mut shell = shell(&format!("{line} {}", more.join(" ")));
    // On Windows the command has the program's path if it needs one.
    if cfg!(unix) {
        let folder = Path::new(KNIGHTS.0).parent().unwrap().display();
        shell.env("PATH", format!("{folder}:{}", env::var("PATH").unwrap()));
    }
    assert_eq!(Output::of(shell.stdin(Stdio::null()).stdout(Stdio::piped())).json(), report);
}

#[test]
fn whatever_the_program_is_called() {
    let line = puppet("print \"내 것 & 'a' %OS% ^b! {22} “c”\x07\\.\"");
    assert_reproduced(&["judge", "-c", &line, "-t", "59.5", "-m99", "--seed=3", "--runs=1"], "");
}

#[test]
fn with_the_input_that_was_piped_in() {
    let input = fs::read_to_string(fixtures::path("knights/example.in")).unwrap();
    assert_reproduced(
        &["shrink", "-", AMPLE_TIME, "-c", &puppet("print 0")],
        &format!("예제 입력 1\r\n{input}"),
    );
}

#[test]
fn with_a_folder_as_the_tab_key_completes_it() {
    let folder = tempfile::Builder::new().prefix("내 것 & $a ").tempdir().unwrap();
    fs::copy(fixtures::path("knights/example.in"), folder.path().join("1.in")).unwrap();
    let completed = folder.path().join("");
    assert_reproduced(
        &["judge", AMPLE_TIME, "-c", "echo 0", "-d", completed.to_str().unwrap()],
        "",
    );
}
