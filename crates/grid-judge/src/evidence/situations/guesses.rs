//! Ranks guesses of the form "it fails only when this situation, or that one, occurs".
//!
//! A guess scores for how well it splits the runs into failures and passes. That alone would favour
//! situations that every failure needs: no bug in pushing shows without a push. So each failure
//! that a guess covers also scores how rare the guess is among generated inputs, and each that it
//! misses costs a fine. Rarity is measured apart from the runs, so their choice cannot skew it.

use std::collections::HashMap;

use itertools::Itertools;

use crate::diagnosis::Counts;
use crate::evidence::sample::{Observation, Situations};

/// The share of failures that may have a cause outside the guess.
const STRAY: f64 = 0.03;
/// How much rarity counts beside the runs. These weights were fitted to the tuning programs.
const RARITY_WEIGHT: f64 = 0.6;
/// What is taken off the score of a guess of two situations: for each failure, and once overall.
const PAIR_COST: (f64, f64) = (0.12, 5.0);
/// Each half of a pair must explain this many failures alone.
const OWN_FAILURES: usize = 3;

/// Shrinking runs many near copies of one input, which must not outvote all others.
const MOST_COPIES: usize = 2;

#[derive(Clone, Copy, Debug)]
pub(super) struct Guess {
    pub any_of: Situations,
    /// The share of generated inputs in which it occurs.
    pub share: f64,
    score: f64,
}

/// All guesses, best first. Ties keep the puzzle's order.
pub(super) fn rank(observations: &[Observation], population: &[Situations]) -> Vec<Guess> {
    let mut copies: HashMap<Observation, usize> = HashMap::new();
    let is_fresh = |observation: &Observation| {
        let copies = copies.entry(*observation).or_default();
        *copies += 1;
        *copies <= MOST_COPIES
    };
    let observations = &observations.iter().copied().filter(is_fresh).collect_vec();
    let failures = observations.iter().filter(|it| it.failed).map(|it| it.situations).collect_vec();
    let seen: Situations = failures.iter().flat_map(|it| it.iter()).collect();
    let alone = |this, other| failures.iter().filter(|it| it.has(this) && !it.has(other)).count();
    let guess = |any_of: Situations, cost: f64| {
        let occurrences = population.iter().filter(|it| it.meets(any_of)).count();
        let share = (occurrences + 1) as f64 / (population.len() + 1) as f64;
        let covered = failures.iter().filter(|it| it.meets(any_of)).count();
        let fine = (failures.len() - covered) as f64 * libm::log(STRAY);
        let rarity = covered as f64 * -libm::log(share) + fine;
        Guess {
            any_of,
            share,
            score: RARITY_WEIGHT * rarity + Counts::new(observations, any_of).strength() - cost,
        }
    };
    let singles = seen.iter().map(|index| guess(Situations::from_iter([index]), 0.0));
    let pairs = (seen.iter().array_combinations())
        .filter(|&[a, b]| alone(a, b).min(alone(b, a)) >= OWN_FAILURES)
        .map(|pair| {
            guess(pair.into_iter().collect(), PAIR_COST.0 * failures.len() as f64 + PAIR_COST.1)
        });
    singles.chain(pairs).sorted_by(|a, b| b.score.total_cmp(&a.score)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Situation 0 is everywhere; 1 and 2 each occur in one input in ten. Those from 3 on are as
    /// common as 0, and only make the failures differ.
    fn best(failures: &[&[usize]]) -> Vec<usize> {
        let generated =
            |at: usize| [0].into_iter().chain(3..23).chain([1, 2].get(at % 10).copied());
        let population = (0..100).map(|at| generated(at).collect()).collect_vec();
        let observe = |(noise, failure): (usize, &&[usize])| Observation {
            situations: failure.iter().copied().chain([noise]).collect(),
            failed: true,
        };
        let observations = (3..23).zip(failures.iter().cycle()).map(observe).collect_vec();
        rank(&observations, &population)[0].any_of.iter().collect()
    }

    #[test]
    fn the_rarest_situation_that_covers_the_failures_wins() {
        assert_eq!(best(&[&[0, 1], &[0, 1, 2]]), [1]);
    }

    #[test]
    fn two_rare_causes_beat_a_common_situation() {
        assert_eq!(best(&[&[0, 1], &[0, 2]]), [1, 2]);
    }

    #[test]
    fn a_rare_situation_loses_once_failures_do_without_it() {
        assert_eq!(best(&[&[0, 1], &[0]]), [0]);
    }
}
