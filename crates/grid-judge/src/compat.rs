//! Released items that [`pipeline::Judge::conduct`] has replaced. They keep working, and do not grow.

#![expect(deprecated, reason = "these items use each other")]
#![expect(clippy::missing_errors_doc, reason = "each fails if the executor halts")]

use std::time::Duration;

use grid_core::Message;

use crate::erased::AnyPuzzle;
use crate::evidence::{self, Equipment};
use crate::internal::Generated;
use crate::runner::{RunOptions, Runner};
use crate::{
    Case, Executor, Failure, Habit, Halt, History, Layout, NamedFiles, Report, Run, Search,
    Submission, habits, pipeline, search,
};

/// Judges one program, a stage at a time.
#[deprecated = "run a puzzle's `judge --json`, which conducts every stage"]
#[non_exhaustive]
pub struct Judge<'a> {
    /// The puzzle that the program should solve.
    pub puzzle: &'a dyn AnyPuzzle,
    /// How long one run may take.
    pub time_limit: Duration,
    /// About how many runs shrinking may take.
    pub shrink_runs: usize,
    /// The program's text, for hints that depend on it. It may be empty.
    pub source: &'a str,
}

impl<'a> Judge<'a> {
    /// The default of [`shrink_runs`](Self::shrink_runs).
    pub const SHRINK_RUNS: usize = pipeline::Judge::SHRINK_RUNS;

    /// A judge of a program whose source is unknown.
    pub fn new(puzzle: &'a dyn AnyPuzzle, time_limit: Duration) -> Self {
        Self { puzzle, time_limit, shrink_runs: Self::SHRINK_RUNS, source: "" }
    }

    /// The layout that the program reads.
    pub fn recognise_layout(&self, executor: &mut dyn Executor) -> Result<Layout, Halt> {
        self.with_runner(executor, |mut runner| habits::recognise_layout(&mut runner))
    }

    /// Runs `case` once, in a process of its own.
    pub fn run(&self, executor: &mut dyn Executor, case: &Case) -> Result<Run, Halt> {
        self.with_runner(executor, |mut runner| runner.run(case))
    }

    /// Runs `cases` until one fails.
    pub fn search(
        &self,
        executor: &mut dyn Executor,
        cases: impl IntoIterator<Item = Result<Case, Message>>,
    ) -> Result<Search, Halt> {
        let cases = &mut cases.into_iter();
        self.with_runner(executor, |runner| search::search(runner, cases, self.shrink_runs))
    }

    /// The report on `search`, with its failure shrunk.
    pub fn shrink(&self, executor: &mut dyn Executor, search: Search) -> Result<Report, Message> {
        let problem = &Generated::suite_only(self.puzzle);
        pipeline::shrink(problem, executor, search, self.shrink_runs, self.source)
    }

    /// Looks for the cause of `failure`, unless a hint explains it or it was interrupted.
    pub fn diagnose(
        &self,
        executor: &mut dyn Executor,
        failure: &mut Failure,
        seed: u64,
    ) -> Result<(), Message> {
        if !failure.needs_experiments() {
            return Ok(());
        }
        failure.diagnosis = None;
        let problem = &Generated::suite_only(self.puzzle);
        let runner = Runner { problem, executor, options: failure.options };
        let equipment = Equipment { runner, observer: None, source: self.source, seed };
        let halt = evidence::diagnose(evidence::EXPERIMENTS, equipment, failure).err();
        failure.note_halt(halt)
    }

    /// Adds to the diagnosis of `failure` where the variables that `executor` copies first go wrong.
    pub fn compare_variables(
        &self,
        executor: &mut dyn Executor,
        failure: &mut Failure,
    ) -> Result<(), Message> {
        if failure.diagnosis.is_none() || !failure.is_worth_comparing() {
            return Ok(());
        }
        // This experiment makes all of its runs with the observer.
        let unused = &mut |_: &str, _| Err(Halt::Interrupted);
        let problem = &Generated::suite_only(self.puzzle);
        let runner = Runner { problem, executor: unused, options: failure.options };
        let equipment =
            Equipment { runner, observer: Some(executor), source: self.source, seed: 0 };
        let halt = evidence::diagnose(&[evidence::variables::find], equipment, failure).err();
        failure.note_halt(halt)
    }

    fn with_runner<T>(&self, executor: &mut dyn Executor, work: impl FnOnce(Runner) -> T) -> T {
        let problem = &Generated::suite_only(self.puzzle);
        work(Runner { problem, executor, options: RunOptions::new(self.time_limit) })
    }
}

impl History {
    /// Runs each counterexample in `layout`. Gives whether each is fixed, and those that are not.
    #[deprecated = "run a puzzle's `judge --watch --json`"]
    pub fn retry(
        &self,
        judge: &Judge,
        executor: &mut dyn Executor,
        layout: Layout,
    ) -> Result<(Vec<bool>, Vec<Case>), Halt> {
        judge.with_runner(executor, |mut runner| self.rerun(&mut runner, layout))
    }
}

/// A few small cases.
#[deprecated = "run a puzzle's `judge --json`, which lists a program's habits"]
#[derive(Clone, Copy)]
pub struct Trial<'a> {
    /// The puzzle that they are of.
    pub puzzle: &'a dyn AnyPuzzle,
    /// How they are given to a program.
    pub layout: Layout,
}

impl Trial<'_> {
    /// The first run that a real judge would fail.
    pub fn failure(self, program: &impl Submission) -> Result<Option<Run>, Halt> {
        let problem = &Generated::suite_only(self.puzzle);
        habits::Trial { problem, layout: self.layout }.failure(program)
    }

    /// `program` with its files worked around, and this trial in the layout that it reads.
    pub fn see_past<P: Submission>(
        self,
        program: P,
        named: NamedFiles,
        habits: &mut Vec<Habit>,
    ) -> Result<(P, Self), Halt> {
        let problem = &Generated::suite_only(self.puzzle);
        let trial = habits::Trial { problem, layout: self.layout };
        let (program, trial) = trial.adapt(program, named, habits)?;
        Ok((program, Self { layout: trial.layout, ..self }))
    }
}
