//! One run of the program on one case, and its verdict.

use std::time::Duration;

use serde::Serialize;

use super::platform;
use super::process::{End, Execution};
use crate::case::{Case, same_tokens};

/// How much of each end of a stream is kept for the report.
const KEPT: usize = 4096;
const OUT_OF_MEMORY: [&str; 4] =
    ["MemoryError", "std::bad_alloc", "memory allocation of", "heap out of memory"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
}

#[derive(Clone)]
pub(crate) struct Run {
    pub case: Case,
    pub verdict: Verdict,
    /// The output, without its middle if it is long.
    pub stdout: String,
    pub(super) stderr: String,
    /// How a crash ended it.
    pub(super) crash: Option<String>,
    pub(super) time: Duration,
    pub(super) memory: u64,
    pub(super) read_input: bool,
    /// Whether the right answer stands among other output.
    pub(super) holds_answer: bool,
}

impl Run {
    pub(super) fn new(case: Case, execution: &Execution) -> Self {
        let Execution { end, ref stdout, ref stderr, time, memory, read_input } = *execution;
        let crash = match end {
            End::Exited(status) if !status.success() => Some(platform::describe(status)),
            _ => None,
        };
        let verdict = match end {
            End::OutOfTime => Verdict::TimeLimit,
            End::OutOfMemory => Verdict::MemoryLimit,
            End::TooMuchOutput => Verdict::OutputLimit,
            End::Exited(_) if crash.is_none() && same_tokens(stdout, &case.expected) => {
                Verdict::Accepted
            }
            End::Exited(_) if crash.is_none() => Verdict::WrongAnswer,
            End::Exited(_) if OUT_OF_MEMORY.iter().any(|it| stderr.contains(it)) => {
                Verdict::MemoryLimit
            }
            End::Exited(_) => Verdict::RuntimeError,
        };
        Self {
            holds_answer: verdict == Verdict::WrongAnswer && holds(stdout, &case.expected),
            stdout: clip(stdout),
            stderr: clip(stderr),
            case,
            verdict,
            crash,
            time,
            memory,
            read_input,
        }
    }

    pub(crate) fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }

    /// Whether it ran out of time or memory, which makes a run slow.
    pub(crate) fn hit_a_limit(&self) -> bool {
        matches!(self.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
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
