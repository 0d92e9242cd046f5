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
/// The budget for all rounds, in runs.
const RUNS: usize = 4000;
/// A slower run is charged as one run for each such time that it takes.
const ORDINARY_RUN: Duration = Duration::from_millis(5);
/// An edit may make a run this many times longer before it is taken for an endless loop.
const SLACK: u64 = 6;
const LEAST_STEPS: u64 = 512;
/// The steps that the unedited program is given on each case.
const MOST_STEPS: u64 = 1 << 17;
/// Two bugs can cancel out, so a true fix of one may break this many cases.
const MOST_BROKEN: usize = 1;

/// A case, and what the unedited program does with it.
struct Check<'a> {
    case: &'a Case,
    passes: bool,
    most_steps: u64,
}

/// An edit that fixes the counterexample, and how it does on the other cases.
#[derive(Clone, Copy)]
struct Score {
    edit: usize,
    still_failed: usize,
    broken: usize,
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

    /// Those of `edits` that fix `counterexample` and a fair share of the `others`, best first.
    pub(super) fn best(
        &mut self,
        edits: &[usize],
        counterexample: &Case,
        others: &[Case],
    ) -> Result<Vec<usize>, Halt> {
        let checks = self.checks(chain!([counterexample], others).collect())?;
        // With probes in it, a program with undefined behaviour may not fail at all.
        let Some((first, others)) = checks.split_first().filter(|(it, _)| !it.passes) else {
            return Ok(Vec::new());
        };
        // Longer games break more wrong edits, and so end their trial sooner.
        let others = others.iter().sorted_by_key(|it| (!it.passes, Reverse(it.most_steps))).collect_vec();
        let failures = others.iter().filter(|it| !it.passes).count();
        let mut scores = Vec::new();
        for round in edits.chunks(ROUND) {
            let mut alive = round.iter().map(|&edit| Score { edit, still_failed: 0, broken: 0 }).collect_vec();
            self.score(&mut alive, first)?;
            alive.retain(|it| it.still_failed == 0);
            for check in &others {
                self.score(&mut alive, check)?;
                alive.retain(|it| it.broken <= MOST_BROKEN);
            }
            scores.extend(alive.into_iter().filter(|it| super::is_fair_share(failures - it.still_failed, failures)));
            if self.spent >= RUNS || scores.iter().any(|it| it.still_failed + it.broken == 0) {
                break;
            }
        }
        scores.sort_by_key(|it| it.still_failed + 3 * it.broken);
        Ok(scores.into_iter().map(|it| it.edit).collect())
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

    fn score(&mut self, scores: &mut [Score], check: &Check) -> Result<(), Halt> {
        let setting = |it: &Score| Setting { edit: Some(it.edit), most_steps: check.most_steps, measures: false };
        let results = self.run(&scores.iter().map(|it| (check.case, setting(it))).collect_vec())?;
        for (score, _) in scores.iter_mut().zip(results).filter(|(_, (passes, _))| !passes) {
            *if check.passes { &mut score.broken } else { &mut score.still_failed } += 1;
        }
        Ok(())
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
