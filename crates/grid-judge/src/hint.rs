//! Hints about why a program fails, with their ids and messages.

use grid_core::{Message, message};

use crate::ranking::joined;

/// A cause of failure that is unrelated to the problem's rules. "It" is the learner's program.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// It reads no input.
    InputNotRead,
    /// It timed out even on the simplest input.
    NeverEnds,
    /// It timed out, and was slow to finish a smaller input.
    TooSlow,
    /// Its case labels, `#1`, `#2` and so on, are wrong.
    CaseLabels,
    /// It fails a case only when another case comes before it in the input.
    StateNotReset,
    /// It prints an answer and then another.
    TwoAnswers,
    /// It failed an input, and then passed it.
    PassesAgain,
    /// It gave two different wrong answers for the same input.
    AnswersVary,
    /// It prints the right answer, but ends with this status.
    StrayStatus(i32),
    /// It ran out of stack.
    DeepRecursion,
    /// It imports this module, which is not installed.
    MissingModule(String),
    /// A sanitizer or an exception stopped it.
    Fault {
        /// What the program did.
        fault: Fault,
        /// The line of the source, counted from 1.
        line: usize,
        /// The start of that line, safe to show.
        code: String,
    },
    /// It prints the right answer, and later something else that could be its answer.
    UnclearAnswer,
    /// It reads its input, but never prints anything.
    PrintsNothing,
    /// What it prints never has the form of an answer.
    NotAnAnswer,
    /// It timed out, and is a Debug build of Visual Studio's, which waits in a dialog when it crashes.
    DebugDialog,
}

/// What a sanitizer or a traceback shows a program doing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// Using an element that an array or a container does not have.
    OutOfRange,
    /// Reaching the end of a function that should return a value.
    MissingReturn,
    /// Overflowing the stack.
    DeepRecursion,
    /// Dividing by zero.
    DivisionByZero,
    /// Raising an exception, with this text, which is safe to show.
    Exception(String),
    /// Any other crash, or use of memory that is not its own.
    Other,
}

impl Fault {
    /// What happened, to follow a quotation of its line.
    pub(crate) fn message(&self) -> Message {
        match self.clone() {
            Self::OutOfRange => message!("fault-out-of-range"),
            Self::MissingReturn => message!("fault-missing-return"),
            Self::DeepRecursion => message!("fault-deep-recursion"),
            Self::DivisionByZero => message!("fault-division"),
            Self::Exception(error) => message!("fault-exception", error),
            Self::Other => message!("fault-other"),
        }
    }
}

impl Hint {
    /// Its stable name in JSON reports.
    pub fn id(&self) -> &'static str {
        match self {
            Self::InputNotRead => "input-not-read",
            Self::NeverEnds => "never-ends",
            Self::TooSlow => "too-slow",
            Self::CaseLabels => "case-labels",
            Self::StateNotReset => "state-not-reset",
            Self::TwoAnswers => "two-answers",
            Self::PassesAgain | Self::AnswersVary => "not-repeatable",
            Self::UnclearAnswer => "unclear-answer",
            Self::PrintsNothing => "prints-nothing",
            Self::NotAnAnswer => "not-an-answer",
            Self::DebugDialog => "debug-dialog",
            Self::StrayStatus(_) => "stray-status",
            Self::MissingModule(_) => "missing-module",
            Self::DeepRecursion | Self::Fault { fault: Fault::DeepRecursion, .. } => {
                "deep-recursion"
            }
            Self::Fault { fault: Fault::MissingReturn, .. } => "missing-return",
            Self::Fault { fault: Fault::OutOfRange, .. } => "out-of-range",
            Self::Fault { .. } => "crash-line",
        }
    }

    /// What to tell the learner.
    pub fn message(&self) -> Message {
        match self.clone() {
            Self::InputNotRead => message!("hint-input-not-read"),
            Self::NeverEnds => message!("hint-never-ends"),
            Self::TooSlow => message!("hint-too-slow"),
            Self::CaseLabels => message!("hint-case-labels"),
            Self::StateNotReset => message!("hint-state-not-reset"),
            Self::TwoAnswers => message!("hint-two-answers"),
            Self::PassesAgain => message!("hint-passes-again"),
            Self::AnswersVary => message!("hint-answers-vary"),
            Self::UnclearAnswer => message!("hint-unclear-answer"),
            Self::PrintsNothing => message!("hint-prints-nothing"),
            Self::NotAnAnswer => message!("hint-not-an-answer"),
            Self::DebugDialog => message!("hint-debug-dialog"),
            Self::StrayStatus(status) => message!("hint-stray-status", status),
            Self::DeepRecursion => message!("hint-deep-recursion"),
            Self::MissingModule(name) => message!("hint-missing-module", name),
            Self::Fault { fault, line, code } => {
                joined("\n", [message!("quoted-line", line, code), fault.message()])
            }
        }
    }

    /// Whether this may be only the symptom of a bug in the puzzle's logic, as a bad index often is.
    pub(crate) fn may_be_a_symptom(&self) -> bool {
        matches!(
            self,
            Self::Fault { .. } | Self::AnswersVary | Self::DeepRecursion | Self::UnclearAnswer
        )
    }
}
