//! Decides what the evidence supports.

use std::cmp::Reverse;

use itertools::Itertools;

use super::evidence::{Counts, Observation, Situations};
use super::ranking::Guess;

const MOST_FINDINGS: usize = 3;
/// Below these, a pattern could be chance.
const LEAST_FAILURES: usize = 4;
const LEAST_RUNS_WITHOUT: usize = 12;
const LEAST_STRENGTH: f64 = 8.0;
/// A pattern must cover nearly all failures, or nearly always fail: this many times for each miss.
const HITS_PER_MISS: usize = 6;

/// The situations worth reporting, best first: those of the best guess, then close runners-up.
pub(super) fn select(
    guesses: &[Guess],
    observations: &[Observation],
    in_counterexample: Situations,
) -> Vec<usize> {
    let is_convincing = |guess: &&Guess| {
        let counts = Counts::new(observations, guess.any_of);
        let covers = counts.failed_with >= counts.failed_without * HITS_PER_MISS;
        let predicts =
            counts.failed_with >= (counts.runs_with - counts.failed_with) * HITS_PER_MISS;
        counts.failed_with >= LEAST_FAILURES
            && counts.runs_without >= LEAST_RUNS_WITHOUT
            && counts.strength() >= if covers { LEAST_STRENGTH } else { 2.0 * LEAST_STRENGTH }
            && (covers || predicts)
            && guess.any_of.iter().all(|index| tells_by_itself(index, guess.any_of, observations))
    };
    // Half of a pair is no lead while one situation alone explains the failures better.
    let most = guesses.first().map_or(0, |best| best.any_of.iter().count());
    let leads = guesses.iter().filter(|guess| guess.any_of.iter().count() <= most);
    let convincing = leads.take(2 * MOST_FINDINGS).filter(is_convincing);
    let failure_rate = |index| {
        let counts = Counts::new(observations, Situations::from_iter([index]));
        1000 * counts.failed_with / counts.runs_with.max(1)
    };
    // Of a pair, the half that explains the counterexample comes first.
    let order = |&index: &usize| (!in_counterexample.has(index), Reverse(failure_rate(index)));
    let indexes = convincing.flat_map(|guess| guess.any_of.iter().sorted_by_key(order));
    indexes.unique().take(MOST_FINDINGS).collect()
}

/// Whether a part of a guess still splits the runs that the rest of it does not cover.
fn tells_by_itself(index: usize, guess: Situations, observations: &[Observation]) -> bool {
    let rest: Situations = guess.iter().filter(|&other| other != index).collect();
    let uncovered =
        observations.iter().copied().filter(|it| !it.situations.meets(rest)).collect_vec();
    Counts::new(&uncovered, Situations::from_iter([index])).strength() >= LEAST_STRENGTH / 2.0
}
