//! Chooses the inputs most likely to prove a guess wrong: ones that fail without its situations.

use std::collections::HashSet;
use std::sync::Arc;

use itertools::Itertools;

use super::guesses::Guess;
use crate::case::Case;
use crate::dice::Dice;
use crate::evidence::lab::Lab;
use crate::evidence::sample::{Sample, Situations};

/// Each round makes variations of this many failures.
const FAILURES_A_ROUND: usize = 6;
const VARIATIONS: usize = 24;
const CUTS_A_PASS: usize = 6;
/// How many inputs are chosen at a time.
const PROBES: usize = 3;

pub(super) struct Prober {
    dice: Dice,
    /// Variations and smaller forms of failures. They fail far more often than unrelated inputs do.
    variations: Vec<Sample>,
    expanded: HashSet<Arc<str>>,
}

impl Prober {
    pub(super) fn new(dice: Dice) -> Self {
        Self { dice, variations: Vec::new(), expanded: HashSet::new() }
    }

    /// Makes variations of the smallest failures that have none yet.
    pub(super) fn learn(&mut self, lab: &Lab) {
        let fresh = lab.failures().filter(|(run, _)| !self.expanded.contains(&run.case.input));
        let fresh = fresh.unique_by(|&(_, situations)| situations).map(|(run, _)| &run.case);
        for case in fresh.k_smallest_by_key(FAILURES_A_ROUND, |case| case.size()).collect_vec() {
            self.expanded.insert(case.input.clone());
            let varied =
                (0..VARIATIONS).filter_map(|_| case.with(vec![case.only()?.vary(&mut self.dice)?]));
            let cut =
                (0..).map_while(|pass| case.smaller(pass)).flat_map(|it| it.take(CUTS_A_PASS));
            self.variations.extend(varied.chain(cut).map(Sample::new));
        }
    }

    /// A few variations of failures that lack `target`.
    pub(super) fn variations(
        &mut self,
        lab: &Lab,
        guesses: &[Guess],
        target: Situations,
    ) -> Vec<Case> {
        most_suspect(&self.variations, lab, guesses, target, &mut self.dice)
    }

    /// A few generated inputs that lack `target`. They can show a bug not met so far.
    pub(super) fn unrelated(
        &mut self,
        lab: &Lab,
        guesses: &[Guess],
        target: Situations,
    ) -> Vec<Case> {
        most_suspect(&lab.population, lab, guesses, target, &mut self.dice)
    }
}

/// The samples without `target` that have the most of the other suspected situations.
fn most_suspect(
    samples: &[Sample],
    lab: &Lab,
    guesses: &[Guess],
    target: Situations,
    dice: &mut Dice,
) -> Vec<Case> {
    let failures = lab.failures().map(|(_, situations)| situations).collect_vec();
    let mut weights = [0.0; u128::BITS as usize];
    for guess in guesses {
        if let Ok(index) = guess.any_of.iter().exactly_one() {
            let cover =
                failures.iter().filter(|it| it.has(index)).count() as f64 / failures.len() as f64;
            weights[index] = cover.powi(4) * (1.0 - libm::log(guess.share));
        }
    }
    // An input with the same situations as one that passed would teach little.
    let passed: HashSet<_> =
        lab.observations.iter().filter(|it| !it.failed).map(|it| it.situations).collect();
    let eligible = samples.iter().filter(|it| !it.situations.meets(target) && lab.is_new(it));
    let scored = eligible.map(|sample| {
        let suspicion: f64 = sample.situations.iter().map(|index| weights[index]).sum();
        let novelty = if passed.contains(&sample.situations) { 0.5 } else { 1.0 };
        (suspicion * novelty * (1.0 + dice.below(100) as f64 / 500.0), sample)
    });
    let best = scored.sorted_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, sample)| sample);
    best.unique_by(|it| it.situations).take(PROBES).map(|it| it.case.clone()).collect()
}
