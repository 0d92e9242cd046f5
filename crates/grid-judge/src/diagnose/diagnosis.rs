//! What a diagnosis has found, and its messages.

use grid_core::{Message, message};

use super::evidence::{Counts, Observation, Situations};
use super::matching::NamedMistake;
use crate::difference::Difference;
use crate::run::Run;
use crate::situation::{Sighting, Situation};

/// What the experiments say about the cause of a failure.
#[derive(Default)]
pub struct Diagnosis {
    /// Where the program's variables first go wrong in the counterexample.
    pub difference: Option<Difference>,
    /// The known mistake that gave the program's output on every run.
    pub mistake: Option<NamedMistake>,
    /// The situations that go with failures, best first.
    pub findings: Vec<Finding>,
    /// A failure that the first finding leaves unexplained, and the situation that explains it.
    pub second_bug: Option<(Option<&'static str>, Run)>,
    pub(super) fails_everywhere: bool,
}

/// A situation that goes with failures.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Finding {
    /// Which one.
    pub situation: Situation,
    /// The evidence.
    pub counts: Counts,
    /// Where it first occurs in the counterexample's trace.
    pub step: Option<usize>,
}

impl Finding {
    pub(super) fn new(sighting: Sighting, index: usize, observations: &[Observation]) -> Self {
        let counts = Counts::new(observations, Situations::from_iter([index]));
        Self { situation: sighting.situation, counts, step: sighting.step }
    }

    /// The situation, its evidence, and what to check.
    pub fn message(&self) -> Message {
        let Situation { when, advice, .. } = self.situation;
        let Counts { failed_with, runs_with, failed_without, runs_without } = self.counts;
        let passed_with = runs_with - failed_with;
        message!(
            "finding",
            when,
            advice,
            failed_with,
            passed_with,
            runs_with,
            failed_without,
            runs_without
        )
    }
}

impl Diagnosis {
    /// The best explanation, and then any second bug.
    pub(crate) fn paragraphs(&self) -> Vec<Message> {
        let first = match (&self.mistake, self.findings.first()) {
            (Some(NamedMistake { mistake, runs }), _) => {
                let (id, text, rule) = (mistake.id, mistake.text, mistake.rule);
                message!("known-mistake", runs = *runs, id, text, rule)
            }
            (None, Some(finding)) => finding.message(),
            (None, None) => return Vec::new(),
        };
        let second = self.second_bug.as_ref().and_then(|(id, _)| *id);
        let second = self.findings.iter().find(|finding| second == Some(finding.situation.id));
        let second = second.map(|finding| message!("second-bug", finding = finding.message()));
        [first].into_iter().chain(second).collect()
    }

    /// What to say if it has no paragraph.
    pub(crate) fn without_a_cause(&self) -> Message {
        if self.fails_everywhere { message!("fails-everywhere") } else { message!("no-pattern") }
    }
}
