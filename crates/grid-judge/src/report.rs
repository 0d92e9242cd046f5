//! All that a judging has found out, as data for a terminal, JSON or a page to show.

use std::time::Duration;

use grid_core::{Message, message};
use itertools::Itertools;

use crate::diagnose::Diagnosis;
use crate::hints::{Fault, Hint, excerpt};
use crate::run::{Run, Verdict};

/// How a program did.
pub enum Report {
    /// It could not be built, and this is what its compiler said.
    CompileError(Message),
    /// It passed every case.
    Accepted(Tried),
    /// It failed one.
    Failed(Box<Failure>),
}

impl Report {
    /// The report in a word.
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::CompileError(_) => Verdict::CompileError,
            Self::Accepted(_) => Verdict::Accepted,
            Self::Failed(failure) => failure.shrunk.verdict,
        }
    }
}

/// What the runs of a program that passed were.
#[derive(Debug)]
#[non_exhaustive]
pub struct Tried {
    /// Each style or file, with its number of runs.
    pub origins: Vec<(String, usize)>,
    /// The time of the slowest run.
    pub slowest: Duration,
    /// In bytes, or 0 if every run used too little to measure.
    pub peak_memory: u64,
}

impl Tried {
    pub(crate) fn new(runs: &[Run]) -> Self {
        let counts = runs.iter().counts_by(|run| &run.case.origin);
        let origins = runs.iter().map(|run| &run.case.origin).unique();
        Self {
            origins: origins.map(|origin| (origin.to_string(), counts[origin])).collect(),
            slowest: runs.iter().map(|run| run.time).max().unwrap_or_default(),
            peak_memory: runs.iter().map(|run| run.memory).max().unwrap_or_default(),
        }
    }

    /// How many runs there were.
    pub fn runs(&self) -> usize {
        self.origins.iter().map(|(_, runs)| runs).sum()
    }
}

/// A counterexample, and what is known of its cause.
pub struct Failure {
    /// The failure as it was found.
    pub found: Run,
    /// The smallest like it.
    pub shrunk: Run,
    /// The runs up to and including `found`.
    pub search_runs: usize,
    /// The runs from `found` to `shrunk`.
    pub shrink_runs: usize,
    /// The runs in search of the cause.
    pub diagnosis_runs: usize,
    /// Whether the user stopped the shrinking or the diagnosis.
    pub interrupted: bool,
    /// Causes outside the puzzle's rules.
    pub hints: Vec<Hint>,
    /// A cause within them, if one was sought to the end.
    pub diagnosis: Option<Diagnosis>,
    /// The runs of the search and the shrinking, which a diagnosis starts from.
    pub(crate) evidence: Vec<Run>,
    pub(crate) exploring_limit: Duration,
}

impl Failure {
    /// Whether a rerun under a sanitizer could tell more. A program that has no input crashes anyway.
    pub fn is_worth_inspecting(&self) -> bool {
        let lacks_input = |hint: &Hint| matches!(hint, Hint::OpensFile { .. } | Hint::InputNotRead);
        !self.interrupted && !self.hints.iter().any(lacks_input)
    }

    /// Adds what such a rerun found at `line` of `source`.
    pub fn add_fault(&mut self, fault: Fault, line: usize, source: &str) {
        if fault == Fault::MissingReturn {
            // An optimiser may turn that into anything, so the other signs mean nothing.
            self.hints.clear();
        }
        self.hints.insert(0, Hint::Fault { fault, line, code: excerpt(source, line) });
    }

    /// Why the program fails, a paragraph each, best first.
    pub fn reasons(&self) -> Vec<Message> {
        let mut reasons = self.hints.iter().map(Hint::message).collect_vec();
        reasons.extend(self.diagnosis.iter().flat_map(Diagnosis::paragraphs));
        if self.diagnosis.is_none() && self.diagnosis_runs > 0 {
            reasons.push(message!("diagnosis-interrupted"));
        }
        reasons
    }
}
