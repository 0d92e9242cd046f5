//! Tests a suspected situation on fresh inputs, which played no part in choosing it.

use itertools::Itertools;

use crate::diagnosis::Counts;
use crate::evidence::lab::Lab;
use crate::evidence::sample::{Observation, Situations};
use crate::executor::Halt;

/// Each round runs this many inputs with the situation, and as many without.
const ROUND: usize = 12;
const MOST_ROUNDS: usize = 4;
const LEAST_FAILURES: usize = 3;
/// The [`Counts::strength`] that confirms it. Chance alone reaches this about once in fifty times.
const LEAST_STRENGTH: f64 = 2.5;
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
    for _ in 0..MOST_ROUNDS {
        let unused = || lab.population.iter().filter(|sample| lab.is_new(sample));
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
