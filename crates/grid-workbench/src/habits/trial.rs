//! Tries a program on a few small cases, to put a suspected habit to the test.

use std::time::Duration;

use grid_judge::erased::AnyPuzzle;
use grid_judge::{Halt, Judge, Layout, Plan, Run};

use crate::executors::Pool;
use crate::program::Program;
use crate::progress::Progress;

/// One case may have the answer that a program prints when it has read nothing.
const CASES: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Trial<'a> {
    pub puzzle: &'a dyn AnyPuzzle,
    pub layout: Layout,
}

impl Trial<'_> {
    /// The run of each case, made when it is asked for.
    pub(super) fn runs(self, program: &Program) -> impl Iterator<Item = Result<Run, Halt>> {
        self.runs_within(program, briefly(program))
    }

    /// The first run that a real judge would fail.
    pub(super) fn failure(self, program: &Program) -> Result<Option<Run>, Halt> {
        let mut runs =
            self.runs_within(program, program.limits.time).map(|it| it.map(Run::strictly));
        runs.find(|run| run.as_ref().map_or(true, Run::failed)).transpose()
    }

    /// This trial in the layout that `program` reads. The user's own word for it stands.
    pub(super) fn in_layout_of(self, program: &Program) -> Result<Self, Halt> {
        if self.layout == Layout::Exam {
            return Ok(self);
        }
        let judge = Judge::new(self.puzzle, briefly(program));
        let layout = judge.recognise_layout(&mut Pool::new(program, 1, &Progress::default())?)?;
        Ok(Self { layout, ..self })
    }

    fn runs_within(
        self,
        program: &Program,
        time_limit: Duration,
    ) -> impl Iterator<Item = Result<Run, Halt>> {
        (0..CASES).map(move |index| {
            let case = Plan::new(self.puzzle, 0).case(index, self.layout).map_err(Halt::Trouble)?;
            let judge = Judge::new(self.puzzle, time_limit);
            judge.run(&mut Pool::new(program, 1, &Progress::default())?, &case)
        })
    }
}

/// The cases are small, and a program that misreads one may never end.
fn briefly(program: &Program) -> Duration {
    (program.limits.time / 5).max(Duration::from_millis(400)).min(program.limits.time)
}
