//! The three stages of a judging. Each is a call of its own, so that a counterexample can be shown
//! while its cause is still being sought.

use std::time::Duration;

use grid_core::Message;

use crate::budget::Budget;
use crate::case::Case;
use crate::diagnose::{Lab, diagnose};
use crate::difference::{Comparison, Observer, compare};
use crate::erased::AnyPuzzle;
use crate::executor::{Executor, Halt};
use crate::hints::Hint;
use crate::report::{Failure, Report, Tried};
use crate::run::Run;
use crate::runner::{Manner, Runner};
use crate::search::{Found, Search, search};
use crate::shrink::failure::{Shrunk, shrink_and_confirm};

/// The most runs that a diagnosis spends on choosing a suspect, and again on confirming it.
const DIAGNOSIS_RUNS: usize = 176;

/// Judges one program.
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
    pub const SHRINK_RUNS: usize = 250;

    /// A judge of a program whose source is unknown.
    pub fn new(puzzle: &'a dyn AnyPuzzle, time_limit: Duration) -> Self {
        Self { puzzle, time_limit, shrink_runs: Self::SHRINK_RUNS, source: "" }
    }

    /// Runs `cases` until one fails.
    ///
    /// # Errors
    ///
    /// If the executor halts, or a case could not be made.
    pub fn search(
        &self,
        executor: &mut dyn Executor,
        cases: impl IntoIterator<Item = Result<Case, Message>>,
    ) -> Result<Search, Halt> {
        search(self.runner(executor), &mut cases.into_iter(), self.shrink_runs)
    }

    /// Runs `case` once, in a process of its own.
    ///
    /// # Errors
    ///
    /// If the executor halts.
    pub fn run(&self, executor: &mut dyn Executor, case: &Case) -> Result<Run, Halt> {
        self.runner(executor).run_alone(case, self.time_limit)
    }

    /// The report on `search`, with its failure shrunk.
    ///
    /// An interruption leaves the smallest failure that is certain so far, and the report says so.
    ///
    /// # Errors
    ///
    /// If the executor is in trouble.
    pub fn shrink(&self, executor: &mut dyn Executor, search: Search) -> Result<Report, Message> {
        let Search { passed: mut runs, failure, manner } = search;
        let Some(Found { run: found, hint, settled }) = failure else {
            return Ok(Report::Accepted(Tried::new(&runs)));
        };
        runs.push(found.clone());
        let (search_runs, mut runner) = (runs.len(), Runner { executor, manner });
        let Shrunk { best, runs: tried, halt } = match settled {
            Some((best, runs)) => Shrunk { best, runs, halt: None },
            // With a failure that comes and goes, a candidate that passes would prove nothing.
            None if hint == Some(Hint::PassesAgain) => Shrunk::from(found.clone()),
            None => {
                let budget = Budget::by_count(self.shrink_runs, &runs, self.time_limit);
                shrink_and_confirm(&mut runner, &found, budget)
            }
        };
        runs.extend(tried);
        Ok(Report::Failed(Box::new(Failure {
            search_runs,
            shrink_runs: runs.len() - search_runs,
            diagnosis_runs: 0,
            interrupted: is_interrupted(halt)?,
            hints: hint.or_else(|| Hint::find(&best, &runs, self.source)).into_iter().collect(),
            diagnosis: None,
            found,
            shrunk: best,
            evidence: runs,
            manner: runner.manner,
        })))
    }

    /// Looks for the cause of `failure`, unless a hint explains it or it was interrupted.
    ///
    /// # Errors
    ///
    /// If the executor is in trouble.
    pub fn diagnose(
        &self,
        executor: &mut dyn Executor,
        failure: &mut Failure,
        seed: u64,
    ) -> Result<(), Message> {
        let Failure { shrunk, evidence, .. } = &*failure;
        let has_passed = evidence.iter().any(|run| !run.failed());
        let explains = |hint: &Hint| !(hint.may_be_a_symptom() && has_passed);
        if failure.interrupted || failure.hints.iter().any(explains) {
            return Ok(());
        }
        let budget = if shrunk.verdict.is_slow() {
            Budget::by_time(DIAGNOSIS_RUNS, evidence, shrunk, self.time_limit)
        } else {
            Budget::by_count(DIAGNOSIS_RUNS, evidence, self.time_limit)
        };
        let Some(instance) = shrunk.case.only().filter(|_| budget.runs > 0) else { return Ok(()) };
        let runner = Runner { executor, manner: failure.manner };
        let mut lab = Lab::new(runner, shrunk.verdict, evidence, budget);
        let diagnosis = diagnose(self.puzzle, &mut lab, shrunk, instance, seed);
        failure.diagnosis_runs = lab.runs_made;
        match diagnosis {
            Ok(diagnosis) => failure.diagnosis = Some(diagnosis),
            Err(halt) => failure.interrupted = is_interrupted(Some(halt))?,
        }
        Ok(())
    }

    /// Adds to the diagnosis of `failure` where the program's variables first go wrong. The
    /// `executor` must copy them out.
    ///
    /// # Errors
    ///
    /// If the executor is in trouble.
    pub fn compare_variables(
        &self,
        executor: &mut dyn Executor,
        failure: &mut Failure,
    ) -> Result<(), Message> {
        let is_worth_it = failure.is_worth_comparing();
        let Some(diagnosis) = failure.diagnosis.as_mut().filter(|_| is_worth_it) else {
            return Ok(());
        };
        let time_limit = Budget::by_count(0, &failure.evidence, self.time_limit).time_limit;
        let layout = failure.shrunk.case.layout;
        let mut observer = Observer { executor, layout, time_limit, runs_made: 0 };
        let comparison = compare(self.puzzle, &mut observer, &failure.shrunk, self.source);
        failure.diagnosis_runs += observer.runs_made;
        match comparison {
            Ok(Comparison::Differs(difference)) => diagnosis.difference = Some(*difference),
            Ok(Comparison::RightToTheEnd(variables)) => diagnosis.right_variables = Some(variables),
            Ok(Comparison::Unknown) => {}
            Err(halt) => failure.interrupted = is_interrupted(Some(halt))?,
        }
        Ok(())
    }

    fn runner<'e>(&self, executor: &'e mut dyn Executor) -> Runner<'e> {
        let manner = Manner { time_limit: self.time_limit, allows_warm: true, is_strict: false };
        Runner { executor, manner }
    }
}

fn is_interrupted(halt: Option<Halt>) -> Result<bool, Message> {
    match halt {
        None => Ok(false),
        Some(Halt::Interrupted) => Ok(true),
        Some(Halt::Trouble(trouble)) => Err(trouble),
    }
}
