//! Tests a suspected situation on fresh inputs, which played no part in choosing it.

use itertools::Itertools;

use crate::diagnosis::Counts;
use crate::evidence::lab::Lab;
use crate::evidence::sample::{Observation, Sample, Situations};
use crate::executor::Halt;
use crate::plan::Plan;

/// Each round runs this many inputs with the situation, and as many without.
const ROUND: usize = 12;
const MOST_ROUNDS: usize = 6;
const LEAST_FAILURES: usize = 6;
/// The [`Counts::strength`] that confirms it. Chance alone reaches this about once in 400 rounds.
const LEAST_STRENGTH: f64 = 4.0;
/// If the survey's inputs have too few with the situation, up to this many more are generated.
const MORE_INPUTS: usize = 6000;
/// Failures must be this many times as common with the situation as without.
const LEAST_RATIO: usize = 3;

/// Compares fresh runs that have the situation `index` with runs that have none of `suspects`.
/// Gives their counts if they confirm that failures go with it.
pub(super) fn confirm(
    lab: &mut Lab,
    index: usize,
    suspects: Situations,
) -> Result<Option<Counts>, Halt> {
    let this = Situations::from_iter([index]);
    let mut fresh: Vec<Observation> = Vec::new();
    let (plan, layout) =
        (Plan::new(lab.puzzle, lab.equipment.seed ^ (1 << 63)), lab.counterexample.case.layout);
    let more = (0..MORE_INPUTS).flat_map(|at| plan.styled_case(plan.small_style(at), at, layout));
    let mut more = more.map(Sample::new).filter(|it| it.situations.has(index));
    for _ in 0..MOST_ROUNDS {
        let unused = || lab.population.iter().filter(|sample| lab.is_new(sample));
        let with = unused().filter(|it| it.situations.has(index)).cloned();
        let with = with.chain(more.by_ref().filter(|it| lab.is_new(it))).take(ROUND);
        let without = unused().filter(|it| !it.situations.meets(suspects)).take(ROUND).cloned();
        let (cases, known) =
            (with.interleave(without).map(|it| it.case).collect_vec(), lab.runs.len());
        lab.run(cases)?;
        fresh.extend(&lab.observations[known..]);
        let counts = Counts::new(&fresh, this);
        let Counts { failed_with, runs_with, failed_without, runs_without } = counts;
        if failed_with >= LEAST_FAILURES
            && runs_with.min(runs_without) >= ROUND
            && counts.strength() >= LEAST_STRENGTH
            && failed_with * runs_without >= LEAST_RATIO * failed_without * runs_with
        {
            return Ok(Some(counts));
        }
    }
    Ok(None)
}
