//! Turns cases into runs through an executor.

use std::time::Duration;

use grid_core::message;

use crate::case::Case;
use crate::executor::{Batch, Execution, Executor, Halt};
use crate::run::{Run, Verdict};

/// An output of this many bytes ends its batch, so that it is clipped before more are held.
const LONG_OUTPUT: usize = 1 << 20;

/// How a program is run and judged, which changes as the judge gets to know it.
#[derive(Clone, Copy)]
pub(crate) struct Manner {
    /// The limit that a verdict goes by. A run may be given less, or more.
    pub time_limit: Duration,
    /// True until a process of its own contradicts a warm run.
    pub allows_warm: bool,
    /// Whether all of the output counts as the answer.
    pub is_strict: bool,
}

impl Manner {
    fn judge(self, case: &Case, execution: &Execution) -> Run {
        let mut run = Run::new(case.clone(), execution);
        if run.finished() && run.time > self.time_limit {
            run.verdict = Verdict::TimeLimit;
        }
        if self.is_strict { run.strictly() } else { run }
    }
}

type Stops<'a> = &'a (dyn Fn(&Run) -> bool + Sync);

pub(crate) struct Runner<'a> {
    pub executor: &'a mut dyn Executor,
    pub manner: Manner,
}

impl Runner<'_> {
    /// Runs `cases` in order, up to and including the first that `stops` them.
    pub(crate) fn run_until(
        &mut self,
        mut cases: &[Case],
        time_limit: Duration,
        stops: Stops,
    ) -> Result<Vec<Run>, Halt> {
        let (manner, mut runs) = (self.manner, Vec::<Run>::new());
        while !cases.is_empty() && !runs.last().is_some_and(stops) {
            let inputs = cases.iter().map(|case| &*case.input).collect();
            let ends_with = &|index: usize, execution: &Execution| {
                execution.stdout.len() > LONG_OUTPUT
                    || stops(&manner.judge(&cases[index], execution))
            };
            let allows_warm = manner.allows_warm;
            let batch = Batch { inputs, time_limit, allows_warm, watched: None, ends_with };
            let executions = self.executor.execute(&batch)?;
            if !(1..=cases.len()).contains(&executions.len()) {
                return Err(Halt::Trouble(message!("miscounted-batch")));
            }
            runs.extend(cases.iter().zip(&executions).map(|(case, it)| manner.judge(case, it)));
            cases = &cases[executions.len()..];
        }
        Ok(runs)
    }

    /// As [`run_until`](Self::run_until), with a process for each case.
    pub(crate) fn run_cold(
        &mut self,
        cases: &[Case],
        limit: Duration,
        stops: Stops,
    ) -> Result<Vec<Run>, Halt> {
        let manner = Manner { allows_warm: false, ..self.manner };
        Runner { executor: self.executor, manner }.run_until(cases, limit, stops)
    }

    /// Runs `case` alone, in a process of its own.
    pub(crate) fn run_alone(&mut self, case: &Case, limit: Duration) -> Result<Run, Halt> {
        Ok(self.run_cold(std::slice::from_ref(case), limit, &Run::failed)?.remove(0))
    }

    /// `run` as a process of its own gives it. If that is otherwise, nothing more is run warm.
    pub(crate) fn confirm(&mut self, run: Run) -> Result<Option<Run>, Halt> {
        if !run.warm {
            return Ok(Some(run));
        }
        let cold = self.run_alone(&run.case, self.manner.time_limit)?;
        self.manner.allows_warm &= cold.agrees_with(&run);
        Ok(cold.agrees_with(&run).then_some(cold))
    }
}
