//! What a saved page says of a failure, for `page/report.js` to show.

use grid_core::{Message, message};
use grid_judge::erased::Instance;
use grid_judge::{Failure, Finding, Run, Verdict, same_tokens};
use itertools::{Itertools, chain};
use serde_json::{Value, json};

use super::comparison::Comparison;
use crate::locale::tr;

/// A failed run, and what is known of its cause.
pub(crate) struct Counterexample<'a> {
    pub run: &'a Run,
    /// The step of the last instance that goes wrong.
    step: Option<usize>,
    reasons: Vec<Message>,
    comparison: Option<Comparison>,
}

impl<'a> Counterexample<'a> {
    pub(crate) fn of(failure: &'a Failure) -> Self {
        let difference = failure.diagnosis.as_ref().and_then(|it| it.difference.as_ref());
        Self {
            run: &failure.shrunk,
            step: failure.step(),
            reasons: failure.reasons(),
            comparison: difference.map(Comparison::from),
        }
    }

    pub(crate) fn of_second_bug(failure: &'a Failure) -> Option<Self> {
        let diagnosis = failure.diagnosis.as_ref()?;
        let (situation, run) = diagnosis.second_bug.as_ref()?;
        let finding = diagnosis.findings.iter().find(|it| Some(it.situation.id) == *situation);
        let reasons = chain!([message!("page-second-bug")], finding.map(Finding::message));
        // The finding's own step is one of the first counterexample.
        let sightings = run.case.instances.last().map(|it| it.sightings()).unwrap_or_default();
        let sighting = sightings.iter().find(|it| Some(it.situation.id) == *situation);
        let step = sighting.and_then(|it| it.step);
        Some(Self { run, step, reasons: reasons.collect(), comparison: None })
    }

    /// The instance to replay, if the input is a legal one.
    pub(crate) fn instance(&self) -> Option<&'a Instance> {
        self.run.case.instances.get(self.replayed())
    }

    /// The index of the first instance with a wrong answer. It is the last if a step is known, or
    /// if the program did not finish, which may have lost its earlier answers.
    fn replayed(&self) -> usize {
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
    pub(super) fn data(&self) -> Value {
        let run = self.run;
        let replayed = match run.case.instances.len() {
            1 => message!("page-replayed"),
            count => message!("page-replayed-case", number = self.replayed() + 1, count),
        };
        let is_whole = run.answer == run.stdout;
        let heading =
            if is_whole { message!("page-output") } else { message!("page-output-answer") };
        let crash = run.crash.map(|crash| crash.message(tr(message!("page-program"))));
        json!({
            "verdict": tr(title(run.verdict)),
            "replayed": tr(replayed),
            "input": *run.case.input,
            "expected": *run.case.expected,
            "outputHeading": tr(heading),
            "output": run.answer,
            "stderr": run.stderr,
            "reasons": chain!(&crash, &self.reasons).map(tr).collect_vec(),
            "step": self.step,
            "comparison": self.comparison.as_ref().map(Comparison::data),
        })
    }
}

fn title(verdict: Verdict) -> Message {
    match verdict {
        Verdict::RuntimeError => message!("page-runtime-error"),
        Verdict::TimeLimit => message!("page-time-limit"),
        Verdict::MemoryLimit => message!("page-memory-limit"),
        Verdict::OutputLimit => message!("page-output-limit"),
        _ => message!("page-wrong-answer"),
    }
}
