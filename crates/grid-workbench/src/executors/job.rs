//! A job runs one input at a time, in its own working folder so that parallel runs share no files.

use std::io::{self, Write};
use std::time::Duration;

use grid_judge::{Batch, End, Execution, Limits};
use tempfile::TempDir;

use super::warm::{Harness, Outcome};
use super::{mock_clock, observing};
use crate::process::Streams;
use crate::program::Program;

/// A warm run (one in a reused process) that takes longer is stopped and redone in a new process.
const LONGEST_WARM_RUN: Duration = Duration::from_millis(1500);
/// A job stops using a harness once one has died or exceeded the memory limit this many times.
const MOST_LOSSES: usize = 2;

pub(super) struct Job<'a> {
    program: &'a Program,
    harness: Option<Harness>,
    losses: usize,
    copies_variables: bool,
    streams: Streams,
    folder: TempDir,
}

impl<'a> Job<'a> {
    pub(super) fn new(program: &'a Program, copies_variables: bool) -> io::Result<Self> {
        let (streams, folder) = (Streams::new(program.build_folder())?, program.new_folder()?);
        Ok(Self { program, harness: None, losses: 0, copies_variables, streams, folder })
    }

    /// Runs the input `at` this index of `batch`. `None` means that it was interrupted, or is `unwanted` by now.
    pub(super) fn run(
        &mut self,
        batch: &Batch,
        at: usize,
        unwanted: &dyn Fn() -> bool,
    ) -> io::Result<Option<Execution>> {
        let input = batch.inputs[at];
        self.program.clear(self.folder.path())?;
        if let Some(setting) = batch.settings.get(at) {
            observing::set_probes(self.folder.path(), setting)?;
        }
        if mock_clock::is_on() {
            let execution = self.run_cold(input, mock_clock::REAL_LIMIT, unwanted)?;
            Ok(execution.map(|execution| mock_clock::apply(execution, batch.time_limit)))
        } else if self.copies_variables {
            self.run_copying(input, batch.time_limit, batch.watched, unwanted)
        } else if batch.allows_warm {
            self.run_warm(input, batch.time_limit, unwanted)
        } else {
            self.run_cold(input, batch.time_limit, unwanted)
        }
    }

    fn run_copying(
        &mut self,
        input: &str,
        time: Duration,
        watched: Option<&str>,
        unwanted: &dyn Fn() -> bool,
    ) -> io::Result<Option<Execution>> {
        observing::prepare(self.folder.path(), watched)?;
        let execution = self.run_warm(input, time, unwanted)?;
        Ok(execution.map(|execution| observing::collect(self.folder.path(), watched, execution)))
    }

    /// Runs `input` in a new process.
    pub(super) fn run_cold(
        &mut self,
        input: &str,
        time: Duration,
        unwanted: &dyn Fn() -> bool,
    ) -> io::Result<Option<Execution>> {
        let (program, folder) = (self.program, self.folder.path());
        program.supply(folder, input)?;
        let (command, limits) = (program.command(folder), Limits { time, ..program.limits });
        let execution = self.streams.execute(command, input.as_bytes(), limits, unwanted)?;
        Ok(execution.map(|execution| program.complete(execution, folder, input)))
    }

    /// Runs `input` in the job's harness, or in a new process if the harness cannot run it.
    fn run_warm(
        &mut self,
        input: &str,
        time: Duration,
        unwanted: &dyn Fn() -> bool,
    ) -> io::Result<Option<Execution>> {
        let Some(mut harness) = self.take_harness()? else {
            return self.run_cold(input, time, unwanted);
        };
        let (program, folder) = (self.program, self.folder.path());
        program.supply(folder, input)?;
        let limits = Limits { time: time.min(LONGEST_WARM_RUN), ..program.limits };
        match harness.run(&mut self.streams, input, limits, unwanted)? {
            Outcome::Abandoned => return Ok(None),
            Outcome::Unfit => self.losses = MOST_LOSSES,
            Outcome::Died | Outcome::Ran(Execution { end: End::OutOfMemory, .. }) => {
                self.losses += 1;
            }
            Outcome::Ran(Execution { end: End::OutOfTime, .. }) if limits.time < time => {}
            Outcome::Ran(execution) => {
                let is_idle = matches!(execution.end, End::Finished | End::Crashed(_));
                self.harness = is_idle.then_some(harness);
                return Ok(Some(program.complete(execution, folder, input)));
            }
        }
        drop(harness);
        self.run_cold(input, time, unwanted)
    }

    fn take_harness(&mut self) -> io::Result<Option<Harness>> {
        if self.harness.is_some() || self.losses >= MOST_LOSSES {
            return Ok(self.harness.take());
        }
        let mut command = self.program.harness_command(self.folder.path());
        if let Some(command) = command.as_mut().filter(|_| self.copies_variables) {
            command.env(observing::SWITCH, "true");
        }
        let start = |command| Harness::start(command, &self.streams, self.program.limits);
        let harness = command.map(start).transpose()?.flatten();
        if harness.is_none() {
            self.losses = MOST_LOSSES;
        }
        Ok(harness)
    }

    pub(super) fn check_disk(&self) -> io::Result<()> {
        tempfile::tempfile_in(&self.folder)?.write_all(b"?")
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use grid_judge::internal::Origin;
    use grid_judge::source::Draft;
    use pretty_assertions::assert_eq;
    use serde_json::{Value, json};

    use super::*;

    /// Asserts that the variables copied from the sample program `file` include these `variables`.
    fn assert_copied(file: &str, variables: &Value) {
        let path =
            Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/languages/variables").join(file);
        let limits = Limits { time: Duration::from_mins(1), memory: 1 << 30, output: 1 << 20 };
        let built = Program::build(
            Origin::File(Draft::new(&path, &fs::read(&path).unwrap()).unwrap()),
            limits,
        );
        let Ok(program) = built else { panic!("{file} does not build") };
        let program = program.build_copying_variables().unwrap_or(program);
        let mut job = Job::new(&program, true).unwrap();
        let execution = job.run_copying("", limits.time, None, &|| false).unwrap().unwrap();
        assert_eq!(execution.stdout, "done\n");
        let copy = execution.variables.unwrap();
        for (name, value) in variables.as_object().unwrap() {
            assert_eq!(copy.get(name), Some(value), "{file}: {name}");
        }
    }

    #[test]
    #[ignore = "it needs GCC, a JDK and Python, so `make test-languages` runs it"]
    fn awkward_variables_are_copied() {
        let (point, by_id) = (json!({ ".r": 2, ".c": 3 }), json!({ "[3]": [4, 5] }));
        assert_copied(
            "globals.cpp",
            &json!({ "y1": -5, "huge": null, "by_id": by_id, "triple": [1, point, null], "pile": [1, 2] }),
        );
        assert_copied("globals.c", &json!({ "grid": [[0, 0], [8, 0]], "new": -1, "heap": null }));
        assert_copied(
            "Statics.java",
            &json!({ "Knight.count": 1, "byId": by_id, "seen": [1, 0], "huge": null, "word": null }),
        );
        assert_copied(
            "scopes.py",
            &json!({ "by_id": by_id, "make()": point, "rows@make": [2], "huge": null, "cycle": [[[[[null]]]]] }),
        );
    }
}
