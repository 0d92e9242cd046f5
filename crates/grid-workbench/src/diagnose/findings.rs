//! Decides what the evidence supports, and puts it in words.

use std::cmp::Reverse;

use itertools::Itertools;
use serde::Serialize;

use super::evidence::{Counts, Observation, Situations};
use super::matching::NamedMistake;
use super::ranking::Guess;
use crate::Sighting;
use crate::judge::Run;

const MOST_FINDINGS: usize = 3;
/// Below these, a pattern could be chance.
const LEAST_FAILURES: usize = 4;
const LEAST_RUNS_WITHOUT: usize = 12;
const LEAST_STRENGTH: f64 = 8.0;
/// A pattern must cover nearly all failures, or nearly always fail: this many times for each miss.
const HITS_PER_MISS: usize = 6;

#[derive(Default)]
pub(crate) struct Diagnosis {
    pub mistake: Option<NamedMistake>,
    /// Best first.
    pub findings: Vec<Finding>,
    /// A failure that the first finding leaves unexplained, and the situation that explains it.
    pub second_bug: Option<(Option<&'static str>, Run)>,
    pub(super) fails_everywhere: bool,
}

#[derive(Serialize)]
pub(crate) struct Finding {
    pub id: &'static str,
    pub text: String,
    #[serde(flatten)]
    pub counts: Counts,
    /// Where it first occurs in the counterexample's trace.
    pub step: Option<usize>,
    #[serde(skip)]
    pub when: &'static str,
}

impl Finding {
    pub(super) fn new(sighting: Sighting, index: usize, observations: &[Observation]) -> Self {
        let counts = Counts::new(observations, Situations::from_iter([index]));
        let Counts { failed_with, runs_with, failed_without, runs_without } = counts;
        let (id, when, advice) =
            (sighting.situation.id, sighting.situation.when, sighting.situation.advice);
        let with =
            if failed_with == runs_with { "all".into() } else { format!("{failed_with} of the") };
        let without = if failed_without == 0 { "none".into() } else { failed_without.to_string() };
        let text = format!(
            "Your program failed in {with} {runs_with} runs in which {when}, and in {without} of \
             the {runs_without} others. {advice}"
        );
        Self { id, text, counts, step: sighting.step, when }
    }
}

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

impl Diagnosis {
    pub(crate) fn paragraphs(&self) -> Vec<String> {
        let mistake = self.mistake.iter().map(|NamedMistake { mistake, runs }| {
            let (id, text, rule) = (mistake.id, mistake.text, mistake.rule);
            format!("In all {runs} runs your program printed what the known mistake `{id}` gives. {text} {rule}")
        });
        let second = self.second_bug.as_ref().and_then(|(id, _)| *id);
        let findings = self.findings.iter().enumerate().map(|(rank, finding)| match rank {
            0 => finding.text.clone(),
            _ if second == Some(finding.id) => format!(
                "There is likely a second bug, or a second way to meet the first. {}",
                finding.text
            ),
            _ => {
                let Counts { failed_with, runs_with, failed_without, runs_without } =
                    finding.counts;
                format!(
                    "A weaker lead: {} ({failed_with} of {runs_with} such runs failed, and \
                     {failed_without} of {runs_without} others).",
                    finding.when
                )
            }
        });
        let mut paragraphs = mistake.chain(findings).collect_vec();
        if paragraphs.is_empty() {
            paragraphs.push(if self.fails_everywhere {
                "No pattern was found: your program fails on nearly every input, or prints the same \
                 for all. Check how it reads the input and prints the answer. Use --cases if it \
                 expects a count of cases first, and not otherwise."
                    .into()
            } else {
                "No pattern was found in the failures. Compare your program's steps with `trace`.".into()
            });
        }
        paragraphs
    }
}
