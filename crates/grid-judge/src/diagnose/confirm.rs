//! Tests a suspicion on fresh inputs, which played no part in raising it.

use itertools::Itertools;

use super::evidence::{Counts, Observation, Sample, Situations};
use super::lab::Lab;
use crate::case::Case;
use crate::dice::Dice;
use crate::erased::AnyPuzzle;
use crate::executor::Halt;
use crate::plan::Plan;
use crate::style::Sizes;

/// Inputs are run this many at a time on each side, until the matter is clear.
const ROUND: usize = 12;
const MOST_ROUNDS: usize = 4;
const LEAST_FAILURES: usize = 3;
/// The log-likelihood that settles it, which is about one chance in fifty.
const LEAST_STRENGTH: f64 = 2.5;
/// Failures must be this many times as common with the situation as without.
const LEAST_RATIO: usize = 3;

/// The counts of fresh runs with the situation `index`, and of those with none of `suspects`, if
/// they bear it out.
pub(super) fn situation(
    lab: &mut Lab,
    population: &[Sample],
    index: usize,
    suspects: Situations,
) -> Result<Option<Counts>, Halt> {
    let this = Situations::from_iter([index]);
    let mut fresh: Vec<Observation> = Vec::new();
    for _ in 0..MOST_ROUNDS {
        let unused = || population.iter().filter(|sample| lab.is_new(sample));
        let with = unused().filter(|it| it.situations.has(index)).take(ROUND);
        let without = unused().filter(|it| !it.situations.meets(suspects)).take(ROUND);
        let (cases, known) =
            (with.interleave(without).map(|it| it.case.clone()).collect_vec(), lab.runs.len());
        lab.run(cases)?;
        fresh.extend(&lab.observations[known..]);
        let counts = Counts::new(&fresh, this);
        let Counts { failed_with, runs_with, failed_without, runs_without } = counts;
        if failed_with >= LEAST_FAILURES
            && counts.strength() >= LEAST_STRENGTH
            && failed_with * runs_without >= LEAST_RATIO * failed_without * runs_with
        {
            return Ok(Some(counts));
        }
    }
    Ok(None)
}

/// A size that every failure has had, such as nine runners.
#[derive(Clone, Copy)]
pub(crate) struct FatalSize {
    /// The quantity's name.
    pub name: &'static str,
    pub value: usize,
    pub counts: Counts,
}

/// The size at which fresh inputs mostly fail, if no failure has had another.
pub(super) fn size(
    puzzle: &dyn AnyPuzzle,
    lab: &mut Lab,
    dice: &mut Dice,
) -> Result<Option<FatalSize>, Halt> {
    let Some(layout) = lab.runs.first().map(|run| run.case.layout) else { return Ok(None) };
    let plan = Plan::new(puzzle, 0);
    for (index, &(_, limit)) in puzzle.info().sizes.iter().enumerate() {
        let measure = |case: &Case| case.instances[0].measure(index);
        let Ok(value) = lab.failures().map(|(run, _)| measure(&run.case)).all_equal_value() else {
            continue;
        };
        let sizes = Sizes::default().with(limit, value);
        let instances =
            (0..ROUND).map(|turn| puzzle.generate(plan.small_style(turn), dice, &sizes));
        let legal = instances.filter(|it| it.measure(index) == value && it.violations().is_empty());
        let (cases, known) = (
            legal.filter_map(|it| Case::new("".into(), layout, vec![it]).ok()).collect_vec(),
            lab.runs.len(),
        );
        lab.run(cases)?;
        let (earlier, fresh) = lab.runs.split_at(known);
        let counts = Counts {
            failed_with: fresh.iter().filter(|run| run.failed()).count(),
            runs_with: fresh.len(),
            failed_without: 0,
            runs_without: earlier.iter().filter(|run| measure(&run.case) != value).count(),
        };
        if counts.runs_without >= ROUND && 2 * counts.failed_with > ROUND {
            return Ok(Some(FatalSize { name: limit.name, value, counts }));
        }
    }
    Ok(None)
}
