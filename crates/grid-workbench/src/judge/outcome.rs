//! All that a judging has found out, and its form as JSON.

use std::path::PathBuf;
use std::time::Duration;

use itertools::Itertools;
use serde_json::{Value, json};

use super::hints::Hint;
use super::run::{Run, Verdict};
use crate::diagnose::Diagnosis;

/// Raised only by a change that could break a reader. New fields are no such change.
const FORMAT_VERSION: u32 = 1;

pub(super) enum Outcome {
    CompileError(String),
    Accepted(Tried),
    Failed(Box<Failure>),
}

/// What the runs of a program that passed were.
pub(super) struct Tried {
    /// Each style or file, with its number of runs.
    pub origins: Vec<(String, usize)>,
    pub slowest: Duration,
    /// 0 if every run used too little to measure.
    pub peak_memory: u64,
}

impl Tried {
    pub(super) fn new(runs: &[Run]) -> Self {
        let counts = runs.iter().counts_by(|run| &run.case.origin);
        let origins = runs.iter().map(|run| &run.case.origin).unique();
        Self {
            origins: origins.map(|origin| (origin.to_string(), counts[origin])).collect(),
            slowest: runs.iter().map(|run| run.time).max().unwrap_or_default(),
            peak_memory: runs.iter().map(|run| run.memory).max().unwrap_or_default(),
        }
    }

    pub(super) fn runs(&self) -> usize {
        self.origins.iter().map(|(_, runs)| runs).sum()
    }
}

pub(super) struct Failure {
    /// The failure as it was found.
    pub found: Run,
    pub shrunk: Run,
    pub search_runs: usize,
    pub shrink_runs: usize,
    pub diagnosis_runs: usize,
    pub interrupted: bool,
    pub hint: Option<Hint>,
    pub diagnosis: Option<Diagnosis>,
    pub reproduce: String,
    pub saved: Vec<PathBuf>,
}

impl Outcome {
    pub(super) fn verdict(&self) -> Verdict {
        match self {
            Self::CompileError(_) => Verdict::CompileError,
            Self::Accepted(_) => Verdict::Accepted,
            Self::Failed(failure) => failure.shrunk.verdict,
        }
    }

    pub(super) fn to_json(&self, seed: u64) -> String {
        let mut report = json!({
            "version": FORMAT_VERSION,
            "verdict": self.verdict(),
            "seed": seed,
            "runs": 0,
            "counterexample": null,
            "diagnosis": null,
        });
        let details = match self {
            Self::CompileError(messages) => json!({ "compiler_output": messages }),
            Self::Accepted(tried) => json!({
                "runs": tried.runs(),
                "tried": tried.origins.iter().cloned().collect::<Value>(),
                "slowest_seconds": tried.slowest.as_secs_f64(),
                "peak_memory_bytes": (tried.peak_memory > 0).then_some(tried.peak_memory),
            }),
            Self::Failed(failure) => failure.to_json(),
        };
        for (name, value) in details.as_object().into_iter().flatten() {
            report[name] = value.clone();
        }
        // JSON allows the controls from DEL on, but a terminal would obey them.
        let escape =
            |ch: char| if ch.is_control() { format!("\\u{:04x}", ch as u32) } else { ch.into() };
        report.to_string().chars().map(escape).collect()
    }
}

impl Failure {
    fn to_json(&self) -> Value {
        let diagnosis = self.diagnosis.as_ref().map(|diagnosis| {
            json!({
                "mistakes": diagnosis.mistake.iter().map(|named| named.mistake).collect_vec(),
                "situations": diagnosis.findings,
                "second_bug": diagnosis.second_bug.as_ref().map(|(id, run)| {
                    json!({ "situation": id, "counterexample": counterexample(run) })
                }),
            })
        });
        json!({
            "runs": self.search_runs + self.shrink_runs + self.diagnosis_runs,
            "search_runs": self.search_runs,
            "shrink_runs": self.shrink_runs,
            "diagnosis_runs": self.diagnosis_runs,
            "interrupted": self.interrupted,
            "counterexample": counterexample(&self.shrunk),
            "hints": self.hint.as_slice(),
            "diagnosis": diagnosis,
            "reproduce": self.reproduce,
            "saved": self.saved.iter().map(|path| path.to_string_lossy()).collect_vec(),
        })
    }
}

fn counterexample(run: &Run) -> Value {
    json!({
        "input": *run.case.input,
        "expected": *run.case.expected,
        "actual": run.stdout,
        "stderr": run.stderr,
        "origin": *run.case.origin,
    })
}
