//! Picks the few edits that are worth a build of their own, by running all of them in one build.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use itertools::Itertools;

use crate::case::Case;
use crate::executor::{End, Execution, Halt};
use crate::probes::{Prober, Setting, steps, was_stopped};
use crate::problem::Problem;
use crate::runner::{RunOptions, judge};
use crate::source::Language;

/// The edits are tried in rounds of this many, so that an early success spares the rest. Where runs
/// cost more the rounds are shorter, or the budget would end before any edit had met the other cases.
const ROUND: usize = 400;
/// No round begins after this many runs, and the last is given up after the most.
const RUNS: usize = 4800;
const MOST_RUNS: usize = 6400;
/// The budget is checked after each batch of this many runs.
const BATCH: usize = 50;
/// A program whose quickest run takes this long, as on Windows or if it cannot run warm, pays this much
/// more for each run. Single runs are not charged by their time, so noise does not change what is tried.
const SLOW_RUN: (Duration, usize) = (Duration::from_millis(15), 12);
/// However slow it is, the budget still pays for a few rounds.
const MOST_START_COST: usize = 25;
const TIME_OUT_COST: usize = 400;
/// An edit may make a run this many times longer before it is taken for an endless loop.
const SLACK: u64 = 6;
const LEAST_STEPS: u64 = 512;
/// The steps that the unedited program is given on the counterexample.
const MOST_STEPS: u64 = 1 << 18;
/// Another case is left out if it takes this many times more steps than the counterexample.
const LONGER: u64 = 24;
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
    /// The steps that take about as long as starting a run does.
    steps_per_run: u64,
    start_cost: usize,
    spent: usize,
    pub runs_made: usize,
}

impl<'a> Screen<'a> {
    pub(super) fn new(
        problem: &'a dyn Problem,
        options: RunOptions,
        prober: Prober<'a>,
        language: Language,
    ) -> Self {
        let steps_per_run = if language == Language::Python { 1 << 13 } else { 1 << 17 };
        Self {
            problem,
            options,
            prober,
            verdicts: HashMap::new(),
            steps_per_run,
            start_cost: 1,
            spent: 0,
            runs_made: 0,
        }
    }

    /// The scores on the `others` of those `edits` that fix `counterexample`, best first.
    pub(super) fn best(
        &mut self,
        edits: &[usize],
        counterexample: &Case,
        others: &[Case],
    ) -> Result<Vec<Score>, Halt> {
        let (first, others) = self.checks(counterexample, others)?;
        // With probes in it, a program with undefined behaviour may not fail at all.
        if first.passes {
            return Ok(Vec::new());
        }
        // Longer games break more wrong edits, and so end their trial sooner.
        let others =
            others.iter().sorted_by_key(|it| (!it.passes, Reverse(it.most_steps))).collect_vec();
        let mut scores = Vec::new();
        for round in edits.chunks(ROUND / self.start_cost) {
            let passed = self.try_edits(round, &first)?;
            let hopeful = round.iter().zip(passed).filter(|&(_, passes)| passes);
            let mut alive = hopeful
                .map(|(&edit, _)| Score { edit, failed: 0, fixed: 0, broken: 0 })
                .collect_vec();
            for (done, check) in others.iter().enumerate() {
                let passed =
                    self.try_edits(&alive.iter().map(|it| it.edit).collect_vec(), check)?;
                for (score, passes) in alive.iter_mut().zip(passed) {
                    score.failed += usize::from(!check.passes);
                    score.fixed += usize::from(!check.passes && passes);
                    score.broken += usize::from(check.passes && !passes);
                }
                // Most edits break nearly every case, and show it at once.
                alive.retain(|it| it.broken <= MOST_BROKEN.min(1 + done / 3));
            }
            scores.extend(alive);
            if self.spent >= RUNS || scores.iter().any(Score::is_perfect) {
                break;
            }
        }
        scores.sort_by_key(|it| (Reverse(it.gain()), it.broken));
        Ok(scores)
    }

    /// The checks of `counterexample` and the `others`, but for those that take far more steps.
    fn checks<'b>(
        &mut self,
        counterexample: &'b Case,
        others: &'b [Case],
    ) -> Result<(Check<'b>, Vec<Check<'b>>), Halt> {
        let unedited = |most_steps| Setting { edit: None, most_steps, measures: false };
        let (passes, first) = self.run(&[(counterexample, unedited(MOST_STEPS))])?.remove(0);
        let is_stuck = was_stopped(&first);
        let most_steps =
            LONGER * if is_stuck { LEAST_STEPS } else { steps(&first).max(LEAST_STEPS) };
        let results =
            self.run(&others.iter().map(|case| (case, unedited(most_steps))).collect_vec())?;

        let quickest = results.iter().map(|(_, it)| it.time).min().unwrap_or_default();
        let extra_cost = quickest.div_duration_f64(SLOW_RUN.0) as usize * SLOW_RUN.1;
        self.start_cost = (1 + extra_cost).min(MOST_START_COST);

        // A run that crashed, or never ended, says nothing of how long the right one would be.
        let finished = |it: &Execution| (it.end == End::Finished).then(|| steps(it));
        let lengths = results.iter().filter_map(|(_, it)| finished(it)).sorted().collect_vec();
        let typical = lengths.get(lengths.len() / 2).copied().unwrap_or_default();
        let check = |case, passes, execution: &Execution| {
            let steps = finished(execution).unwrap_or(typical);
            Check { case, passes, most_steps: SLACK * steps.max(LEAST_STEPS) }
        };
        let short = others.iter().zip(&results).filter(|(_, (_, it))| is_stuck || !was_stopped(it));
        let others = short.map(|(case, (passes, execution))| check(case, *passes, execution));
        Ok((check(counterexample, passes, &first), others.collect()))
    }

    /// Whether `check` passes with each of `edits`. What the budget leaves untried does not.
    fn try_edits(&mut self, edits: &[usize], check: &Check) -> Result<Vec<bool>, Halt> {
        let setting =
            |&edit| Setting { edit: Some(edit), most_steps: check.most_steps, measures: false };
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
            let is_slow = matches!(execution.end, End::OutOfTime | End::OutOfMemory);
            let length = if is_slow {
                TIME_OUT_COST
            } else {
                (steps(&execution) / self.steps_per_run) as usize
            };
            self.spent += self.start_cost + length;
            results.push((
                execution.end == End::Finished && self.is_right(case, &execution)?,
                execution,
            ));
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
