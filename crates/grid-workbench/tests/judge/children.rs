//! Nothing that a program starts outlives it.

use grid_testkit::Running;
use grid_testkit::deadline::wait_until;
use pretty_assertions::assert_eq;
use tempfile::NamedTempFile;

use crate::{BRIEFLY, command, judge_line, puppet, quoted};

/// A file that processes keep locked for as long as they live.
pub(crate) struct Witness(NamedTempFile);

impl Witness {
    pub(crate) fn new() -> Self {
        Self(NamedTempFile::new().unwrap())
    }

    /// The step that starts such a process, which would live for ten minutes.
    pub(crate) fn spawn_step(&self) -> String {
        format!("spawn {}", quoted(format!("lock,{},hang", self.0.path().display())))
    }

    /// Starts the judge, and returns when the `steps` have started such a process.
    pub(crate) fn start_judge(&self, steps: &str) -> Running {
        let mut command = command(&["judge", "-t", "3000", "-j", "1"], &puppet(steps));
        let judge = Running::start(&mut command);
        wait_until("a process starts", || self.has_seen_one() && !self.is_free());
        judge
    }

    /// Judges what `line` makes of steps that start such a process and then hang.
    pub(crate) fn assert_ended_by_a_time_out(&self, line: fn(&str) -> String) {
        let line = line(&format!("{} hang", self.spawn_step()));
        // A run that is ended before the process has started shows nothing, so it gets more time.
        for seconds in ["0.5", "5", "50"].into_iter().take_while(|_| !self.has_seen_one()) {
            let report = judge_line(&[&BRIEFLY[..], &["-t", seconds]].concat(), &line);
            assert_eq!(report["verdict"], "time-limit");
        }
        self.assert_all_ended();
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

#[test]
fn no_child_outlives_a_time_out() {
    Witness::new().assert_ended_by_a_time_out(puppet);
}

#[cfg(windows)]
#[test]
fn no_child_outlives_a_judge_that_is_killed() {
    let witness = Witness::new();
    let mut judge = witness.start_judge(&format!("{} hang", witness.spawn_step()));
    judge.0.kill().unwrap();
    witness.assert_all_ended();
}
