//! Picks the guess that is worth confirming.

use itertools::Itertools;

use super::guesses::Guess;
use crate::diagnosis::Counts;
use crate::evidence::sample::{Observation, Situations};

/// Below these, a pattern is not worth fresh runs.
const LEAST_FAILURES: usize = 4;
const LEAST_STRENGTH: f64 = 8.0;
/// A guess must occur in nearly all failures, or nearly always lead to a failure. "Nearly" means
/// that it is right this many times for each time that it is wrong.
const HITS_PER_MISS: usize = 6;
/// How many of the best guesses are looked at.
const CANDIDATES: usize = 6;

/// The one or two situations of the best guess that the runs so far support, or none.
pub(super) fn select(guesses: &[Guess], observations: &[Observation]) -> Situations {
    let is_convincing = |guess: &&Guess| {
        let counts = Counts::new(observations, guess.any_of);
        let covers = counts.failed_with >= counts.failed_without * HITS_PER_MISS;
        let predicts =
            counts.failed_with >= (counts.runs_with - counts.failed_with) * HITS_PER_MISS;
        counts.failed_with >= LEAST_FAILURES
            && counts.strength() >= LEAST_STRENGTH
            && (covers || predicts)
            && guess.any_of.iter().all(|index| matters_by_itself(index, guess.any_of, observations))
    };
    // If the best guess is a single situation, pairs are not considered.
    let most = guesses.first().map_or(0, |best| best.any_of.iter().count());
    let leads = guesses.iter().filter(|guess| guess.any_of.iter().count() <= most);
    leads.take(CANDIDATES).find(is_convincing).map(|guess| guess.any_of).unwrap_or_default()
}

/// Whether the situation `index` goes with failures in the runs that lack the guess's other situation.
fn matters_by_itself(index: usize, guess: Situations, observations: &[Observation]) -> bool {
    let rest: Situations = guess.iter().filter(|&other| other != index).collect();
    let uncovered =
        observations.iter().copied().filter(|it| !it.situations.meets(rest)).collect_vec();
    Counts::new(&uncovered, Situations::from_iter([index])).strength() >= LEAST_STRENGTH / 2.0
}
