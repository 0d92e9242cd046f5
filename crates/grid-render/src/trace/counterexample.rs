//! What a saved page says of a failure, for `page/report.js` to show.

use std::cmp::Ordering;

use grid_core::text::printable;
use grid_core::{Locale, Message, message};
use grid_judge::erased::{Instance, PuzzleInfo};
use grid_judge::{Failure, Finding, Run, Situation, Verdict, same_tokens};
use itertools::{Itertools, chain};
use serde_json::{Value, json};

use super::comparison::Comparison;
use crate::summary::{output_heading, title};

/// How many lines of the source are shown on each side of the one to look at.
const CONTEXT: usize = 3;

/// A failed run, and what is known of its cause.
pub struct Counterexample<'a> {
    /// The run that failed.
    pub run: &'a Run,
    /// The step that goes wrong in the case's last instance, if known.
    step: Option<usize>,
    /// The situation that goes with the failure, if one does.
    situation: Option<Situation>,
    reasons: Vec<Message>,
    comparison: Option<Comparison>,
    /// The learner's source, and the line of it to look at first.
    suspect: Option<(&'a str, usize)>,
}

impl<'a> Counterexample<'a> {
    /// The smallest counterexample of `failure`.
    pub fn of(failure: &'a Failure) -> Self {
        let difference = failure.diagnosis.as_ref().and_then(|it| it.difference.as_ref());
        Self {
            run: &failure.shrunk,
            step: failure.step(),
            situation: failure
                .diagnosis
                .as_ref()
                .and_then(|it| Some(it.findings.first()?.situation)),
            reasons: failure.reasons(),
            comparison: difference.map(Comparison::from),
            suspect: failure.lines().first().map(|&line| (&*failure.source, line)),
        }
    }

    /// The counterexample for a second bug in `failure`, if the diagnosis found one.
    pub fn of_second_bug(failure: &'a Failure) -> Option<Self> {
        let diagnosis = failure.diagnosis.as_ref()?;
        let (situation, run) = diagnosis.second_bug.as_ref()?;
        let finding = diagnosis.findings.iter().find(|it| it.situation.id == *situation);
        let reasons = chain!([message!("page-second-bug")], finding.map(Finding::message));
        // The finding's step refers to the first counterexample, so find its situation in this one.
        let sightings = run.case.instances.last().map(|it| it.sightings()).unwrap_or_default();
        let sighting = sightings.iter().find(|it| it.situation.id == *situation);
        let step = sighting.and_then(|it| it.step);
        let situation = sighting.map(|it| it.situation);
        Some(Self {
            run,
            step,
            situation,
            reasons: reasons.collect(),
            comparison: None,
            suspect: None,
        })
    }

    /// The instance to replay, if the input is a legal one.
    pub fn instance(&self) -> Option<&'a Instance> {
        self.run.case.instances.get(self.replayed())
    }

    /// The index of the instance to replay: the first with a wrong answer. It is the last instance
    /// if a step is known, or if the program did not finish and so may have lost its earlier
    /// output.
    pub fn replayed(&self) -> usize {
        let Run { case, answer, verdict, .. } = self.run;
        let last = case.instances.len().saturating_sub(1);
        if self.step.is_some() || *verdict != Verdict::WrongAnswer {
            return last;
        }
        // The exam format gives each instance one line.
        let lines = answer.lines().filter(|line| !line.trim().is_empty());
        let right = lines.zip(case.expected.lines()).take_while(|(a, b)| same_tokens(a, b));
        right.count().min(last)
    }

    /// The `JudgeReport` of `page/report.js`.
    pub(super) fn data(&self, puzzle: &PuzzleInfo, locale: Locale) -> Value {
        let (run, tr) = (self.run, |message: Message| message.render(locale));
        let replayed = match run.case.instances.len() {
            1 => message!("page-replayed"),
            count => message!("page-replayed-case", number = self.replayed() + 1, count),
        };
        let crash = run.crash.map(|crash| crash.message(tr(message!("page-program"))));
        json!({
            "verdict": tr(title(run.verdict)),
            "replayed": tr(replayed),
            "input": *run.case.input,
            "expected": *run.case.expected,
            "outputHeading": tr(output_heading(run)),
            "output": run.answer,
            "stderr": run.stderr,
            "reasons": chain!(crash, self.reasons.clone()).map(tr).collect_vec(),
            "listing": self.suspect.map(|(source, line)| listing(source, line)),
            "step": self.step,
            // Variables are compared after the step, which is what its last frame shows.
            "isAtStepEnd": self.comparison.is_some()
                || self.situation.as_ref().is_some_and(puzzle.shows_in_last_frame),
            "comparison": self.comparison.as_ref().map(Comparison::data),
        })
    }
}

/// The numbered lines of `source` before `line`, that line, and those after it.
fn listing(source: &str, line: usize) -> [String; 3] {
    let near = (1..).zip(source.lines()).filter(|(number, _)| line.abs_diff(*number) <= CONTEXT);
    let near = near.map(|(number, code)| (number, printable(&code.replace('\t', "    "))));
    let near = near.collect_vec();
    // The panel is narrow, so the indent that the lines share is left out.
    let indent = near.iter().filter_map(|(_, code)| code.find(|it| it != ' ')).min().unwrap_or(0);
    [Ordering::Less, Ordering::Equal, Ordering::Greater].map(|side| {
        near.iter()
            .filter(|(number, _)| number.cmp(&line) == side)
            .map(|(number, code)| format!("{number:>3} {}\n", code.get(indent..).unwrap_or("")))
            .join("")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_listing_has_the_lines_around_one_without_their_shared_indent() {
        let source = "def f():\n\ta\n\tif b:\n\n\t\tc\n\td\n";
        assert_eq!(listing(source, 5), ["  2 a\n  3 if b:\n  4 \n", "  5     c\n", "  6 d\n"]);
    }
}
