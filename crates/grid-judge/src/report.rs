//! All that a judging has found out, as data for a terminal, JSON or a page to show.

use std::time::Duration;

use grid_core::{Message, message};
use itertools::Itertools;

use crate::diagnose::Diagnosis;
use crate::habit::Habit;
use crate::hints::{Fault, Hint, excerpt};
use crate::run::{Run, Verdict};
use crate::runner::Manner;

/// No mere slowness takes a program to a limit on an input of so few bytes.
const SMALL_INPUT: usize = 100;

/// How a program did once its habits were seen past, and those habits.
pub struct Judgement {
    /// How its logic did.
    pub report: Report,
    /// In the order in which they were found.
    pub habits: Vec<Habit>,
}

impl Judgement {
    /// The first habit that a real judge would fail, if nothing else is wrong.
    pub fn deciding_habit(&self) -> Option<&Habit> {
        let is_otherwise_right = self.report.verdict() == Verdict::Accepted;
        self.habits.iter().find(|habit| is_otherwise_right && habit.verdict().is_some())
    }

    /// The judgement in a word.
    pub fn verdict(&self) -> Verdict {
        self.deciding_habit().and_then(Habit::verdict).unwrap_or(self.report.verdict())
    }
}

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
    /// The runs of the fixed suite, which are not among those.
    pub suite_runs: usize,
    /// The time of the slowest run.
    pub slowest: Duration,
    /// In bytes, or 0 if every run used too little to measure.
    pub peak_memory: u64,
}

impl Tried {
    pub(crate) fn new(runs: &[Run]) -> Self {
        let origins = runs.iter().filter(|run| !run.case.is_in_suite).map(|run| &run.case.origin);
        let counts = origins.clone().counts();
        Self {
            origins: origins.unique().map(|origin| (origin.to_string(), counts[origin])).collect(),
            suite_runs: runs.iter().filter(|run| run.case.is_in_suite).count(),
            slowest: runs.iter().map(|run| run.time).max().unwrap_or_default(),
            peak_memory: runs.iter().map(|run| run.memory).max().unwrap_or_default(),
        }
    }

    /// How many runs there were, besides the fixed suite.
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
    pub(crate) manner: Manner,
}

impl Failure {
    /// Whether a rerun under a sanitizer could tell more. A program that has no input crashes anyway.
    pub fn is_worth_inspecting(&self) -> bool {
        let is_known = |hint: &Hint| matches!(hint, Hint::InputNotRead | Hint::TooSlow);
        !self.interrupted && !self.hints.iter().any(is_known)
    }

    /// Whether its variables could tell more, which takes a puzzle that can be cut short.
    pub fn is_worth_comparing(&self) -> bool {
        let has_facts = self.shrunk.case.only().is_some_and(|it| it.cut_short(0).is_some());
        has_facts && !self.shrunk.verdict.is_slow()
    }

    /// Adds what such a rerun found at `line` of `source`.
    pub fn add_fault(&mut self, fault: Fault, line: usize, source: &str) {
        // A hint has said more of such an exception than its name does.
        let is_named = |hint: &Hint| matches!(hint, Hint::DeepRecursion | Hint::MissingModule(_));
        if matches!(fault, Fault::Exception(_)) && self.hints.iter().any(is_named) {
            return;
        }
        if fault == Fault::MissingReturn {
            // An optimiser may turn that into anything, so the other signs mean nothing.
            self.hints.clear();
        }
        self.hints.insert(0, Hint::Fault { fault, line, code: excerpt(source, line) });
    }

    /// Whether it ran out of time on an input so simple that no slowness explains it.
    pub fn is_stuck(&self) -> bool {
        let is_simple =
            self.shrunk.case.input.len() <= SMALL_INPUT || self.hints.contains(&Hint::NeverEnds);
        self.shrunk.verdict == Verdict::TimeLimit && is_simple
    }

    /// The step of the counterexample's last instance that the diagnosis points at.
    pub fn step(&self) -> Option<usize> {
        let diagnosis = self.diagnosis.as_ref()?;
        diagnosis.difference.as_ref().map(|it| it.step).or_else(|| diagnosis.findings.first()?.step)
    }

    /// Why the program fails, a paragraph each, best first.
    pub fn reasons(&self) -> Vec<Message> {
        let mut reasons = self.hints.iter().map(Hint::message).collect_vec();
        if reasons.is_empty() && self.shrunk.verdict.is_slow() {
            reasons.push(match self.shrunk.verdict {
                Verdict::MemoryLimit => message!("memory-grows"),
                _ if self.is_stuck() => message!("stuck"),
                _ => message!("stuck-or-slow"),
            });
        }
        reasons.extend(self.diagnosis.iter().flat_map(Diagnosis::paragraphs));
        if reasons.is_empty() {
            reasons.extend(self.diagnosis.as_ref().map(Diagnosis::without_a_cause));
        }
        if self.diagnosis.is_none() && self.diagnosis_runs > 0 {
            reasons.push(message!("diagnosis-interrupted"));
        }
        reasons
    }
}
