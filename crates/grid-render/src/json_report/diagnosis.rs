//! The `counterexample` and `diagnosis` fields of a JSON report.

use grid_core::Locale;
use grid_judge::{Counts, Diagnosis, Run};
use serde::Serialize;
use serde_json::Value;

#[derive(Serialize)]
pub(super) struct Counterexample<'a> {
    input: &'a str,
    expected: &'a str,
    actual: &'a str,
    stderr: &'a str,
    origin: &'a str,
}

#[derive(Serialize)]
pub(super) struct DiagnosisJson<'a> {
    mistakes: Vec<Mistake>,
    situations: Vec<Situation>,
    second_bug: Option<SecondBug<'a>>,
    difference: Option<Difference<'a>>,
}

#[derive(Serialize)]
struct Mistake {
    id: &'static str,
    text: &'static str,
    rule: &'static str,
}

#[derive(Serialize)]
struct Situation {
    id: &'static str,
    text: String,
    #[serde(flatten)]
    counts: Counts,
    step: Option<usize>,
}

#[derive(Serialize)]
struct SecondBug<'a> {
    situation: &'static str,
    counterexample: Counterexample<'a>,
}

#[derive(Serialize)]
struct Difference<'a> {
    step: usize,
    fact: &'static str,
    variable: &'a str,
    yours: &'a Value,
    right: &'a Value,
    line: Option<usize>,
}

impl<'a> Counterexample<'a> {
    pub(super) fn of(Run { case, stdout, stderr, .. }: &'a Run) -> Self {
        let (input, expected, origin) = (&case.input, &case.expected, &case.origin);
        Self { input, expected, actual: stdout, stderr, origin }
    }
}

impl<'a> DiagnosisJson<'a> {
    pub(super) fn of(diagnosis: &'a Diagnosis, locale: Locale) -> Self {
        let mistakes = diagnosis.mistake.iter().map(|named| Mistake {
            id: named.mistake.id,
            text: locale.phrase(named.mistake.text),
            rule: locale.phrase(named.mistake.rule),
        });
        let situations = diagnosis.findings.iter().map(|finding| Situation {
            id: finding.situation.id,
            text: finding.message().render(locale),
            counts: finding.counts,
            step: finding.step,
        });
        let second_bug = diagnosis.second_bug.as_ref().map(|(situation, run)| SecondBug {
            situation,
            counterexample: Counterexample::of(run),
        });
        let difference = diagnosis.difference.as_ref().map(|it| Difference {
            step: it.step,
            fact: it.fact,
            variable: &it.variable,
            yours: &it.yours,
            right: &it.right,
            line: it.line.as_ref().map(|&(line, _)| line),
        });
        Self {
            mistakes: mistakes.collect(),
            situations: situations.collect(),
            second_bug,
            difference,
        }
    }
}
