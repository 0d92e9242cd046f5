//! Tries a program on a few small cases, to put a suspected habit to the test.

use std::time::Duration;

use crate::case::Layout;
use crate::erased::AnyPuzzle;
use crate::executor::Halt;
use crate::judge::Judge;
use crate::plan::Plan;
use crate::run::Run;
use crate::submission::Submission;
use crate::time_out::at_first;

/// One case may have the answer that a program prints when it has read nothing.
const CASES: usize = 4;
/// Time enough to start any interpreter.
const LEAST_TIME: Duration = Duration::from_millis(400);

/// A few small cases.
#[derive(Clone, Copy)]
pub struct Trial<'a> {
    /// The puzzle that they are of.
    pub puzzle: &'a dyn AnyPuzzle,
    /// How they are given to a program.
    pub layout: Layout,
}

impl Trial<'_> {
    /// The first run that a real judge would fail.
    ///
    /// # Errors
    ///
    /// If the executor halts.
    pub fn failure(self, program: &impl Submission) -> Result<Option<Run>, Halt> {
        let runs = self.runs_within(program, program.limits().time)?;
        let mut runs = runs.map(|run| run.map(Run::strictly));
        runs.find(|run| run.as_ref().map_or(true, Run::failed)).transpose()
    }

    /// The run of each case, made when it is asked for.
    pub(super) fn runs(
        self,
        program: &impl Submission,
    ) -> Result<impl Iterator<Item = Result<Run, Halt>>, Halt> {
        self.runs_within(program, briefly(program))
    }

    /// This trial in the layout that `program` reads. The user's own word for it stands.
    pub(super) fn in_layout_of(self, program: &impl Submission) -> Result<Self, Halt> {
        if self.layout == Layout::Exam {
            return Ok(self);
        }
        let judge = Judge::new(self.puzzle, briefly(program));
        Ok(Self { layout: judge.recognise_layout(&mut program.executor()?)?, ..self })
    }

    fn runs_within(
        self,
        program: &impl Submission,
        time_limit: Duration,
    ) -> Result<impl Iterator<Item = Result<Run, Halt>>, Halt> {
        let (plan, judge) = (Plan::new(self.puzzle, 0), Judge::new(self.puzzle, time_limit));
        let mut executor = program.executor()?;
        Ok((0..CASES).map(move |index| {
            judge.run(&mut executor, &plan.case(index, self.layout).map_err(Halt::Trouble)?)
        }))
    }
}

/// The cases are small, and a program that misreads one may never end.
fn briefly(program: &impl Submission) -> Duration {
    let limit = program.limits().time;
    at_first(limit).max(LEAST_TIME).min(limit)
}
