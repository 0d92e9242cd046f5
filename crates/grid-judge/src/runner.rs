//! Runs cases through an executor, and judges each run.

use std::slice;
use std::time::Duration;

use grid_core::{Message, message};

use crate::answer::BOM;
use crate::case::Case;
use crate::evidence::first_difference;
use crate::executor::{Batch, Execution, Executor, Halt};
use crate::problem::Problem;
use crate::run::{Run, Verdict};

/// An output of this many bytes ends its batch, so that only one such output is in memory at a time.
const LONG_OUTPUT: usize = 1 << 20;

/// How a program is run and judged. The search changes these as it learns about the program.
#[derive(Clone, Copy)]
pub(crate) struct RunOptions {
    /// The limit that decides a verdict. A single run may be given less time than this, or more.
    pub time_limit: Duration,
    /// Whether runs may be *warm*, sharing a process, rather than *cold*, with one each. It turns
    /// false once a cold run contradicts a warm one.
    pub allows_warm: bool,
    /// Whether all of the output counts as the answer, debug prints included.
    pub is_strict: bool,
}

impl RunOptions {
    pub(crate) fn new(time_limit: Duration) -> Self {
        Self { time_limit, allows_warm: true, is_strict: false }
    }
}

type Stops<'a> = &'a (dyn Fn(&Run) -> bool + Sync);

pub(crate) struct Runner<'a> {
    pub problem: &'a dyn Problem,
    pub executor: &'a mut dyn Executor,
    pub options: RunOptions,
}

impl Runner<'_> {
    /// Runs `cases` in order, up to and including the first run for which `stops` is true.
    pub(crate) fn run_until(
        &mut self,
        mut cases: &[Case],
        time_limit: Duration,
        stops: Stops,
    ) -> Result<Vec<Run>, Halt> {
        let (problem, options, mut runs) = (self.problem, self.options, Vec::<Run>::new());
        while !cases.is_empty() && !runs.last().is_some_and(stops) {
            let inputs = cases.iter().map(|case| &*case.input).collect();
            let ends_with = &|index: usize, execution: &Execution| {
                execution.stdout.len() > LONG_OUTPUT
                    || judge(problem, options, &cases[index], execution)
                        .map_or(true, |it| stops(&it))
            };
            let allows_warm = options.allows_warm;
            let batch =
                Batch { inputs, time_limit, allows_warm, watched: None, settings: &[], ends_with };
            let executions = self.executor.execute(&batch)?;
            if !(1..=cases.len()).contains(&executions.len()) {
                return Err(Halt::Trouble(message!("miscounted-batch")));
            }
            for (case, execution) in cases.iter().zip(&executions) {
                runs.push(judge(problem, options, case, execution).map_err(Halt::Trouble)?);
            }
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
        let options = RunOptions { allows_warm: false, ..self.options };
        Runner { problem: self.problem, executor: self.executor, options }
            .run_until(cases, limit, stops)
    }

    /// Runs `case` in a process of its own, for at most `limit`.
    pub(crate) fn run_within(&mut self, case: &Case, limit: Duration) -> Result<Run, Halt> {
        Ok(self.run_cold(slice::from_ref(case), limit, &Run::failed)?.remove(0))
    }

    /// Runs `case` in a process of its own, with the full time limit.
    pub(crate) fn run(&mut self, case: &Case) -> Result<Run, Halt> {
        self.run_within(case, self.options.time_limit)
    }

    /// Repeats a warm `run` in a process of its own. If the two disagree, returns `None` and makes
    /// all later runs cold.
    pub(crate) fn confirm(&mut self, run: Run) -> Result<Option<Run>, Halt> {
        if !run.warm {
            return Ok(Some(run));
        }
        let cold = self.run(&run.case)?;
        self.options.allows_warm &= cold.agrees_with(&run);
        Ok(cold.agrees_with(&run).then_some(cold))
    }
}

pub(crate) fn judge(
    problem: &dyn Problem,
    options: RunOptions,
    case: &Case,
    execution: &Execution,
) -> Result<Run, Message> {
    // Only a puzzle's answers are known to have a fixed length, which tells them from debug prints.
    let picks_answer = problem.puzzle().is_some();
    let accepts = |output: &str| problem.accepts(case, output);
    let mut run = Run::judged_by(accepts, picks_answer, case.clone(), execution)?;
    if run.finished() && run.time > options.time_limit {
        run.verdict = Verdict::TimeLimit;
    }
    if run.failed() && !problem.vouches_for(case)? {
        (run.verdict, run.is_void) = (Verdict::Accepted, true);
    } else if run.verdict == Verdict::WrongAnswer && !picks_answer {
        let output = execution.stdout.trim_start_matches(BOM);
        run.objection =
            problem.objection(case, output).or_else(|| first_difference(output, &case.expected));
    }
    Ok(if options.is_strict { run.strictly() } else { run })
}
