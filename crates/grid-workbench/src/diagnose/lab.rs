//! Runs the diagnosis's experiments within its budget, and keeps their results.

use std::collections::HashSet;
use std::sync::Arc;

use anyhow::Result;

use super::evidence::{Observation, Sample, Situations};
use crate::case::Case;
use crate::judge::{Run, Runner, Verdict, reduce};

/// The most runs that a diagnosis adds.
const BUDGET: usize = 200;

pub(super) struct Lab<'a, 'b> {
    runner: &'a mut Runner<'b>,
    /// The verdict that is being explained.
    verdict: Verdict,
    first_run: usize,
    /// How much of the runner's log has been read.
    read: usize,
    tried: HashSet<Arc<str>>,
    /// Each input once, the judge's own runs too.
    pub runs: Vec<Run>,
    /// One for each of `runs`.
    pub observations: Vec<Observation>,
}

impl<'a, 'b> Lab<'a, 'b> {
    pub(super) fn new(runner: &'a mut Runner<'b>, verdict: Verdict) -> Self {
        let (first_run, tried) = (runner.log.len(), HashSet::new());
        let (runs, observations) = (Vec::new(), Vec::new());
        let mut lab = Self { runner, verdict, first_run, read: 0, tried, runs, observations };
        lab.read_log();
        lab
    }

    pub(super) fn budget_left(&self) -> usize {
        BUDGET.saturating_sub(self.runner.spent_since(self.first_run))
    }

    pub(super) fn is_new(&self, sample: &Sample) -> bool {
        !self.tried.contains(&sample.case.input)
    }

    /// Runs as many of `cases` as the budget allows.
    pub(super) fn run(&mut self, cases: impl IntoIterator<Item = Case>) -> Result<()> {
        let cases: Vec<Case> = cases.into_iter().collect();
        let mut rest = &cases[..];
        while !rest.is_empty() && self.budget_left() > 0 {
            rest = &rest[..rest.len().min(self.budget_left())];
            // A slow run spends much of the budget, so it is counted before any other starts.
            let slow = self.runner.run_until(rest, &Run::hit_a_limit)?;
            rest = &rest[slow.map_or(rest.len(), |slow| slow + 1)..];
        }
        self.read_log();
        Ok(())
    }

    /// Shrinks `failure` in at most `runs` runs, without letting any of `avoided` occur.
    pub(super) fn cut_down(
        &mut self,
        failure: &Run,
        runs: usize,
        avoided: Situations,
    ) -> Result<Run> {
        let allowed = |case: &Case| !Situations::of(case).meets(avoided);
        let budget = runs.min(self.budget_left());
        let shrunk = reduce(self.runner, failure, budget, &allowed);
        self.read_log();
        shrunk
    }

    /// The failed runs, with their situations.
    pub(super) fn failures(&self) -> impl DoubleEndedIterator<Item = (&Run, Situations)> {
        let runs = self.runs.iter().zip(&self.observations);
        runs.filter(|(_, it)| it.failed).map(|(run, it)| (run, it.situations))
    }

    fn read_log(&mut self) {
        for run in &self.runner.log[self.read..] {
            // Under the shortened limit, a time-out proves nothing about any other failure.
            let is_void = run.verdict == Verdict::TimeLimit && self.verdict != Verdict::TimeLimit;
            if self.tried.insert(run.case.input.clone()) && !is_void && run.case.only().is_some() {
                let situations = Situations::of(&run.case);
                self.observations.push(Observation { situations, failed: run.failed() });
                self.runs.push(run.clone());
            }
        }
        self.read = self.runner.log.len();
    }
}
