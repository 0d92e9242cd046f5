//! Nothing that a program starts outlives it.

use std::process::{Child, Stdio};
use std::thread;
use std::time::Duration;

use pretty_assertions::assert_eq;
use tempfile::NamedTempFile;

use crate::{command, first_verdict, puppet, quoted};

/// A file that processes keep locked for as long as they live.
pub(crate) struct Witness(NamedTempFile);

impl Witness {
    pub(crate) fn new() -> Self {
        Self(NamedTempFile::new().unwrap())
    }

    /// The step that starts such a process, which would live for ten minutes.
    pub(crate) fn spawn_step(&self) -> String {
        format!("spawn {}", quoted(format!("lock,{},sleep,600", self.0.path().display())))
    }

    /// Starts the judge, and returns when the `steps` have started such a process.
    pub(crate) fn start_judge(&self, steps: &str) -> Child {
        let mut command = command(&["judge", "-t", "600", "-j", "1"], &puppet(steps));
        let judge = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        wait_until("a process starts", || self.has_seen_one() && !self.is_free());
        judge
    }

    pub(crate) fn assert_all_ended(&self) {
        assert!(self.has_seen_one());
        wait_until("every process has ended", || self.is_free());
    }

    fn has_seen_one(&self) -> bool {
        self.0.as_file().metadata().unwrap().len() > 0
    }

    fn is_free(&self) -> bool {
        self.0.reopen().unwrap().try_lock().is_ok()
    }
}

pub(crate) fn wait_until(what: &str, holds: impl Fn() -> bool) {
    let has_held = (0..6000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        holds()
    });
    assert!(has_held, "waited in vain until {what}");
}

#[test]
fn no_child_outlives_a_time_out() {
    let witness = Witness::new();
    let steps = format!("{} sleep 600", witness.spawn_step());
    assert_eq!(first_verdict(&["-t", "4"], &steps), "time-limit");
    witness.assert_all_ended();
}

#[cfg(windows)]
#[test]
fn no_child_outlives_a_judge_that_is_killed() {
    let witness = Witness::new();
    let mut judge = witness.start_judge(&format!("{} sleep 600", witness.spawn_step()));
    judge.kill().unwrap();
    judge.wait().unwrap();
    witness.assert_all_ended();
}
