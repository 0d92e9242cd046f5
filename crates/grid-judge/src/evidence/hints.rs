//! Hints: causes outside the problem's rules, which the way that the runs ended shows.

use grid_core::message;
use grid_core::text::printable;
use itertools::Itertools;

use super::spot_check::run_small_cases;
use crate::answer::{is_among, is_number};
use crate::case::{Layout, same_tokens};
use crate::executor::{Crash, Halt};
use crate::hint::Hint;
use crate::ranking::{Evidence, Rank};
use crate::report::Failure;
use crate::run::{Run, Verdict};
use crate::runner::Runner;
use crate::source::pattern;

/// How Python and Java read a string as if it were their input.
const TEXT_AS_INPUT: &str = r"stdin\s*=\s*(io\.)?StringIO|StringReader|ByteArrayInputStream";

/// A claim about every run needs at least this many.
const LEAST_RUNS: usize = 3;

pub(super) fn find(failure: &Failure) -> Vec<Evidence> {
    let evidence = |hint: &Hint| match *hint {
        Hint::Fault { ref fault, line, ref code } => Evidence {
            line: Some((line, message!("quoted-line", line, code = code.clone()))),
            replaces: &[Rank::Limit],
            ..Evidence::new(Rank::Hint, fault.message())
        },
        // These are only general advice, which a profile replaces.
        Hint::TooSlow | Hint::NeverEnds => Evidence::new(Rank::Limit, hint.message()),
        _ => Evidence { replaces: &[Rank::Limit], ..Evidence::new(Rank::Hint, hint.message()) },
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
        .or_else(|| misprint(failure, runs))
}

/// Tests a hint about all of a program's output on unrelated cases too. The runs so far may all be
/// relatives of the counterexample, such as mazes with no way out.
pub(crate) fn retest_hint(runner: &mut Runner, failure: &mut Failure) -> Result<(), Halt> {
    if matches!(failure.hints[..], [Hint::PrintsNothing | Hint::NotAnAnswer])
        && !failure.interrupted
    {
        let runs = run_small_cases(runner, failure)?;
        failure.runs.extend(runs);
        failure.hints = Vec::from_iter(misprint(&failure.shrunk, &failure.runs));
    }
    Ok(())
}

/// The hint that the form of a wrong output gives.
fn misprint(failure: &Run, runs: &[Run]) -> Option<Hint> {
    let Run { stdout, case, .. } = failure;
    let all = |test: fn(&Run) -> bool| runs.iter().all(|run| run.failed() && test(run));
    let is_malformed = |run: &Run| {
        let (words, expected) =
            (run.answer.split_whitespace(), run.case.expected.split_whitespace());
        !words.clone().all(is_number) || words.count() != expected.count()
    };
    if failure.verdict != Verdict::WrongAnswer {
        None
    } else if failure.has_extra_words() && is_among(stdout, &case.expected) {
        Some(Hint::UnclearAnswer)
    } else if runs.len() < LEAST_RUNS {
        None
    } else if all(|run| run.stdout.trim().is_empty()) {
        Some(Hint::PrintsNothing)
    } else {
        // Only a puzzle's answers are known to be a fixed number of integers.
        (!case.instances.is_empty() && all(is_malformed)).then_some(Hint::NotAnAnswer)
    }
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
    // Reading cannot be seen on every system, so there must be a second sign.
    let is_missing_file = ["No such file", "FileNotFound", "NoSuchFile", "ENOENT"]
        .iter()
        .any(|sign| failure.stderr.contains(sign));
    let is_silent = failure.verdict == Verdict::WrongAnswer
        && runs.iter().all(|run| run.stdout.trim().is_empty());
    let has_own_input =
        pattern(TEXT_AS_INPUT).is_match(source) && runs.iter().map(|run| &run.stdout).all_equal();
    (is_missing_file || is_silent || has_own_input)
        && !source.contains("/dev/stdin")
        && !runs.iter().any(|run| run.read_input)
}

fn labels(output: &str) -> impl Iterator<Item = &str> {
    output.split_whitespace().filter(|token| token.starts_with('#'))
}

fn last_passes_alone(failure: &Run, runs: &[Run]) -> bool {
    let [_, .., last] = &failure.case.instances[..] else { return false };
    let alone = failure.case.layout.input(std::slice::from_ref(last));
    runs.iter().any(|run| *run.case.input == alone && !run.failed())
}
