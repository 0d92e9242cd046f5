//! The judge, tried on the test kit's `puppet`, so that no compiler or shell script is needed.

mod children;
mod habits;
mod inputs;
mod limits;
#[cfg(target_os = "linux")]
mod linux;
mod reports;
mod reproduce;
mod save;
#[cfg(unix)]
mod signals;
mod starting;
mod watch;

use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use grid_testkit::{Binary, Output};
use pretty_assertions::assert_eq;
use serde_json::Value;

static KNIGHTS: LazyLock<Binary> = LazyLock::new(|| Binary::build("knights"));
static PUPPET: LazyLock<Binary> = LazyLock::new(|| Binary::build("puppet"));
/// Crashes whenever an order goes to a fallen knight.
const TRIPS_ON_FALLEN: &str = r#"if-trace "has fallen" exit 3 solve"#;
/// Crashes then too, and when a push meets a wall.
const TWO_BUGS: &str = r#"if-trace "has fallen" exit 3 if-trace "hit the wall" exit 3 solve"#;
/// These spare the runs that come after a verdict.
const BRIEFLY: [&str; 5] = ["--runs", "3", "--shrink-runs", "0", "--no-diagnosis"];
/// Off Linux the clock counts, so on a busy machine the usual limit would change what is run.
const AMPLE_TIME: &str = "-t60";

/// `path` as a word that every shell takes.
fn quoted(path: impl AsRef<Path>) -> String {
    format!(r#""{}""#, path.as_ref().display())
}

/// The command line that makes the puppet take `steps`.
fn puppet(steps: &str) -> String {
    format!("{} {steps}", quoted(PUPPET.0))
}

/// `knights ARGS -c LINE`. The judge's clock is a mock, so that a stall of the machine changes no
/// report, unless `args` sets a time limit and the puppet does not say how long it takes.
fn command(args: &[&str], line: &str) -> Command {
    let mut command = KNIGHTS.command(args);
    command.args((!args.contains(&"-t")).then_some(AMPLE_TIME));
    command.args(["-c", line]).env("SOLVER", KNIGHTS.0);
    if !args.contains(&"-t") || line.contains(" take ") {
        command.env("GRID_MOCK_CLOCK", "1");
    }
    command
}

fn run(args: &[&str], steps: &str) -> Output {
    Output::of(&mut command(args, &puppet(steps)))
}

fn judge(flags: &[&str], steps: &str) -> Value {
    judge_line(flags, &puppet(steps))
}

/// Judges a right program that takes `step` just once, after any trial of its habits is over.
fn judge_with_one_mishap(flags: &[&str], step: &str) -> Value {
    const RUN: usize = 30;
    let tally = tempfile::NamedTempFile::new().unwrap();
    let steps = format!("if-run {RUN} {} {step} solve", quoted(&tally));
    let report = judge(&[&["-j1", "--runs", &(RUN + 10).to_string()], flags].concat(), &steps);
    assert!(std::fs::read(&tally).unwrap().len() >= RUN, "the step was not reached: {report}");
    report
}

fn judge_line(flags: &[&str], line: &str) -> Value {
    let output = Output::of(&mut command(&[&["judge", "--json"], flags].concat(), line));
    let report = output.json();
    assert_eq!(output.status, i32::from(report["verdict"] != "accepted"));
    report
}

fn first_verdict(flags: &[&str], steps: &str) -> Value {
    judge(&[&BRIEFLY, flags].concat(), steps)["verdict"].take()
}
