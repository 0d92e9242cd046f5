//! The kinds of habit, and their messages.

use grid_core::{Message, message};
use itertools::Itertools;

use crate::answer::locate;
use crate::case::Case;
use crate::run::{Run, Verdict};
use crate::source::excerpt;

/// A habit that a program has been shown to have.
#[derive(Clone)]
#[non_exhaustive]
pub struct Habit {
    /// Which one.
    pub kind: HabitKind,
    /// The number of each source line that has it, and an excerpt of that line which is safe to show.
    pub lines: Vec<(usize, String)>,
    /// What the habit causes on a real judge.
    pub harm: Harm,
    /// Cases that show the habit, chosen to be as varied as possible.
    pub samples: Vec<Case>,
}

/// The habits that the judge recognises. In each variant, "it" is the learner's program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HabitKind {
    /// It reads its input from a file.
    InputFile,
    /// It writes its answer to a file.
    OutputFile,
    /// It prints more than its answer.
    DebugPrints,
    /// Its output starts with a byte order mark.
    OutputBom,
    /// Its source starts with a byte order mark that the compiler refuses.
    SourceBom,
    /// Its code has characters that only look like spaces.
    OddSpaces,
    /// Its `main` is `void`.
    VoidMain,
    /// It calls one of Visual Studio's functions, such as `scanf_s`.
    VisualStudioFunction,
    /// It includes one of Visual Studio's headers, such as `conio.h` or `pch.h`.
    VisualStudioHeader,
    /// It reads a count of cases, and labels each answer.
    ExamFormat,
    /// It prints something else on the line of its answer, such as `#1`.
    AnswerLabel,
    /// It is Java with a `package` line.
    JavaPackage,
    /// It is Java whose classes are not named as the real judges require.
    JavaClassName,
    /// It imports `sys`, and reads the exam format.
    ImportsSys,
    /// It needs a module, a header or a class from another of the learner's files.
    SecondFile,
}

/// What a habit leads to on a real judge.
#[derive(Clone)]
pub enum Harm {
    /// No failure was seen, so a real judge may accept the program.
    None,
    /// The program does not compile on a real judge.
    CompileError,
    /// The program failed this run when the habit was not worked around.
    Failure(Box<Run>),
}

impl Habit {
    /// A habit whose lines are not known.
    pub fn new(kind: HabitKind, harm: Harm) -> Self {
        Self { kind, lines: Vec::new(), harm, samples: Vec::new() }
    }

    /// The same habit, on these `lines` of `source`.
    #[must_use]
    pub fn at(self, lines: impl IntoIterator<Item = usize>, source: &str) -> Self {
        let lines = lines.into_iter().sorted().dedup().map(|line| (line, excerpt(source, line)));
        Self { lines: lines.collect(), ..self }
    }

    /// The verdict that a real judge would give for this habit, if it would fail the program.
    pub fn verdict(&self) -> Option<Verdict> {
        match &self.harm {
            Harm::None => None,
            Harm::CompileError => Some(Verdict::CompileError),
            Harm::Failure(run) => Some(run.verdict),
        }
    }

    /// Its stable name in JSON reports.
    pub fn id(&self) -> &'static str {
        match self.kind {
            HabitKind::InputFile => "input-not-read",
            HabitKind::OutputFile => "output-to-file",
            HabitKind::DebugPrints | HabitKind::AnswerLabel => "extra-output",
            HabitKind::OutputBom => "output-bom",
            HabitKind::SourceBom => "source-bom",
            HabitKind::OddSpaces => "odd-spaces",
            HabitKind::VoidMain => "void-main",
            HabitKind::VisualStudioFunction => "visual-studio-function",
            HabitKind::VisualStudioHeader => "visual-studio-header",
            HabitKind::ExamFormat => "exam-format",
            HabitKind::JavaPackage => "java-package",
            HabitKind::JavaClassName => "java-class-name",
            HabitKind::ImportsSys => "imports-sys",
            HabitKind::SecondFile => "second-file",
        }
    }

    /// A message for each source line that has the habit, with its line number.
    pub fn line_messages(&self) -> impl Iterator<Item = Message> {
        self.lines.iter().cloned().map(|(line, code)| message!("habit-line", line, code))
    }

    /// The explanation for the learner, which is shown above the source lines.
    pub fn message(&self) -> Message {
        match self.kind {
            HabitKind::InputFile => message!("habit-input-file"),
            HabitKind::OutputFile => message!("habit-output-file"),
            HabitKind::DebugPrints => message!("habit-debug-prints"),
            HabitKind::OutputBom => message!("habit-output-bom"),
            HabitKind::SourceBom => message!("habit-source-bom"),
            HabitKind::OddSpaces => message!("habit-odd-spaces"),
            HabitKind::VoidMain => message!("habit-void-main"),
            HabitKind::VisualStudioFunction => message!("habit-visual-studio-function"),
            HabitKind::VisualStudioHeader => message!("habit-visual-studio-header"),
            HabitKind::ExamFormat => message!("habit-exam-format"),
            HabitKind::AnswerLabel => message!("habit-answer-label", label = self.label()),
            HabitKind::JavaPackage => message!("habit-java-package"),
            HabitKind::JavaClassName => message!("habit-java-class-name"),
            HabitKind::ImportsSys => message!("habit-imports-sys"),
            HabitKind::SecondFile => message!("habit-second-file"),
        }
    }

    /// What the run that shows this habit printed beside its answer.
    fn label(&self) -> String {
        let Harm::Failure(run) = &self.harm else { return String::new() };
        let mut rest = run.stdout.clone();
        for part in locate(&run.stdout, &run.case.expected).into_iter().rev() {
            rest.replace_range(part, "");
        }
        excerpt(&rest.split_whitespace().join(" "), 1)
    }
}
