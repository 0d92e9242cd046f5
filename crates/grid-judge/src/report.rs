//! The results of judging a program, as data for a terminal, JSON or a page to show.

use std::time::Duration;

use grid_core::Message;
use itertools::Itertools;
use serde::Serialize;

use crate::case::Case;
use crate::diagnosis::Diagnosis;
use crate::executor::Halt;
use crate::habits::Habit;
use crate::hint::{Fault, Hint};
use crate::ranking::Evidence;
use crate::run::{Run, Verdict};
use crate::runner::RunOptions;
use crate::source::excerpt;

/// On an input of at most this many bytes, only an endless loop reaches the time limit.
pub(crate) const SMALL_INPUT: usize = 100;

/// How a program did once its habits were worked around, and those habits.
pub struct Judgement {
    /// The result with the habits worked around.
    pub report: Report,
    /// The habits, in the order in which they were found.
    pub habits: Vec<Habit>,
}

impl Judgement {
    /// The first habit that a real judge would fail, if nothing else is wrong.
    pub fn deciding_habit(&self) -> Option<&Habit> {
        let is_otherwise_right = self.report.verdict() == Verdict::Accepted;
        self.habits.iter().find(|habit| is_otherwise_right && habit.verdict().is_some())
    }

    /// The verdict that a real judge would give, habits included.
    pub fn verdict(&self) -> Verdict {
        self.deciding_habit().and_then(Habit::verdict).unwrap_or(self.report.verdict())
    }
}

/// How a program did.
pub enum Report {
    /// The program did not compile, and this is the compiler's message.
    CompileError(Message),
    /// The program passed every case.
    Accepted(Tried),
    /// The program failed a case.
    Failed(Box<Failure>),
}

impl Report {
    /// The verdict on the program's logic alone.
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::CompileError(_) => Verdict::CompileError,
            Self::Accepted(_) => Verdict::Accepted,
            Self::Failed(failure) => failure.shrunk.verdict,
        }
    }
}

/// A summary of the runs of a program that passed.
#[derive(Debug)]
#[non_exhaustive]
pub struct Tried {
    /// Each style or file, with its number of runs.
    pub origins: Vec<(String, usize)>,
    /// The number of runs of the fixed suite, which `origins` does not include.
    pub suite_runs: usize,
    /// The time of the slowest run.
    pub slowest: Duration,
    /// The highest memory use of any run, in bytes, or 0 if all were too small to measure.
    pub peak_memory: u64,
}

impl Tried {
    pub(crate) fn new(runs: &[Run]) -> Self {
        let runs = runs.iter().filter(|run| !run.is_void).collect_vec();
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
    /// The smallest failure with the same verdict.
    pub shrunk: Run,
    /// The number of runs up to and including `found`.
    pub search_runs: usize,
    /// The number of runs that shrinking took.
    pub shrink_runs: usize,
    /// The number of runs that looking for the cause took.
    pub diagnosis_runs: usize,
    /// Whether the user stopped the shrinking or the diagnosis.
    pub interrupted: bool,
    /// Causes outside the puzzle's rules.
    pub hints: Vec<Hint>,
    /// What the experiments found out about the puzzle's rules, if they were completed.
    pub diagnosis: Option<Diagnosis>,
    /// A change to the source that runs have shown to remove a bug.
    #[doc(hidden)]
    pub fix: Option<Fix>,
    /// If debug prints were muted: the run of the counterexample with them.
    #[doc(hidden)]
    pub unmuted: Option<Run>,
    /// What the learner wrote, or nothing if the program is a command.
    #[doc(hidden)]
    pub source: String,
    /// What changed copies of the program have shown.
    pub(crate) evidence: Vec<Evidence>,
    /// The runs so far, which each further source of evidence starts from.
    pub(crate) runs: Vec<Run>,
    pub(crate) options: RunOptions,
}

/// A change to one line of a source.
#[derive(Serialize)]
pub struct Fix {
    /// The number of the line, counted from 1.
    pub line: usize,
    /// The whole line as it is.
    pub before: String,
    /// What to put in its place: one whole line, or two if a line is added above it.
    pub after: String,
}

impl Failure {
    /// Whether a traceback or a sanitizer could add anything. They cannot if the program is only
    /// slow, or if it never read its input and so crashes on a line that is not at fault.
    pub fn is_worth_inspecting(&self) -> bool {
        let is_known = |hint: &Hint| matches!(hint, Hint::InputNotRead | Hint::TooSlow);
        !self.interrupted && !self.hints.iter().any(is_known)
    }

    /// Whether diagnostic experiments could add anything to the hints.
    pub(crate) fn needs_experiments(&self) -> bool {
        let has_passed = self.runs.iter().any(|run| !run.failed());
        !self.interrupted && self.hints.iter().all(|hint| hint.may_be_a_symptom() && has_passed)
    }

    /// Whether a small edit could be shown to fix the program. That needs quick, repeatable runs.
    pub(crate) fn is_worth_editing(&self) -> bool {
        let has_other_cause = self.hints.iter().any(|hint| {
            !matches!(
                hint,
                Hint::Fault { .. } | Hint::DeepRecursion | Hint::TwoAnswers | Hint::StateNotReset
            )
        });
        !has_other_cause && (!self.shrunk.verdict.is_slow() || self.is_stuck())
    }

    /// Whether comparing the program's variables with the correct state could add anything. That
    /// needs a puzzle whose instances can be cut short at a given step.
    pub fn is_worth_comparing(&self) -> bool {
        let has_facts = self.shrunk.case.only().is_some_and(|it| it.cut_short(0).is_some());
        has_facts && !self.shrunk.verdict.is_slow()
    }

    /// Adds the fault that a traceback or a sanitizer found at `line` of `source`.
    pub fn add_fault(&mut self, fault: Fault, line: usize, source: &str) {
        // These hints already explain the exception better than its name would.
        let is_named = |hint: &Hint| matches!(hint, Hint::DeepRecursion | Hint::MissingModule(_));
        if matches!(fault, Fault::Exception(_)) && self.hints.iter().any(is_named) {
            return;
        }
        if fault == Fault::MissingReturn {
            // A missing return is undefined behaviour, which makes the other hints meaningless.
            self.hints.clear();
        }
        self.hints.insert(0, Hint::Fault { fault, line, code: excerpt(source, line) });
    }

    /// Whether the program timed out on an input so simple that it must be stuck, not slow.
    pub fn is_stuck(&self) -> bool {
        // In other problems than the puzzles, one short number can call for any amount of work.
        let Case { input, instances, .. } = &self.shrunk.case;
        let is_simple = input.len() <= SMALL_INPUT && !instances.is_empty()
            || self.hints.contains(&Hint::NeverEnds);
        self.shrunk.verdict == Verdict::TimeLimit && is_simple
    }

    /// Records an interruption by the user. Any other `halt` is returned as an error.
    pub(crate) fn note_halt(&mut self, halt: Option<Halt>) -> Result<(), Message> {
        match halt {
            None => {}
            Some(Halt::Interrupted) => self.interrupted = true,
            Some(Halt::Trouble(trouble)) => return Err(trouble),
        }
        Ok(())
    }
}
