//! Searches for the first case that a program fails. Each failure is confirmed in a fresh process.

use std::collections::VecDeque;

use grid_core::Message;
use itertools::Itertools;

use crate::answer::is_among;
use crate::budget::Budget;
use crate::case::Case;
use crate::executor::Halt;
use crate::habits::{Habit, output};
use crate::hint::Hint;
use crate::run::{Run, Verdict};
use crate::runner::{RunOptions, Runner};
use crate::time_out::{Settled, first_wait, is_near_miss, settle, well_past};

/// Batches start small, since most wrong programs fail early, and double up to the largest.
const FIRST_BATCH: usize = 8;
const LARGEST_BATCH: usize = 64;
/// How many times a failure is rerun, to see whether the program is deterministic.
const REPEATS: usize = 3;
/// How many of the slowest warm runs are repeated cold, for their time and memory.
const SPOT_CHECKS: usize = 4;
/// How many further cases may be tried for a wrong answer, before a program is called slow.
const LOOK_AHEAD: usize = 96;
/// If no run has ended yet, the look ends after this many more that do not.
const LEAST_LOOKS: usize = 5;

/// The runs of a search, in order.
pub struct Search {
    pub(crate) passed: Vec<Run>,
    pub(crate) failure: Option<Found>,
    pub(crate) options: RunOptions,
}

pub(crate) struct Found {
    pub run: Run,
    /// The cause, if the search has found it already.
    pub hint: Option<Hint>,
    /// For a time-out, which the search itself shrinks: the shrunk run, and the runs made for it.
    pub settled: Option<(Run, Vec<Run>)>,
}

impl Search {
    /// The habits that the program's output has shown, such as debug prints.
    pub fn habits(&self) -> Vec<Habit> {
        let runs = self.passed.iter().chain(self.failure.as_ref().map(|found| &found.run));
        if self.options.is_strict { Vec::new() } else { output::habits(&runs.collect_vec()) }
    }
}

/// Runs `cases` until one fails. A time-out is shrunk on the way, in about `shrink_runs` runs.
pub(crate) fn search(
    runner: Runner,
    cases: &mut dyn Iterator<Item = Result<Case, Message>>,
    shrink_runs: usize,
) -> Result<Search, Halt> {
    let (queue, passed) = (VecDeque::new(), Vec::new());
    let mut searcher = Searcher {
        runner,
        cases,
        queue,
        passed,
        batch: FIRST_BATCH,
        shrink_runs,
        looked_ahead: None,
    };
    let mut failure = searcher.first_failure()?;
    let Searcher { mut runner, mut passed, looked_ahead, .. } = searcher;
    if failure.is_some() {
        passed.extend(looked_ahead.into_iter().flatten().filter(|run| !run.failed()));
    }

    // Printing a second answer is a bug with a counterexample, so it is not treated as a debug print.
    let runs = passed.iter().chain(failure.as_ref().map(|found| &found.run));
    let has_right_and_more =
        |run: &&Run| run.has_extra_words() && is_among(&run.stdout, &run.case.expected);
    if output::has_two_answers(runs.clone())
        && let Some((first, double)) = runs.clone().find_position(has_right_and_more)
    {
        runner.options.is_strict = true;
        let run = runner.run(&double.case)?;
        let hint = if run.failed() { Hint::TwoAnswers } else { Hint::PassesAgain };
        let run = if run.failed() { run } else { double.clone().strictly() };
        passed.truncate(first);
        failure = Some(Found { run, hint: Some(hint), settled: None });
    }
    Ok(Search { passed, failure, options: runner.options })
}

struct Searcher<'a, 'b> {
    runner: Runner<'a>,
    cases: &'b mut dyn Iterator<Item = Result<Case, Message>>,
    /// Cases to run before any more are taken from `cases`.
    queue: VecDeque<Case>,
    passed: Vec<Run>,
    batch: usize,
    shrink_runs: usize,
    /// The runs that were made out of turn after the first slow one, if there has been one.
    looked_ahead: Option<Vec<Run>>,
}

impl Searcher<'_, '_> {
    fn first_failure(&mut self) -> Result<Option<Found>, Halt> {
        let limit = self.runner.options.time_limit;
        // The first run that only just exceeds the time limit is set aside, in case a later one
        // fails more clearly.
        let mut near_miss = None;
        loop {
            let Some(suspect) = self.next_suspect()? else {
                if near_miss.is_some() || self.passes_cold_too()? {
                    return Ok(near_miss);
                }
                continue;
            };
            let found = if let Some(found) = self.bug_instead_of(&suspect)? {
                Some(found)
            } else if suspect.verdict == Verdict::TimeLimit {
                self.settle(suspect)?
            } else {
                self.confirm(suspect)?
            };
            let Some(found) = found else { continue };
            let is_near = found.settled.as_ref().is_some_and(|(run, _)| is_near_miss(run, limit));
            if !is_near || near_miss.is_some() {
                return Ok(Some(found));
            }
            near_miss = Some(found);
        }
    }

