//! Hints: causes outside the problem's rules, which the way that the runs ended shows.

use grid_core::text::printable;
use itertools::Itertools;

use crate::case::{Layout, same_tokens};
use crate::executor::Crash;
use crate::hint::Hint;
use crate::ranking::{Evidence, Rank};
use crate::report::Failure;
use crate::run::{Run, Verdict};
use crate::source::pattern;

/// How Python and Java read a string as if it were their input.
const TEXT_AS_INPUT: &str = r"stdin\s*=\s*(io\.)?StringIO|StringReader|ByteArrayInputStream";

pub(super) fn find(failure: &Failure) -> Vec<Evidence> {
    let evidence = |hint: &Hint| Evidence {
        replaces: &[Rank::Limit],
        ..Evidence::new(Rank::Hint, hint.message())
    };
    failure.hints.iter().map(evidence).collect()
}

/// The hint for `failure` that agrees with all `runs` so far.
pub(crate) fn detect_hint(failure: &Run, runs: &[Run], source: &str) -> Option<Hint> {
    let Run { case, answer, .. } = failure;
    let is_mislabelled = failure.verdict == Verdict::WrongAnswer
        && case.layout == Layout::Exam
        && !labels(answer).eq(labels(&case.expected));
    crash(failure)
        .or_else(|| lacks_input(failure, runs, source).then_some(Hint::InputNotRead))
        .or_else(|| is_mislabelled.then_some(Hint::CaseLabels))
        .or_else(|| last_passes_alone(failure, runs).then_some(Hint::StateNotReset))
}

/// The hint that the exit status and the standard error of `failure` give.
fn crash(failure: &Run) -> Option<Hint> {
    let Run { stdout, stderr, case, .. } = failure;
    if let Some((_, rest)) = stderr.split_once("ModuleNotFoundError: No module named '") {
        return Some(Hint::MissingModule(printable(rest.split('\'').next()?)));
    }
    let overflows = ["RecursionError", "StackOverflowError", "has overflowed its stack"];
    // An error in a thread leaves the status at 0, and the output empty.
    let died = failure.crash.is_some() || stdout.trim().is_empty();
    if died && overflows.iter().any(|sign| stderr.contains(sign)) {
        return Some(Hint::DeepRecursion);
    }
    let Some(Crash::Status(status)) = failure.crash else { return None };
    (stderr.trim().is_empty() && same_tokens(stdout, &case.expected))
        .then_some(Hint::StrayStatus(status))
}

fn lacks_input(failure: &Run, runs: &[Run], source: &str) -> bool {
    // A program that opens /dev/stdin seems not to have read its input, as the position of our own
    // handle stays put. So there must be a second sign.
    let is_missing_file = ["No such file", "FileNotFound", "NoSuchFile", "ENOENT"]
        .iter()
        .any(|sign| failure.stderr.contains(sign));
    let is_silent = failure.verdict == Verdict::WrongAnswer
        && runs.iter().all(|run| run.stdout.trim().is_empty())
        && !source.contains("/dev/stdin");
    let has_own_input =
        pattern(TEXT_AS_INPUT).is_match(source) && runs.iter().map(|run| &run.stdout).all_equal();
    (is_missing_file || is_silent || has_own_input) && !runs.iter().any(|run| run.read_input)
}

fn labels(output: &str) -> impl Iterator<Item = &str> {
    output.split_whitespace().filter(|token| token.starts_with('#'))
}

fn last_passes_alone(failure: &Run, runs: &[Run]) -> bool {
    let [_, .., last] = &failure.case.instances[..] else { return false };
    let alone = failure.case.layout.input(std::slice::from_ref(last));
    runs.iter().any(|run| *run.case.input == alone && !run.failed())
}
