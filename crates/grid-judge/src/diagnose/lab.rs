//! Runs the diagnosis's experiments within its budget, and keeps their results.

use std::collections::HashSet;
use std::sync::Arc;

use super::evidence::{Observation, Sample, Situations};
use crate::budget::Budget;
use crate::case::Case;
use crate::executor::Halt;
use crate::run::{Run, Verdict};
use crate::runner::Runner;
use crate::shrink::failure::{Shrunk, shrink};

pub(crate) struct Lab<'a> {
    runner: Runner<'a>,
    /// The verdict that is being explained.
    verdict: Verdict,
    budget: Budget,
    full_budget: usize,
    tried: HashSet<Arc<str>>,
    pub runs_made: usize,
    /// Each input once, the earlier runs too.
    pub(super) runs: Vec<Run>,
    /// One for each of `runs`.
    pub(super) observations: Vec<Observation>,
}

impl<'a> Lab<'a> {
    pub(crate) fn new(
        runner: Runner<'a>,
        verdict: Verdict,
        earlier: &[Run],
        budget: Budget,
    ) -> Self {
        let mut lab = Self {
            runner,
            verdict,
            budget,
            full_budget: budget.runs,
            tried: HashSet::new(),
            runs_made: 0,
            runs: Vec::new(),
            observations: Vec::new(),
        };
        lab.observe(earlier);
        lab
    }

    pub(super) fn budget_left(&self) -> usize {
        self.budget.runs
    }

    /// Confirming must not go short of runs because choosing has spent them.
    pub(super) fn renew_budget(&mut self) {
        self.budget.runs = self.full_budget;
    }

    pub(super) fn is_new(&self, sample: &Sample) -> bool {
        !self.tried.contains(&sample.case.input)
    }

    /// Runs as many of `cases` as the budget allows.
    pub(super) fn run(&mut self, cases: impl IntoIterator<Item = Case>) -> Result<(), Halt> {
        let cases: Vec<Case> = cases.into_iter().collect();
        let mut rest = &cases[..];
        while !rest.is_empty() && self.budget_left() > 0 {
            rest = &rest[..rest.len().min(self.budget_left())];
            // A slow run spends much of the budget, so it is counted before any other starts.
            let runs = self
                .runner
                .run_until(rest, self.budget.time_limit, &|run| run.verdict.is_slow())?;
            rest = &rest[runs.len()..];
            self.account_for(&runs);
        }
        Ok(())
    }

    /// Shrinks `failure` in at most `runs` runs, without letting any of `avoided` occur.
    pub(super) fn shrink_without(
        &mut self,
        avoided: Situations,
        failure: &Run,
        runs: usize,
    ) -> Result<Run, Halt> {
        let allowed = |case: &Case| !Situations::of(case).meets(avoided);
        let mut budget = self.budget;
        budget.runs = runs.min(self.budget_left());
        let Shrunk { best, runs, halt } = shrink(&mut self.runner, failure, budget, &allowed);
        self.account_for(&runs);
        halt.map_or(Ok(best), Err)
    }

    /// `failure` as a process of its own gives it, unless it needs the long wait of a time-out.
    pub(super) fn confirm(&mut self, failure: Run) -> Result<Option<Run>, Halt> {
        if failure.verdict == Verdict::TimeLimit { Ok(None) } else { self.runner.confirm(failure) }
    }

    /// The failed runs, with their situations.
    pub(super) fn failures(&self) -> impl DoubleEndedIterator<Item = (&Run, Situations)> {
        let runs = self.runs.iter().zip(&self.observations);
        runs.filter(|(_, it)| it.failed).map(|(run, it)| (run, it.situations))
    }

    fn account_for(&mut self, runs: &[Run]) {
        self.budget.spend(runs);
        self.runs_made += runs.len();
        self.observe(runs);
    }

    fn observe(&mut self, runs: &[Run]) {
        for run in runs {
            // Under the shortened limit, a time-out proves nothing about any other failure.
            let is_void = run.verdict == Verdict::TimeLimit && !self.verdict.is_slow();
            if self.tried.insert(run.case.input.clone()) && !is_void && run.case.only().is_some() {
                let situations = Situations::of(&run.case);
                self.observations.push(Observation { situations, failed: run.failed() });
                self.runs.push(run.clone());
            }
        }
    }
}
