//! Runs a program on a few small cases, to test whether it has a suspected habit.

use std::time::Duration;

use super::exam::recognise_layout;
use crate::case::Layout;
use crate::executor::Halt;
use crate::problem::{Problem, spare_cases};
use crate::run::Run;
use crate::runner::{RunOptions, Runner};
use crate::submission::Submission;
use crate::time_out::short_wait;

/// Several cases are run, since one case's answer may happen to be what a program prints when it
/// has read nothing.
const CASES: usize = 4;
/// Time enough to start any interpreter.
const LEAST_TIME: Duration = Duration::from_millis(400);

/// The first few cases of a problem, in one layout.
#[derive(Clone, Copy)]
pub(crate) struct Trial<'a> {
    pub problem: &'a dyn Problem,
    pub layout: Layout,
}

impl Trial<'_> {
    /// The first run that a real judge would fail.
    pub(crate) fn failure(self, program: &impl Submission) -> Result<Option<Run>, Halt> {
        let runs = self.runs_within(program, program.limits().time)?;
        let mut runs = runs.map(|run| run.map(Run::strictly));
        runs.find(|run| run.as_ref().map_or(true, Run::failed)).transpose()
    }

    /// Runs the cases lazily, with a short time limit.
    pub(super) fn runs(
        self,
        program: &impl Submission,
    ) -> Result<impl Iterator<Item = Result<Run, Halt>>, Halt> {
        self.runs_within(program, short_limit(program))
    }

    /// This trial in the layout that `program` reads. If the user asked for the exam layout, it stays.
    pub(super) fn in_layout_of(self, program: &impl Submission) -> Result<Self, Halt> {
        if self.layout == Layout::Exam {
            return Ok(self);
        }
        let (executor, options) = (&mut program.executor()?, RunOptions::new(short_limit(program)));
        let layout = recognise_layout(&mut Runner { problem: self.problem, executor, options })?;
        Ok(Self { layout, ..self })
    }

    fn runs_within(
        self,
        program: &impl Submission,
        time_limit: Duration,
    ) -> Result<impl Iterator<Item = Result<Run, Halt>>, Halt> {
        let (Self { problem, layout }, options) = (self, RunOptions::new(time_limit));
        let cases = spare_cases(problem, 0, layout)?;
        let mut executor = program.executor()?;
        Ok(cases.take(CASES).map(move |case| {
            Runner { problem, executor: &mut executor, options }.run(&case.map_err(Halt::Trouble)?)
        }))
    }
}

/// A short time limit: these cases are small, and a program that misreads its input may never end.
fn short_limit(program: &impl Submission) -> Duration {
    let limit = program.limits().time;
    short_wait(limit).max(LEAST_TIME).min(limit)
}
