//! What a diagnosis has found, and its messages.

use grid_core::{Arg, Message, message};

use super::confirm::FatalSize;
use super::evidence::Counts;
use super::matching::NamedMistake;
use super::offset::Offset;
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
    /// The situations that go with failures. The first occurs in the counterexample.
    pub findings: Vec<Finding>,
    /// A failure that the first finding leaves unexplained, and the situation that explains it.
    pub second_bug: Option<(&'static str, Run)>,
    /// The variables that hold the answer, if they are right to the end.
    pub(crate) right_variables: Option<String>,
    pub(super) offset: Option<Offset>,
    pub(super) size: Option<FatalSize>,
    /// What the puzzle makes of the wrong answer.
    pub(super) remark: Option<Message>,
    pub(super) fails_everywhere: bool,
}

/// A situation that goes with failures.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Finding {
    /// Which one.
    pub situation: Situation,
    /// The evidence, from runs that played no part in choosing it.
    pub counts: Counts,
    /// Where it first occurs in the counterexample's trace.
    pub step: Option<usize>,
}

impl Finding {
    pub(super) fn new(sighting: Sighting, counts: Counts) -> Self {
        Self { situation: sighting.situation, counts, step: sighting.step }
    }

    /// Otherwise it may be only what lets the difference reach the answer, such as a trap.
    fn leads_to(&self, difference: &Difference) -> bool {
        let often_fails = 4 * self.counts.failed_with >= self.counts.runs_with;
        let is_companion = often_fails && difference.companions.contains(&self.situation.id);
        self.step <= Some(difference.step) && (is_companion || self.counts.mostly_fails())
    }

    /// The situation, its evidence, and what to check.
    pub fn message(&self) -> Message {
        message!("finding", evidence = self.evidence(), advice = self.situation.advice)
    }

    fn evidence(&self) -> Message {
        let Counts { failed_with, runs_with, failed_without, runs_without } = self.counts;
        let (when, passed_with) = (self.situation.when, runs_with - failed_with);
        message!(
            "evidence",
            when,
            failed_with,
            passed_with,
            runs_with,
            failed_without,
            runs_without
        )
    }
}

impl Diagnosis {
    /// What explains the counterexample, most telling first, and then any second bug.
    pub(crate) fn paragraphs(&self) -> Vec<Message> {
        let mistake = self.mistake.as_ref().map(|&NamedMistake { mistake, runs }| {
            message!(
                "known-mistake",
                runs,
                id = mistake.id,
                text = mistake.text,
                rule = mistake.rule
            )
        });
        let size = self.size.map(|FatalSize { name, value, counts }| {
            let Counts { failed_with, runs_with, runs_without, .. } = counts;
            message!("fatal-size", name, value, failed_with, runs_with, runs_without)
        });
        let finding = self.findings.first().filter(|finding| {
            mistake.is_none() && self.difference.as_ref().is_none_or(|it| finding.leads_to(it))
        });
        // The rule of a fact that is seen to be wrong is surer than that of a loose correlate.
        let advises =
            |finding: &&Finding| self.difference.is_none() || finding.counts.mostly_fails();
        let cites_rule = mistake.is_none() && !finding.as_ref().is_some_and(advises);
        let finding = finding.map(|it| if advises(&it) { it.message() } else { it.evidence() });
        let second = self.second_bug.as_ref().and(self.findings.last());
        let second = second.map(|finding| message!("second-bug", finding = finding.message()));
        let direct = self.direct_evidence(cites_rule);
        let smaller = self.difference.as_ref().and_then(Difference::smaller_case);
        [mistake, direct, size, finding, smaller, second].into_iter().flatten().collect()
    }

    /// What the counterexample itself shows.
    fn direct_evidence(&self, cites_rule: bool) -> Option<Message> {
        if let Some(difference) = &self.difference {
            return Some(difference.message(cites_rule));
        }
        let offset = self.offset.as_ref().map(|Offset { by, runs_off, runs }| {
            let by = Arg::joined(" ", by.iter().map(|offset| format!("{offset:+}")));
            message!("offset", by, runs_off = *runs_off, runs = *runs)
        });
        let ending =
            self.right_variables.clone().map(|variables| message!("right-to-the-end", variables));
        match (ending, offset) {
            (Some(first), Some(second)) => {
                Some(message!("sentences", all = Arg::joined(" ", [first, second])))
            }
            (ending, offset) => ending.or(offset).or(self.remark.clone()),
        }
    }

    /// What to say if it has no paragraph.
    pub(crate) fn without_a_cause(&self) -> Message {
        if self.fails_everywhere { message!("fails-everywhere") } else { message!("no-pattern") }
    }
}
