//! What experiments have found about the cause of a failure, as data.

use grid_core::{Grid, Message, message};
use serde::Serialize;
use serde_json::Value;

use crate::erased::MistakeInfo;
use crate::ranking::Evidence;
use crate::run::Run;
use crate::situation::Situation;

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
    /// All that the experiments found, in words and not yet sorted.
    pub(crate) evidence: Vec<Evidence>,
}

/// The first step of a counterexample after which one of the program's variables is wrong.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Difference {
    /// That step of the trace.
    pub step: usize,
    /// The id of the [`Fact`](crate::Fact) that the variable holds.
    pub fact: &'static str,
    /// The variable as the source would name it, such as `health[1]`. It is safe to show.
    pub variable: String,
    /// What it holds: a number, a list, or null if it has no such element.
    pub yours: Value,
    /// What it should hold, counted as the program counts.
    pub right: Value,
    /// The number and an excerpt of the line that last wrote it in that step, if that is known.
    pub line: Option<(usize, String)>,
    /// Whether the program counts from 0 what the puzzle counts from 1.
    #[doc(hidden)]
    pub counts_from_zero: bool,
    /// If it is a grid: the program's, and the right one. A cell that does not matter is `None`.
    pub grids: Option<[Grid<Option<i64>>; 2]>,
}

/// A known mistake that a program has been shown to make.
#[non_exhaustive]
pub struct NamedMistake {
    /// Which one.
    pub mistake: MistakeInfo,
    /// How many runs there were. The mistake gave the program's output on all of them.
    pub runs: usize,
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
    /// The situation, its evidence, and what to check.
    pub fn message(&self) -> Message {
        let Counts { failed_with, runs_with, failed_without, runs_without } = self.counts;
        message!(
            "finding",
            when = self.situation.when,
            advice = self.situation.advice,
            passed_with = runs_with - failed_with,
            failed_with,
            runs_with,
            failed_without,
            runs_without
        )
    }
}

/// How often a program failed with a situation, and without it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Counts {
    /// The failures among `runs_with`.
    pub failed_with: usize,
    /// The runs in which the situation occurred.
    pub runs_with: usize,
    /// The failures among `runs_without`.
    pub failed_without: usize,
    /// The other runs.
    pub runs_without: usize,
}

impl Counts {
    /// Whether at least half of the runs with the situation failed.
    pub(crate) fn mostly_fails(self) -> bool {
        2 * self.failed_with >= self.runs_with
    }

    /// How strongly failures go with the situation: the log-likelihood ratio of a model with two
    /// failure rates, with and without it, to a model with one. It is 0 if it makes failures no likelier.
    pub(crate) fn strength(self) -> f64 {
        let fit = |failed: usize, runs: usize| {
            let term = |part: usize| match part {
                0 => 0.0,
                _ => part as f64 * libm::log(part as f64 / runs as f64),
            };
            term(failed) + term(runs - failed)
        };
        let Self { failed_with, runs_with, failed_without, runs_without } = self;
        if failed_with * runs_without <= failed_without * runs_with {
            return 0.0;
        }
        fit(failed_with, runs_with) + fit(failed_without, runs_without)
            - fit(failed_with + failed_without, runs_with + runs_without)
    }
}
