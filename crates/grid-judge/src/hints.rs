//! Causes of a failure that have nothing to do with the puzzle's rules.

use grid_core::text::printable;
use grid_core::{Message, message};
use regex_lite::Regex;

use crate::case::Layout;
use crate::run::{Run, Verdict};

/// A slip that any program for any puzzle could have.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// It reads no input, and its source opens a file.
    OpensFile {
        /// Where, counted from 1.
        line: usize,
        /// The start of that line, safe to show.
        code: String,
    },
    /// It reads no input, for a reason that its source does not show.
    InputNotRead,
    /// It timed out on every input.
    NeverEnds,
    /// It timed out, but not on a smaller input.
    TooSlow,
    /// It prints the right answer among other things.
    AnswerAmongOutput,
    /// It prints more than an answer.
    TooManyWords,
    /// Its `#1`, `#2` and so on are wrong.
    CaseLabels,
    /// It fails a case only after another.
    StateNotReset,
}

impl Hint {
    /// Its stable name in JSON reports.
    pub fn id(&self) -> &'static str {
        match self {
            Self::OpensFile { .. } | Self::InputNotRead => "input-not-read",
            Self::NeverEnds => "never-ends",
            Self::TooSlow => "too-slow",
            Self::AnswerAmongOutput | Self::TooManyWords => "extra-output",
            Self::CaseLabels => "case-labels",
            Self::StateNotReset => "state-not-reset",
        }
    }

    /// What to tell the learner.
    pub fn message(&self) -> Message {
        match self.clone() {
            Self::OpensFile { line, code } => message!("hint-opens-file", line, code),
            Self::InputNotRead => message!("hint-input-not-read"),
            Self::NeverEnds => message!("hint-never-ends"),
            Self::TooSlow => message!("hint-too-slow"),
            Self::AnswerAmongOutput => message!("hint-answer-among-output"),
            Self::TooManyWords => message!("hint-too-many-words"),
            Self::CaseLabels => message!("hint-case-labels"),
            Self::StateNotReset => message!("hint-state-not-reset"),
        }
    }

    /// Whether a bug in the puzzle's logic could look like this, if only some inputs show it.
    pub(crate) fn may_be_a_symptom(&self) -> bool {
        matches!(self, Self::AnswerAmongOutput | Self::TooManyWords)
    }

    /// The hint for `failure` that all `runs` so far bear out.
    pub(crate) fn find(failure: &Run, runs: &[Run], source: &str) -> Option<Self> {
        let mut wrong = runs.iter().filter(|run| run.verdict == Verdict::WrongAnswer);
        let (output, expected) = (&failure.stdout, &failure.case.expected);
        let is_wrong = failure.verdict == Verdict::WrongAnswer;
        let tokens = |text: &str| text.split_whitespace().count();

        if let Some(hint) = unread_input(failure, runs, source) {
            Some(hint)
        } else if runs.iter().all(|run| run.verdict == Verdict::TimeLimit) {
            Some(Self::NeverEnds)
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

fn unread_input(failure: &Run, runs: &[Run], source: &str) -> Option<Hint> {
    if runs.iter().any(|run| run.read_input) {
        return None;
    }
    let opens = r#"(?i)(open|ifstream|file\w*|read_to_string|Path\w*\.\w+)\b.*["'][^"']*\.\w+["']"#;
    let opens = Regex::new(opens).ok()?;
    let is_comment = |code: &str| code.starts_with("//") || code.starts_with('#');
    let mut lines = (1..).zip(source.lines().map(str::trim));
    if let Some((line, code)) = lines.find(|(_, code)| !is_comment(code) && opens.is_match(code)) {
        let code = printable(&code.chars().take(100).collect::<String>());
        return Some(Hint::OpensFile { line, code });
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
