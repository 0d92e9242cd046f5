//! The three stages of a judging. Each is a call of its own, so that a counterexample can be shown
//! while its cause is still being sought.

use std::time::Duration;

use grid_core::Message;
use itertools::Itertools;

use crate::case::Case;
use crate::diagnose::{Lab, diagnose};
use crate::erased::AnyPuzzle;
use crate::executor::{Executor, Halt};
use crate::hints::Hint;
use crate::report::{Failure, Report, Tried};
use crate::run::{Run, Verdict};
use crate::runner::{Budget, exploring_limit};
use crate::search::{Search, search};
use crate::shrink::failure::{Shrunk, shrink};

/// Judges one program.
#[non_exhaustive]
pub struct Judge<'a> {
    /// The puzzle that the program should solve.
    pub puzzle: &'a dyn AnyPuzzle,
    /// How long one run may take.
    pub time_limit: Duration,
    /// The program's text, for hints that point at a line of it. It may be empty.
    pub source: &'a str,
}

impl<'a> Judge<'a> {
    /// A judge of a program whose source is unknown.
    pub fn new(puzzle: &'a dyn AnyPuzzle, time_limit: Duration) -> Self {
        Self { puzzle, time_limit, source: "" }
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
        search(executor, &mut cases.into_iter(), self.time_limit)
    }

    /// The report on `search`, with its failure shrunk in about `most_runs` runs.
    ///
    /// An interruption leaves the smallest failure so far, and the report says so.
    ///
    /// # Errors
    ///
    /// If the executor is in trouble.
    pub fn shrink(
        &self,
        executor: &mut dyn Executor,
        search: Search,
        most_runs: usize,
    ) -> Result<Report, Message> {
        let Search { passed: mut runs, failure, other_way } = search;
        let Some(found) = failure else { return Ok(Report::Accepted(Tried::new(&runs))) };
        runs.push(found.clone());
        let search_runs = runs.len();
        let time_limit = exploring_limit(&runs, self.time_limit);
        // With a failure that comes and goes, a candidate that passes would prove nothing.
        let most_runs =
            if other_way.as_ref().is_some_and(|run| !run.failed()) { 0 } else { most_runs };
        let Shrunk { mut best, runs: tried, mut halt } =
            shrink(executor, &found, Budget { runs: most_runs, time_limit }, &|_| true);
        let time_outs = late_time_outs(&tried);
        runs.extend(tried);
        let mut hint = match other_way {
            Some(run) if run.failed() => Some(Hint::AnswersVary),
            Some(_) => Some(Hint::PassesAgain),
            None => Hint::find(&best, &runs, self.source),
        };

        // Shrinking had less patience, so it may have gone on to inputs that are merely slow.
        if found.verdict == Verdict::TimeLimit {
            let smallest = std::mem::replace(&mut best, found.clone());
            match halt.map_or_else(|| self.search(executor, time_outs.into_iter().map(Ok)), Err) {
                Ok(Search { passed, failure, .. }) => {
                    runs.extend(passed.into_iter().chain(failure.clone()));
                    best = failure.filter(|run| run.verdict == Verdict::TimeLimit).unwrap_or(best);
                    hint =
                        (best.case.input != smallest.case.input).then_some(Hint::TooSlow).or(hint);
                    halt = None;
                }
                Err(reason) => halt = Some(reason),
            }
        }
        Ok(Report::Failed(Box::new(Failure {
            found,
            shrunk: best,
            search_runs,
            shrink_runs: runs.len() - search_runs,
            diagnosis_runs: 0,
            interrupted: is_interrupted(halt)?,
            hints: hint.into_iter().collect(),
            diagnosis: None,
            evidence: runs,
            exploring_limit: time_limit,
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
        let has_passed = failure.evidence.iter().any(|run| !run.failed());
        let explains = |hint: &Hint| !(hint.may_be_a_symptom() && has_passed);
        if failure.interrupted || failure.hints.iter().any(explains) {
            return Ok(());
        }
        let (verdict, time_limit) = (failure.shrunk.verdict, failure.exploring_limit);
        let mut lab = Lab::new(executor, verdict, &failure.evidence, time_limit);
        let diagnosis = diagnose(self.puzzle, &mut lab, &failure.shrunk, seed);
        failure.diagnosis_runs = lab.runs_made;
        match diagnosis {
            Ok(diagnosis) => failure.diagnosis = Some(diagnosis),
            Err(halt) => failure.interrupted = is_interrupted(Some(halt))?,
        }
        Ok(())
    }
}

/// The last of the time-outs among `runs`, then the 2nd last, the 4th last, and so on.
fn late_time_outs(runs: &[Run]) -> Vec<Case> {
    let latest_first = runs.iter().rev().filter(|run| run.verdict == Verdict::TimeLimit);
    let sparse = (1_usize..).zip(latest_first).filter(|(rank, _)| rank.is_power_of_two());
    sparse.map(|(_, run)| run.case.clone()).collect_vec()
}

fn is_interrupted(halt: Option<Halt>) -> Result<bool, Message> {
    match halt {
        None => Ok(false),
        Some(Halt::Interrupted) => Ok(true),
        Some(Halt::Trouble(trouble)) => Err(trouble),
    }
}
