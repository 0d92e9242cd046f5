//! What the experiments share: a budget of runs, and the results of all runs so far.

use std::collections::HashSet;
use std::rc::Rc;
use std::sync::Arc;

use super::sample::{Observation, Sample, Situations};
use crate::budget::Budget;
use crate::case::Case;
use crate::diagnosis::Diagnosis;
use crate::erased::{AnyPuzzle, Instance};
use crate::executor::{Executor, Halt};
use crate::report::Failure;
use crate::run::{Run, Verdict};
use crate::runner::Runner;
use crate::shrink::failure::{Shrunk, shrink};

/// The budget of runs for choosing a suspect. Confirming one gets as many again.
const RUNS: usize = 176;

/// What the experiments need besides the failure.
pub(crate) struct Equipment<'a> {
    pub runner: Runner<'a>,
    /// An executor that copies the program's variables.
    pub observer: Option<&'a mut dyn Executor>,
    /// What the learner wrote.
    pub source: &'a str,
    pub seed: u64,
}

pub(crate) struct Lab<'a> {
    pub(super) equipment: Equipment<'a>,
    pub(super) puzzle: &'a dyn AnyPuzzle,
    pub(super) counterexample: Run,
    /// The one instance that the counterexample holds.
    pub(super) instance: Instance,
    /// What has been found so far.
    pub(super) diagnosis: Diagnosis,
    /// Generated inputs to choose experiments from. The survey makes them.
    pub(super) population: Rc<[Sample]>,
    /// Whether the survey found that nearly every input fails, so that none stands out.
    pub(super) fails_everywhere: bool,
    /// One run of each input that has been tried, starting with those of the search and the shrinking.
    pub(super) runs: Vec<Run>,
    /// How many of `runs` were made before the experiments.
    pub(super) earlier_runs: usize,
    /// One for each of `runs`.
    pub(super) observations: Vec<Observation>,
    pub(super) runs_made: usize,
    pub(super) budget: Budget,
    tried: HashSet<Arc<str>>,
}

impl<'a> Lab<'a> {
    /// A lab that takes over the diagnosis of `failure`. There is none if the problem is not a puzzle,
    /// if the counterexample has several instances, or if the program is too slow to experiment on.
    pub(super) fn new(equipment: Equipment<'a>, failure: &mut Failure) -> Option<Self> {
        let Failure { shrunk, runs, options, diagnosis, .. } = failure;
        let budget = if shrunk.verdict.is_slow() {
            Budget::by_time(RUNS, runs, shrunk, options.time_limit)
        } else {
            Budget::by_count(RUNS, runs, options.time_limit)
        };
        let mut lab = Self {
            puzzle: equipment.runner.problem.puzzle()?,
            instance: shrunk.case.only().filter(|_| budget.runs > 0)?.clone(),
            equipment,
            counterexample: shrunk.clone(),
            diagnosis: diagnosis.take().unwrap_or_default(),
            population: Rc::new([]),
            fails_everywhere: false,
            runs: Vec::new(),
            earlier_runs: 0,
            observations: Vec::new(),
            runs_made: 0,
            budget,
            tried: HashSet::new(),
        };
        lab.observe(runs);
        lab.earlier_runs = lab.runs.len();
        Some(lab)
    }

    pub(super) fn budget_left(&self) -> usize {
        self.budget.runs
    }

    /// Refills the budget, so that a suspect can be confirmed however many runs it took to choose.
    pub(super) fn renew_budget(&mut self) {
        self.budget.runs = RUNS;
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
                .equipment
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
        let Shrunk { best, runs, halt } =
            shrink(&mut self.equipment.runner, failure, budget, &allowed);
        self.account_for(&runs);
        halt.map_or(Ok(best), Err)
    }

    /// Repeats `failure` in a process of its own. A time-out would take too long, so it gives `None`.
    pub(super) fn confirm(&mut self, failure: Run) -> Result<Option<Run>, Halt> {
        if failure.verdict == Verdict::TimeLimit {
            Ok(None)
        } else {
            self.equipment.runner.confirm(failure)
        }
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
            // Experiments have a short time limit, so a time-out counts only if the counterexample
            // is slow too.
            let is_void =
                run.verdict == Verdict::TimeLimit && !self.counterexample.verdict.is_slow();
            if self.tried.insert(run.case.input.clone()) && !is_void && run.case.only().is_some() {
                let situations = Situations::of(&run.case);
                self.observations.push(Observation { situations, failed: run.failed() });
                self.runs.push(run.clone());
            }
        }
    }
}
