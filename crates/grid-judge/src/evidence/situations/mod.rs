//! Finds a situation that the program needs in order to fail, such as an order to a fallen knight.
//!
//! 1. Rank the `guesses`, run the `probes` that are most likely to refute the best, and repeat.
//! 2. `select` a guess that has survived, and `confirm` it on fresh inputs.
//! 3. If a second situation is confirmed that the counterexample lacks, find a failure of its own.

mod confirm;
mod guesses;
mod probes;
mod select;

use grid_core::message;
use itertools::Itertools;

use self::confirm::confirm;
use self::guesses::{Guess, rank};
use self::probes::Prober;
use self::select::select;
use super::lab::Lab;
use super::mistakes;
use super::sample::Situations;
use crate::diagnosis::Finding;
use crate::dice::Dice;
use crate::executor::Halt;
use crate::ranking::{Evidence, Rank};
use crate::run::Run;
use crate::situation::Sighting;

/// The runs for shrinking a failure that a probe finds.
const SHRINK_RUNS: usize = 14;
/// The runs for shrinking the failure of a second bug.
const SECOND_BUG_RUNS: usize = 24;

pub(super) fn find(lab: &mut Lab) -> Result<Vec<Evidence>, Halt> {
    if lab.fails_everywhere {
        return Ok(Vec::new());
    }
    let suspects = select(&refute(lab)?, &lab.observations);
    lab.renew_budget();
    let (sightings, mut confirmed) = (lab.instance.sightings(), Vec::new());
    for index in suspects.iter().sorted_by_key(|&index| sightings[index].step.is_none()) {
        let Sighting { situation, step } = sightings[index];
        // Large inputs are slow and have every rare situation, so a time-out needs a strong link.
        let is_slow = lab.counterexample.verdict.is_slow();
        let counts = confirm(lab, index, suspects)?.filter(|it| !is_slow || it.mostly_fails());
        confirmed.extend(counts.map(|counts| (index, Finding { situation, counts, step })));
    }
    let (present, absent): (Vec<_>, Vec<_>) =
        confirmed.into_iter().partition(|(_, finding)| finding.step.is_some());
    lab.diagnosis.findings = present.iter().map(|&(_, finding)| finding).collect();
    let Some(&(first, cause)) = present.first() else { return Ok(Vec::new()) };
    let rank = if cause.counts.mostly_fails() { Rank::Situation } else { Rank::WeakSituation };
    let mut evidence = vec![Evidence { step: cause.step, ..Evidence::new(rank, cause.message()) }];

    if let Some(&(second, finding)) = absent.first()
        && finding.situation.advice != cause.situation.advice
        && finding.counts.mostly_fails()
        && mistakes::suspects(lab).is_empty()
        && let Some(run) = second_bug(lab, first, second)?
    {
        lab.diagnosis.findings.push(finding);
        lab.diagnosis.second_bug = Some((finding.situation.id, run));
        let text = message!("second-bug", finding = finding.message());
        evidence.push(Evidence::new(Rank::SecondBug, text));
    }
    Ok(evidence)
}

/// Tries to refute the best guesses until the budget is spent, and gives the final ranking.
fn refute(lab: &mut Lab) -> Result<Vec<Guess>, Halt> {
    let population = lab.population.iter().map(|sample| sample.situations).collect_vec();
    let mut prober = Prober::new(Dice::new(lab.equipment.seed, u64::MAX));
    for round in 0..100 {
        let guesses = rank(&lab.observations, &population);
        if guesses.is_empty() || lab.budget_left() == 0 {
            break;
        }
        // The best guess is tested in every other round, and its two runners-up in between.
        let target = guesses[[0, 1, 0, 2][round % 4].min(guesses.len() - 1)].any_of;
        prober.learn(lab);
        let before = lab.failures().count();
        lab.run(prober.variations(lab, &guesses, target))?;
        let after = lab.failures().count();
        lab.run(prober.unrelated(lab, &guesses, target))?;

        // A generated input has many situations by coincidence, and shrinking removes them.
        let unrelated = lab.failures().skip(after).map(|(run, _)| run.clone()).next();
        if let Some(failure) = unrelated.filter(|_| after == before && round % 2 == 0) {
            lab.shrink_without(target, &failure, SHRINK_RUNS)?;
        }
    }
    Ok(rank(&lab.observations, &population))
}

/// A small failure that has the `second` situation, and not the `first`.
fn second_bug(lab: &mut Lab, first: usize, second: usize) -> Result<Option<Run>, Halt> {
    let apart = lab.failures().filter(|(_, it)| it.has(second) && !it.has(first));
    let Some(failure) = apart.map(|(run, _)| run).min_by_key(|run| run.case.size()).cloned() else {
        return Ok(None);
    };
    let run = lab.shrink_without(Situations::from_iter([first]), &failure, SECOND_BUG_RUNS)?;
    Ok(lab.confirm(run)?.filter(|run| Situations::of(&run.case).has(second)))
}
