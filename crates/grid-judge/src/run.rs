//! One run of the program on one case, and its verdict.

use std::time::Duration;

use serde::Serialize;

use crate::case::{Case, same_tokens};
use crate::executor::{Crash, End, Execution};

/// How much of each end of a stream is kept for the report.
const KEPT: usize = 4096;
const OUT_OF_MEMORY: [&str; 4] =
    ["MemoryError", "std::bad_alloc", "memory allocation of", "heap out of memory"];

/// What the judge makes of a run, or of a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// It printed the expected output.
    Accepted,
    /// It ended well, but printed something else.
    WrongAnswer,
    /// It crashed.
    RuntimeError,
    /// It ran out of time.
    TimeLimit,
    /// It ran out of memory.
    MemoryLimit,
    /// It printed too much.
    OutputLimit,
    /// It could not be built.
    CompileError,
}

impl Verdict {
    pub(crate) fn of(case: &Case, execution: &Execution) -> Self {
        let is_out_of_memory = || OUT_OF_MEMORY.iter().any(|it| execution.stderr.contains(it));
        match execution.end {
            End::Finished if same_tokens(&execution.stdout, &case.expected) => Self::Accepted,
            End::Finished => Self::WrongAnswer,
            End::Crashed(_) if is_out_of_memory() => Self::MemoryLimit,
            End::Crashed(_) => Self::RuntimeError,
            End::OutOfTime => Self::TimeLimit,
            End::OutOfMemory => Self::MemoryLimit,
            End::TooMuchOutput => Self::OutputLimit,
        }
    }

    pub(crate) fn is_failure(self) -> bool {
        self != Self::Accepted
    }

    /// Whether time or memory ran out, which makes a run slow.
    pub(crate) fn is_slow(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }
}

/// A case, and what the program made of it.
#[derive(Clone)]
pub struct Run {
    /// What it was given.
    pub case: Case,
    /// How it did.
    pub verdict: Verdict,
    /// Its output, without the middle if that is long.
    pub stdout: String,
    /// Its standard error, likewise.
    pub stderr: String,
    /// How a crash ended it.
    pub crash: Option<Crash>,
    pub(crate) time: Duration,
    pub(crate) memory: u64,
    pub(crate) read_input: bool,
    /// Whether the right answer stands among other output.
    pub(crate) holds_answer: bool,
}

impl Run {
    pub(crate) fn new(case: Case, execution: &Execution) -> Self {
        let Execution { end, ref stdout, ref stderr, time, memory, read_input } = *execution;
        let verdict = Verdict::of(&case, execution);
        Self {
            holds_answer: verdict == Verdict::WrongAnswer && holds(stdout, &case.expected),
            stdout: clip(stdout),
            stderr: clip(stderr),
            crash: if let End::Crashed(crash) = end { Some(crash) } else { None },
            case,
            verdict,
            time,
            memory,
            read_input,
        }
    }

    pub(crate) fn failed(&self) -> bool {
        self.verdict.is_failure()
    }
}

/// Whether `output` ends with the answer, or has all of its lines in order among others.
fn holds(output: &str, expected: &str) -> bool {
    let mut last_tokens = output.split_whitespace().rev();
    let mut lines = output.lines();
    expected.split_whitespace().rev().all(|token| last_tokens.next() == Some(token))
        || expected.lines().all(|wanted| lines.any(|line| same_tokens(line, wanted)))
}

fn clip(text: &str) -> String {
    if text.len() <= 2 * KEPT {
        return text.into();
    }
    let (head, tail) = (text.floor_char_boundary(KEPT), text.ceil_char_boundary(text.len() - KEPT));
    format!("{}\n...\n{}", &text[..head], &text[tail..])
}