    /// The next run that does not pass, if there is one.
    fn next_suspect(&mut self) -> Result<Option<Run>, Halt> {
        loop {
            if self.queue.is_empty() {
                self.queue = self.cases.take(self.batch).try_collect().map_err(Halt::Trouble)?;
                self.batch = LARGEST_BATCH.min(2 * self.batch);
            }
            if self.queue.is_empty() {
                return Ok(None);
            }
            let cases = self.queue.make_contiguous();
            let wait = first_wait(&self.runner, cases, &self.passed);
            let mut runs = self.runner.run_until(cases, wait, &Run::failed)?;
            self.queue.drain(..runs.len());
            let suspect = runs.pop_if(|run| run.failed());
            self.passed.extend(runs);
            if suspect.is_some() {
                return Ok(suspect);
            }
        }
    }

    /// If `suspect` is the first slow run: a wrong answer or a crash on one of the next cases, if a
    /// quick look finds one. That is more likely to be what the learner came for.
    fn bug_instead_of(&mut self, suspect: &Run) -> Result<Option<Found>, Halt> {
        if !suspect.verdict.is_slow() || self.looked_ahead.is_some() {
            return Ok(None);
        }
        let more = self.cases.take(LOOK_AHEAD.saturating_sub(self.queue.len()));
        self.queue.extend(more.try_collect::<_, Vec<_>, _>().map_err(Halt::Trouble)?);
        let cases = self.queue.iter().sorted_by_key(|case| case.input.len()).cloned().collect_vec();
        let mut budget =
            Budget::by_time(LOOK_AHEAD, &self.passed, suspect, self.runner.options.time_limit);
        let tried = self.looked_ahead.insert(Vec::new());
        while tried.len() < cases.len() && budget.runs > 0 {
            let rest = &cases[tried.len()..cases.len().min(tried.len() + budget.runs)];
            let mut runs = self.runner.run_until(rest, budget.time_limit, &Run::failed)?;
            if let Some(wrong) = runs.pop_if(|run| run.failed() && !run.verdict.is_slow()) {
                // If it does not fail again, the search goes on with the slow case.
                if let Some(wrong) = self.runner.confirm(wrong)? {
                    return self.confirm(wrong);
                }
                break;
            }
            budget.spend(&runs);
            tried.extend(runs);
            if self.passed.is_empty() && tried.len() >= LEAST_LOOKS && tried.iter().all(Run::failed)
            {
                break;
            }
        }
        Ok(None)
    }

    fn settle(&mut self, suspect: Run) -> Result<Option<Found>, Halt> {
        let Settled { run, hint, tried } =
            settle(&mut self.runner, suspect.clone(), &self.passed, self.shrink_runs)?;
        if run.verdict.is_slow() {
            Ok(Some(Found { run: suspect, hint, settled: Some((run, tried)) }))
        } else if run.failed() {
            self.confirm(run)
        } else {
            self.passed.push(run);
            Ok(None)
        }
    }

    /// Reruns a failure in a fresh process, to check that it is real and repeatable.
    fn confirm(&mut self, suspect: Run) -> Result<Option<Found>, Halt> {
        let case = suspect.case.clone();
        let Some(run) = self.runner.confirm(suspect)? else {
            self.queue.push_front(case);
            self.start_again();
            return Ok(None);
        };
        let is_quick = matches!(run.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        let mut hint = None;
        for _ in 0..if is_quick { REPEATS } else { 0 } {
            let again = self.runner.run(&case)?;
            // Debug prints may hold a time or an address, so a change in them means nothing.
            let is_plain = |run: &Run| run.finished() && !run.has_extra_words();
            if !again.failed() {
                hint = Some(Hint::PassesAgain);
            } else if is_plain(&run) && is_plain(&again) && !again.agrees_with(&run) {
                hint = Some(Hint::AnswersVary);
            }
            if hint.is_some() {
                break;
            }
        }
        Ok(Some(Found { run, hint, settled: None }))
    }

    /// Repeats, in processes of their own, the slowest warm runs and those that show a habit.
    /// If one of them fails, the search restarts with cold runs.
    fn passes_cold_too(&mut self) -> Result<bool, Halt> {
        let warm = self.passed.iter().positions(|run| run.warm);
        let slowest = warm.k_largest_by_key(SPOT_CHECKS, |&at| self.passed[at].time);
        let habits = output::smallest_showing(&self.passed).filter(|&at| self.passed[at].warm);
        let checked = slowest.chain(habits).unique().collect_vec();
        let cases = checked.iter().map(|&at| self.passed[at].case.clone()).collect_vec();
        let runs = self.runner.run_cold(
            &cases,
            well_past(self.runner.options.time_limit),
            &Run::failed,
        )?;
        if runs.iter().any(Run::failed) {
            self.runner.options.allows_warm = false;
            self.start_again();
            return Ok(false);
        }
        checked.into_iter().zip(runs).for_each(|(at, run)| self.passed[at] = run);
        Ok(true)
    }

    /// Queues the passed cases again, since warm runs of this program have proved unreliable.
    fn start_again(&mut self) {
        self.queue =
            self.passed.drain(..).map(|run| run.case).chain(self.queue.drain(..)).collect();
    }
}
