//! Tests an edited program, built as the learner's is, on cases that played no part in choosing it.

use grid_core::{Message, message};
use itertools::{Itertools, chain};

use super::is_fair_share;
use crate::budget::Budget;
use crate::case::Case;
use crate::executor::Halt;
use crate::report::Failure;
use crate::run::{Run, Verdict};
use crate::runner::Runner;
use crate::shrink::failure::{Shrunk, shrink};
use crate::time_out::short_wait;

/// A claim that some failures are fixed needs at least this many of them.
const LEAST_FIXED: usize = 4;
/// For each case that a partial fix breaks, it must fix this many.
const FIXED_PER_BROKEN: usize = 8;
/// The runs for shrinking a failure that a partial fix leaves.
const SHRINK_RUNS: usize = 120;

/// The cases that were kept from the choice of an edit.
pub(super) struct Unseen {
    /// Some of the problem's own cases.
    pub fresh: Vec<Case>,
    /// Cases that the program is known to fail. Many are relatives of the counterexample.
    pub failed: Vec<Case>,
}

/// What an edit has been shown to do.
pub(super) enum Effect {
    /// The program passes all of this many other cases.
    FixesAll(usize),
    /// The program passes `fixed` of the other cases that it `failed`.
    FixesSome { fixed: usize, failed: usize },
}

impl Effect {
    pub(super) fn message(&self) -> Message {
        match *self {
            Self::FixesAll(cases) => message!("fixes-all", cases),
            Self::FixesSome { fixed, failed } => message!("fixes-some", fixed, failed),
        }
    }
}

/// The effect of the `edited` program on the `unseen` cases, if it clearly removes a bug.
pub(super) fn confirm(
    original: &mut Runner,
    edited: &mut Runner,
    failure: &mut Failure,
    unseen: &Unseen,
) -> Result<Option<Effect>, Halt> {
    if edited.run(&failure.shrunk.case)?.failed() {
        return Ok(None);
    }
    let after = run_all(edited, failure, &unseen.fresh)?;
    if !after.iter().any(Run::failed) {
        let again = run_all(edited, failure, &unseen.failed)?;
        // Passing them shows nothing unless the program failed one of them before.
        let is_tested =
            !again.is_empty() || run_all(original, failure, &unseen.fresh)?.iter().any(Run::failed);
        let fixes_all = is_tested && !again.iter().any(Run::failed);
        let passed = chain!(after, again).filter(|run| !run.is_void).count();
        return Ok(fixes_all.then_some(Effect::FixesAll(passed)));
    }
    let before = run_all(original, failure, &unseen.fresh[..after.len()])?;
    // The time limit here is short, so a time-out shows a bug only if the edit has caused it.
    let is_slow = |run: &Run| run.verdict == Verdict::TimeLimit;
    if after.last().is_some_and(is_slow) && before.last().is_some_and(|run| !run.failed()) {
        return Ok(None);
    }
    let pairs = before.iter().zip(&after).filter(|(_, after)| !is_slow(after));
    let counts = pairs.map(|(before, after)| (before.failed(), after.failed())).counts();
    let count = |change| counts.get(&change).copied().unwrap_or_default();
    let (fixed, broken) = (count((true, false)), count((false, true)));
    let failed = fixed + count((true, true));
    let is_clear = fixed >= LEAST_FIXED.max(broken * FIXED_PER_BROKEN)
        && is_fair_share(fixed, failed)
        && fixed < failed + broken;
    let is_offered = is_clear && !leaves_same_bug(edited, failure, &after)?;
    Ok(is_offered.then_some(Effect::FixesSome { fixed, failed }))
}

/// Whether what the `edited` program still fails in these `runs` has the cause of the counterexample.
/// The edit then only hides that bug in some cases.
fn leaves_same_bug(edited: &mut Runner, failure: &Failure, runs: &[Run]) -> Result<bool, Halt> {
    let Some(diagnosis) = &failure.diagnosis else { return Ok(false) };
    let left = runs.iter().filter(|run| run.failed() && !run.verdict.is_slow());
    let left = left.min_by_key(|run| run.case.size());
    let (None, Some(cause), Some(left)) = (&diagnosis.mistake, diagnosis.findings.first(), left)
    else {
        // A known mistake explains every run by itself.
        return Ok(diagnosis.mistake.is_some());
    };
    let budget = Budget::by_count(SHRINK_RUNS, runs, edited.options.time_limit);
    let Shrunk { best, halt, .. } = shrink(edited, left, budget, &|_| true);
    let mut sightings = best.case.instances.iter().flat_map(|it| it.sightings());
    let is_same = sightings.any(|it| it.situation.id == cause.situation.id && it.step.is_some());
    halt.map_or(Ok(is_same), Err)
}

/// Runs `cases` up to the first that is slow.
fn run_all(runner: &mut Runner, failure: &mut Failure, cases: &[Case]) -> Result<Vec<Run>, Halt> {
    let time_limit = short_wait(runner.options.time_limit);
    let runs = runner.run_until(cases, time_limit, &|run| run.verdict == Verdict::TimeLimit)?;
    failure.diagnosis_runs += runs.len();
    Ok(runs)
}
