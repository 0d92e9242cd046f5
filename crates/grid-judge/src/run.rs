//! One run of the program on one case, and its verdict.

use std::convert::Infallible;
use std::time::Duration;

use grid_core::Message;
use serde::Serialize;

use crate::answer::{self, BOM};
use crate::case::{Case, same_tokens};
use crate::executor::{Crash, End, Execution};

/// How many bytes from each end of a stream are kept for the report.
const KEPT: usize = 4096;
const OUT_OF_MEMORY: [&str; 4] =
    ["MemoryError", "std::bad_alloc", "memory allocation of", "heap out of memory"];

/// The result of judging a run, or a whole program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// It printed the expected output.
    Accepted,
    /// It exited successfully, but printed something else.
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
    fn of(execution: &Execution, is_right: bool) -> Self {
        let is_out_of_memory = || OUT_OF_MEMORY.iter().any(|it| execution.stderr.contains(it));
        match execution.end {
            End::Finished if is_right => Self::Accepted,
            End::Finished => Self::WrongAnswer,
            End::Crashed(_) if is_out_of_memory() => Self::MemoryLimit,
            End::Crashed(_) => Self::RuntimeError,
            End::OutOfTime => Self::TimeLimit,
            End::OutOfMemory => Self::MemoryLimit,
            End::TooMuchOutput => Self::OutputLimit,
        }
    }

    /// Whether time or memory ran out, which makes a run slow.
    pub(crate) fn is_slow(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }
}

/// A case, and what the program did with it. In the fields, "it" is the program.
#[derive(Clone)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent facts")]
pub struct Run {
    /// The case that was run.
    pub case: Case,
    /// The verdict on this run.
    pub verdict: Verdict,
    /// Its output, without the middle if that is long.
    pub stdout: String,
    /// The part of its output that was judged as its answer, shortened in the same way.
    pub answer: String,
    /// Its standard error, shortened in the same way.
    pub stderr: String,
    /// How it crashed, if it did.
    pub crash: Option<Crash>,
    /// Whether it read any of its standard input.
    pub read_input: bool,
    pub(crate) time: Duration,
    pub(crate) memory: u64,
    pub(crate) warm: bool,
    /// What is wrong with its answer, if that is not plain at a glance.
    pub(crate) objection: Option<Message>,
    /// Whether it failed a case that the problem does not vouch for. It neither fails nor counts.
    pub(crate) is_void: bool,
    /// Whether its output has more words than an answer.
    is_too_long: bool,
}

impl Run {
    /// Judges `execution` by the answer found in its output, ignoring any debug prints.
    pub fn new(case: Case, execution: &Execution) -> Self {
        let expected = case.expected.clone();
        let accepts = |output: &str| Ok::<_, Infallible>(same_tokens(output, &expected));
        let Ok(run) = Self::judged_by(accepts, true, case, execution);
        run
    }

    /// As [`new`](Self::new), where `accepts` says whether an answer is right. Unless `picks_answer`,
    /// all of the output is the answer.
    pub(crate) fn judged_by<E>(
        accepts: impl Fn(&str) -> Result<bool, E>,
        picks_answer: bool,
        case: Case,
        execution: &Execution,
    ) -> Result<Self, E> {
        let Execution { end, ref stdout, ref stderr, time, memory, read_input, warm, .. } =
            *execution;
        // A program that did not finish has given no answer to look for.
        let finished = end == End::Finished;
        let output = if finished { stdout.trim_start_matches(BOM) } else { stdout };
        let is_right = finished && accepts(output)?;
        let is_too_long = picks_answer
            && finished
            && !is_right
            && answer::has_extra_words(output, &case.expected);
        let answer = if is_too_long { &answer::extract(output, &case.expected) } else { output };
        Ok(Self {
            verdict: Verdict::of(execution, is_right || is_too_long && accepts(answer)?),
            stdout: clip(stdout),
            answer: clip(answer),
            stderr: clip(stderr),
            crash: if let End::Crashed(crash) = end { Some(crash) } else { None },
            case,
            read_input,
            time,
            memory,
            warm,
            objection: None,
            is_void: false,
            is_too_long,
        })
    }

    /// This run as a real judge would see it, with all of the output counted as the answer.
    #[must_use]
    pub fn strictly(self) -> Self {
        let has_extra_output = !self.failed() && (self.has_extra_words() || self.has_bom());
        let verdict = if has_extra_output { Verdict::WrongAnswer } else { self.verdict };
        Self { verdict, answer: self.stdout.clone(), ..self }
    }

    /// Whether the verdict is anything but accepted.
    pub fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }

    /// Whether this run has the same verdict as `other` and, if they finished, the same answer.
    pub fn agrees_with(&self, other: &Self) -> bool {
        self.verdict == other.verdict
            && (!self.finished() || same_tokens(&self.answer, &other.answer))
    }

    pub(crate) fn finished(&self) -> bool {
        matches!(self.verdict, Verdict::Accepted | Verdict::WrongAnswer)
    }

    pub(crate) fn has_extra_words(&self) -> bool {
        self.finished() && self.is_too_long
    }

    pub(crate) fn has_bom(&self) -> bool {
        self.finished() && self.stdout.starts_with(BOM)
    }
}

fn clip(text: &str) -> String {
    if text.len() <= 2 * KEPT {
        return text.into();
    }
    let (head, tail) = (text.floor_char_boundary(KEPT), text.ceil_char_boundary(text.len() - KEPT));
    format!("{}\n...\n{}", &text[..head], &text[tail..])
}
