//! Finds the hint that a program's runs bear out.

use grid_core::text::printable;
use regex_lite::Regex;

use super::hint::Hint;
use crate::case::{Layout, same_tokens};
use crate::executor::Crash;
use crate::run::{Run, Verdict};

impl Hint {
    /// The hint for `failure` that all `runs` so far bear out.
    pub(crate) fn find(failure: &Run, runs: &[Run], source: &str) -> Option<Self> {
        let mut wrong = runs.iter().filter(|run| run.verdict == Verdict::WrongAnswer);
        let (output, expected) = (&failure.stdout, &failure.case.expected);
        let is_wrong = failure.verdict == Verdict::WrongAnswer;
        let tokens = |text: &str| text.split_whitespace().count();

        if let Some(hint) = crash(failure).or_else(|| unread_input(failure, runs, source)) {
            Some(hint)
        } else if runs.iter().all(|run| run.verdict == Verdict::TimeLimit) {
            Some(Self::NeverEnds)
        } else if is_wrong
            && wrong.clone().all(has_two_answers_at_most)
            && tokens(output) == 2 * tokens(expected)
        {
            Some(Self::TwoAnswers)
        } else if failure.holds_answer && wrong.all(|run| run.holds_answer) {
            Some(Self::AnswerAmongOutput)
        } else if is_wrong && tokens(output) > tokens(expected) {
            Some(Self::TooManyWords)
        } else if is_wrong
            && failure.case.layout == Layout::Exam
            && !labels(output).eq(labels(expected))
        {
            Some(Self::CaseLabels)
        } else {
            last_passes_alone(failure, runs).then_some(Self::StateNotReset)
        }
    }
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

/// Whether a run printed only whole numbers, and no more than two answers have.
fn has_two_answers_at_most(run: &Run) -> bool {
    let words = || run.stdout.split_whitespace();
    words().all(|word| word.trim_start_matches('#').parse::<i64>().is_ok())
        && words().count() <= 2 * run.case.expected.split_whitespace().count()
}

fn unread_input(failure: &Run, runs: &[Run], source: &str) -> Option<Hint> {
    if runs.iter().any(|run| run.read_input) {
        return None;
    }
    let opens = r#"(?i)(open|ifstream|file\w*|read_to_string|Path\w*\.\w+)\b.*["'][^"']*\.\w+["']"#;
    let opens = Regex::new(opens).ok()?;
    let is_comment = |code: &str| code.starts_with("//") || code.starts_with('#');
    let mut lines = (1..).zip(source.lines().map(str::trim));
    if let Some((line, _)) = lines.find(|(_, code)| !is_comment(code) && opens.is_match(code)) {
        return Some(Hint::OpensFile { line, code: excerpt(source, line) });
    }
    // Opening /dev/stdin anew also leaves the position alone, and is fine.
    let is_missing_file = ["No such file", "FileNotFound", "NoSuchFile", "ENOENT"]
        .iter()
        .any(|sign| failure.stderr.contains(sign));
    let is_silent = failure.verdict == Verdict::WrongAnswer
        && runs.iter().all(|run| run.stdout.trim().is_empty())
        && !source.contains("/dev/stdin");
    (is_missing_file || is_silent).then_some(Hint::InputNotRead)
}

fn labels(output: &str) -> impl Iterator<Item = &str> {
    output.split_whitespace().filter(|token| token.starts_with('#'))
}

fn last_passes_alone(failure: &Run, runs: &[Run]) -> bool {
    let [_, .., last] = &failure.case.instances[..] else { return false };
    let alone = failure.case.layout.input(std::slice::from_ref(last));
    runs.iter().any(|run| *run.case.input == alone && !run.failed())
}
