//! Finds the hint that a program's runs bear out.

use grid_core::text::printable;
use itertools::Itertools;

use super::hint::Hint;
use crate::answer::{has_shape, is_number};
use crate::case::{Layout, same_tokens};
use crate::executor::Crash;
use crate::run::{Run, Verdict};
use crate::source::pattern;

/// How Python and Java read a string as if it were their input.
const TEXT_AS_INPUT: &str = r"stdin\s*=\s*(io\.)?StringIO|StringReader|ByteArrayInputStream";

impl Hint {
    /// The hint for `failure` that all `runs` so far bear out.
    pub(crate) fn find(failure: &Run, runs: &[Run], source: &str) -> Option<Self> {
        let Run { case, answer, .. } = failure;
        let is_mislabelled = failure.verdict == Verdict::WrongAnswer
            && case.layout == Layout::Exam
            && !labels(answer).eq(labels(&case.expected));
        crash(failure)
            .or_else(|| lacks_input(failure, runs, source).then_some(Self::InputNotRead))
            .or_else(|| is_mislabelled.then_some(Self::CaseLabels))
            .or_else(|| last_passes_alone(failure, runs).then_some(Self::StateNotReset))
    }
}

/// Whether all that `runs` print besides their answers looks like further answers.
pub(crate) fn prints_two_answers<'a>(runs: impl Iterator<Item = &'a Run>) -> bool {
    let (long, plain): (Vec<_>, Vec<_>) =
        runs.filter(|run| run.finished()).partition(|run| run.has_extra_words());
    // What is printed on every input is more likely a debug print, unless it follows the answer.
    let is_occasional = !plain.is_empty();
    long.iter().all(|Run { stdout, case, .. }| {
        let (words, expected) = (stdout.split_whitespace(), case.expected.split_whitespace());
        let starts_right = words.clone().zip(expected.clone()).all(|(word, right)| word == right);
        let is_double = words.clone().all(is_number) && words.count() == 2 * expected.count();
        let mut lines = stdout.lines().zip(case.expected.lines().cycle());
        let are_answers = lines.all(|(line, model)| has_shape(line, model));
        is_double && (starts_right || is_occasional) || are_answers && starts_right && is_occasional
    })
}

/// The start of a `line` of `source`, safe to show.
pub(crate) fn excerpt(source: &str, line: usize) -> String {
    let code = source.lines().nth(line.saturating_sub(1)).unwrap_or_default().trim();
    printable(&code.replace('\t', " ").chars().take(100).collect::<String>())
}

/// What the way in which `failure` ended says by itself.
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
    // Opening /dev/stdin anew also leaves the position alone, and is fine.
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
