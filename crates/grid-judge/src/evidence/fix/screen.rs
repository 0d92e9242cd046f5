//! Picks the few edits that are worth a build of their own, by running all of them in one build.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use itertools::{Itertools, chain};

use crate::case::Case;
use crate::executor::{End, Execution, Halt};
use crate::probes::{Prober, Setting, steps};
use crate::problem::Problem;
use crate::runner::{RunOptions, judge};

/// The edits are tried in rounds of this many, so that an early success spares the rest.
const ROUND: usize = 400;
/// No round begins after this many runs, and the last is given up after the most.
const RUNS: usize = 3600;
const MOST_RUNS: usize = 4800;
/// The budget is checked after each batch of this many runs.
const BATCH: usize = 50;
/// A slower run is charged as one run for each such time that it takes.
const ORDINARY_RUN: Duration = Duration::from_millis(3);
/// An edit may make a run this many times longer before it is taken for an endless loop.
const SLACK: u64 = 6;
const LEAST_STEPS: u64 = 512;
/// The steps that the unedited program is given on each case.
const MOST_STEPS: u64 = 1 << 17;
/// An edit that breaks more cases than this says little, and is dropped.
const MOST_BROKEN: usize = 3;

/// A case, and what the unedited program does with it.
struct Check<'a> {
    case: &'a Case,
    passes: bool,
    most_steps: u64,
}

/// An edit that fixes the counterexample, and how it does on the other cases.
#[derive(Clone, Copy)]
pub(super) struct Score {
    pub edit: usize,
    /// How many of them the unedited program fails, and how many of those the edit fixes.
    pub failed: usize,
    pub fixed: usize,
    /// How many of them pass only without the edit.
    pub broken: usize,
}

impl Score {
    pub(super) fn is_perfect(&self) -> bool {
        self.fixed == self.failed && self.broken == 0
    }

    /// How many more cases pass with the edit than without it.
    pub(super) fn gain(&self) -> usize {
        self.fixed.saturating_sub(self.broken)
    }
}

pub(super) struct Screen<'a> {
    problem: &'a dyn Problem,
    options: RunOptions,
    prober: Prober<'a>,
    /// Whether each output is right for its input. Asking may mean running a checker.
    verdicts: HashMap<(Arc<str>, String), bool>,
    spent: usize,
    pub runs_made: usize,
}

impl<'a> Screen<'a> {
    pub(super) fn new(problem: &'a dyn Problem, options: RunOptions, prober: Prober<'a>) -> Self {
        Self { problem, options, prober, verdicts: HashMap::new(), spent: 0, runs_made: 0 }
    }

    /// The scores on the `others` of those `edits` that fix `counterexample`, best first.
    pub(super) fn best(
        &mut self,
        edits: &[usize],
        counterexample: &Case,
        others: &[Case],
    ) -> Result<Vec<Score>, Halt> {
        let checks = self.checks(chain!([counterexample], others).collect())?;
        // With probes in it, a program with undefined behaviour may not fail at all.
        let Some((first, others)) = checks.split_first().filter(|(it, _)| !it.passes) else {
            return Ok(Vec::new());
        };
        // Longer games break more wrong edits, and so end their trial sooner.
        let others = others.iter().sorted_by_key(|it| (!it.passes, Reverse(it.most_steps))).collect_vec();
        let mut scores = Vec::new();
        for round in edits.chunks(ROUND) {
            let passed = self.try_edits(round, first)?;
            let hopeful = round.iter().zip(passed).filter(|&(_, passes)| passes);
            let mut alive = hopeful.map(|(&edit, _)| Score { edit, failed: 0, fixed: 0, broken: 0 }).collect_vec();
            for check in &others {
                let passed = self.try_edits(&alive.iter().map(|it| it.edit).collect_vec(), check)?;
                for (score, passes) in alive.iter_mut().zip(passed) {
                    score.failed += usize::from(!check.passes);
                    score.fixed += usize::from(!check.passes && passes);
                    score.broken += usize::from(check.passes && !passes);
                }
                alive.retain(|it| it.broken <= MOST_BROKEN);
            }
            scores.extend(alive);
            if self.spent >= RUNS || scores.iter().any(Score::is_perfect) {
                break;
            }
        }
        scores.sort_by_key(|it| (Reverse(it.gain()), it.broken));
        Ok(scores)
    }

    fn checks<'b>(&mut self, cases: Vec<&'b Case>) -> Result<Vec<Check<'b>>, Halt> {
        let unedited = Setting { edit: None, most_steps: MOST_STEPS, measures: false };
        let results = self.run(&cases.iter().map(|&case| (case, unedited)).collect_vec())?;
        let finished = |it: &Execution| (it.end == End::Finished).then(|| steps(it));
        let lengths = results.iter().filter_map(|(_, it)| finished(it)).sorted().collect_vec();
        let typical = lengths.get(lengths.len() / 2).copied().unwrap_or_default();
        let check = |(case, (passes, execution)): (&'b Case, &(bool, Execution))| {
            let steps = finished(execution).unwrap_or(typical);
            Check { case, passes: *passes, most_steps: SLACK * steps.max(LEAST_STEPS) }
        };
        Ok(cases.into_iter().zip(&results).map(check).collect())
    }

    /// Whether `check` passes with each of `edits`. What the budget leaves untried does not.
    fn try_edits(&mut self, edits: &[usize], check: &Check) -> Result<Vec<bool>, Halt> {
        let setting = |&edit| Setting { edit: Some(edit), most_steps: check.most_steps, measures: false };
        let mut passed = Vec::new();
        for batch in edits.chunks(BATCH) {
            if self.spent < MOST_RUNS {
                let trials = batch.iter().map(|edit| (check.case, setting(edit))).collect_vec();
                passed.extend(self.run(&trials)?.into_iter().map(|(passes, _)| passes));
            }
        }
        passed.resize(edits.len(), false);
        Ok(passed)
    }

    /// Whether each run passes, and its execution.
    fn run(&mut self, trials: &[(&Case, Setting)]) -> Result<Vec<(bool, Execution)>, Halt> {
        let executions = self.prober.run(trials)?;
        self.runs_made += executions.len();
        let mut results = Vec::new();
        for ((case, _), execution) in trials.iter().zip(executions) {
            self.spent += execution.time.div_duration_f64(ORDINARY_RUN).max(1.0) as usize;
            results.push((execution.end == End::Finished && self.is_right(case, &execution)?, execution));
        }
        Ok(results)
    }

    fn is_right(&mut self, case: &Case, execution: &Execution) -> Result<bool, Halt> {
        let key = (case.input.clone(), execution.stdout.clone());
        if let Some(&is_right) = self.verdicts.get(&key) {
            return Ok(is_right);
        }
        let run = judge(self.problem, self.options, case, execution).map_err(Halt::Trouble)?;
        self.verdicts.insert(key, !run.failed());
        Ok(!run.failed())
    }
}
