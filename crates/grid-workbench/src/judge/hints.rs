//! Causes of a failure that have nothing to do with the puzzle's rules.

use grid_core::text::printable;
use regex_lite::Regex;
use serde::Serialize;

use super::run::{Run, Verdict};
use super::runner::Runner;
use crate::case::Layout;

const EXTRA_OUTPUT: &str = "extra-output";

#[derive(Serialize)]
pub(super) struct Hint {
    pub id: &'static str,
    pub text: String,
}

impl Hint {
    /// Whether a bug in the puzzle's logic could look like this, if only some inputs show it.
    pub(super) fn may_be_a_symptom(&self) -> bool {
        self.id == EXTRA_OUTPUT
    }
}

pub(super) fn find(runner: &Runner, failure: &Run) -> Option<Hint> {
    let hint = |id, text: &str| Some(Hint { id, text: text.into() });
    let mut wrong = runner.log.iter().filter(|run| run.verdict == Verdict::WrongAnswer);
    let tokens = |text: &str| text.split_whitespace().count();

    if runner.log.iter().all(|run| !run.read_input)
        && let Some(text) = unread_input(runner, failure)
    {
        hint("input-not-read", &text)
    } else if runner.log.iter().all(|run| run.verdict == Verdict::TimeLimit) {
        hint(
            "never-ends",
            "Your program finished on no input that was tried. Look for a loop that cannot end, \
             such as a search that does not mark where it has been.",
        )
    } else if failure.holds_answer && wrong.all(|run| run.holds_answer) {
        hint(
            EXTRA_OUTPUT,
            "The right answer is there, among other output. Remove the debug prints, or send them \
             to standard error, which is ignored.",
        )
    } else if failure.verdict == Verdict::WrongAnswer
        && tokens(&failure.stdout) > tokens(&failure.case.expected)
    {
        hint(
            EXTRA_OUTPUT,
            "Your program prints more than an answer. Remove the debug prints, or send them to \
             standard error, and judge it again. If it expects several cases, use --cases.",
        )
    } else if failure.verdict == Verdict::WrongAnswer
        && !labels(&failure.stdout).eq(labels(&failure.case.expected))
        && failure.case.layout == Layout::Exam
    {
        hint(
            "case-labels",
            "In the exam format, each case gets one line that starts with its number: `#1`, `#2` \
             and so on. Your program's labels differ, or some are missing.",
        )
    } else if failure.case.instances.len() > 1 && last_passes_alone(runner, failure) {
        hint(
            "state-not-reset",
            "The last case is answered correctly on its own, and fails only after another: some \
             state is not reset between cases.",
        )
    } else {
        None
    }
}

fn unread_input(runner: &Runner, failure: &Run) -> Option<String> {
    let source = runner.program.source.as_deref().unwrap_or_default();
    let opens = r#"(?i)(open|ifstream|file\w*|read_to_string|Path\w*\.\w+)\b.*["'][^"']*\.\w+["']"#;
    let opens = Regex::new(opens).ok()?;
    let is_comment = |line: &str| line.starts_with("//") || line.starts_with('#');
    let lines = (1..).zip(source.lines().map(str::trim));
    let advice = "A judge gives the input on standard input";
    if let Some((number, line)) =
        lines.into_iter().find(|(_, it)| !is_comment(it) && opens.is_match(it))
    {
        let line: String = line.chars().take(100).collect();
        return Some(format!(
            "Your program opens a file instead of reading standard input. {advice}, so remove \
             line {number}: {}",
            printable(&line)
        ));
    }
    // Opening /dev/stdin anew also leaves the position alone, and is fine.
    let is_missing_file = ["No such file", "FileNotFound", "NoSuchFile", "ENOENT"]
        .iter()
        .any(|sign| failure.stderr.contains(sign));
    let is_silent = failure.verdict == Verdict::WrongAnswer
        && runner.log.iter().all(|run| run.stdout.trim().is_empty())
        && !source.contains("/dev/stdin");
    (is_missing_file || is_silent).then(|| {
        format!("Your program never read standard input: does it open a file, such as input.txt? {advice}.")
    })
}

fn labels(output: &str) -> impl Iterator<Item = &str> {
    output.split_whitespace().filter(|token| token.starts_with('#'))
}

fn last_passes_alone(runner: &Runner, failure: &Run) -> bool {
    let last = failure.case.instances.last().map(|last| failure.case.with(vec![last.clone()]));
    let alone = last.flatten().map(|case| case.input);
    runner.log.iter().any(|run| Some(&run.case.input) == alone.as_ref() && !run.failed())
}

/// For a time-out that went away on a smaller input.
pub(super) fn too_slow() -> Hint {
    let text = "Your program finishes on a smaller input like this one, so it is probably too slow \
                rather than stuck. Look for work that it repeats: mark a thing as visited when it \
                is queued, and never handle it twice.";
    Hint { id: "too-slow", text: text.into() }
}
