//! Items from earlier releases that take the user's language from a global setting. They are kept
//! for compatibility; do not add to them.

#![expect(deprecated, reason = "these items use each other")]

use std::io::{self, Write};

use grid_judge::erased::PuzzleInfo;

use crate::legality::Legality;
use crate::screen::Screen;
use crate::trace::{Html, Text};

fn screen(out: &mut dyn Write) -> Screen<'_> {
    Screen { out, locale: locale::current() }
}

/// The reader's language: the one that was chosen, or else the system's.
#[deprecated = "pass a `Locale` to `Message::render`"]
pub mod locale {
    use std::sync::{PoisonError, RwLock};

    use grid_core::{Catalogue, Language, Locale, Message};

    type Settings = (Option<Language>, &'static [&'static Catalogue]);

    static SETTINGS: RwLock<Settings> = RwLock::new((None, &[]));

    /// Renders all text in `language` from now on.
    pub fn choose(language: Language) {
        SETTINGS.write().unwrap_or_else(PoisonError::into_inner).0 = Some(language);
    }

    /// Sets the catalogues that are searched for a phrase's translation, such as the puzzle's.
    pub fn set_catalogues(catalogues: &'static [&'static Catalogue]) {
        SETTINGS.write().unwrap_or_else(PoisonError::into_inner).1 = catalogues;
    }

    #[doc(hidden)]
    pub fn settings() -> Settings {
        *SETTINGS.read().unwrap_or_else(PoisonError::into_inner)
    }

    /// The reader's language, with the catalogues from `set_catalogues`.
    pub fn current() -> Locale<'static> {
        let (chosen, catalogues) = settings();
        Locale { language: chosen.unwrap_or_else(grid_io::system::language), catalogues }
    }

    /// `message` in the reader's language. A string stays as it is.
    pub fn tr(message: impl Into<Message>) -> String {
        message.into().render(current())
    }

    /// A text from a puzzle's tables in the reader's language.
    pub fn tr_phrase(english: &'static str) -> &'static str {
        current().phrase(english)
    }

    /// `error` and its causes in the reader's language.
    pub fn tr_error(error: &anyhow::Error) -> String {
        tr(crate::error::describe(error))
    }
}

/// A report as one JSON object.
#[deprecated = "run a puzzle's `judge --json`"]
pub mod json {
    use super::locale;
    pub use crate::json_report::Extras;

    /// The object, on one line. It is in English unless a language was chosen.
    pub fn report(judgement: &grid_judge::Judgement, extras: &Extras) -> String {
        let locale = locale::settings().0.map(|_| locale::current());
        crate::json_report::json_report(judgement, &[], extras, locale.unwrap_or_default())
    }
}

/// The report for a terminal, a part at a time.
#[deprecated = "run a puzzle's `judge`"]
pub mod report {
    use std::io::Write;
    use std::path::PathBuf;

    use anyhow::Result;
    use grid_core::Message;
    use grid_judge::erased::PuzzleInfo;
    use grid_judge::{Failure, Habit, Tried};

    use super::screen;
    use crate::sections::{self, Section};
    use crate::summary::Subject;

    /// Says which of the earlier counterexamples pass now.
    pub fn fixed(out: &mut dyn Write, fixed: &[bool]) -> Result<()> {
        screen(out).report(&[Section::Retried(fixed)], None)
    }

    /// Writes the report for a compile error. `said` is the compiler's message.
    pub fn compile_error(out: &mut dyn Write, said: &Message, habits: &[Habit]) -> Result<()> {
        screen(out).report(&sections::compile_error(said, habits), None)
    }

    /// The report on a program whose logic passed every case.
    pub fn passed(
        out: &mut dyn Write,
        program: Subject,
        tried: &Tried,
        habits: &[Habit],
    ) -> Result<()> {
        screen(out).report(&sections::passed(program, tried, habits, true), None)
    }

    /// The first part of a failure's report, which needs no diagnosis.
    pub fn counterexample(
        out: &mut dyn Write,
        program: Subject,
        failure: &Failure,
        number: Option<usize>,
        reproduce: &str,
    ) -> Result<()> {
        screen(out).report(
            &sections::counterexample(program, failure, number, true, Some(reproduce)),
            None,
        )
    }

    /// The rest of a failure's report.
    pub fn explanation(
        out: &mut dyn Write,
        puzzle: &PuzzleInfo,
        failure: &Failure,
        habits: &[Habit],
        saved: &[PathBuf],
    ) -> Result<()> {
        screen(out).report(&sections::explanation(failure, habits, Some(saved)), Some(puzzle))
    }
}

/// The stages of a judging.
pub mod stage {
    pub use grid_judge::internal::Stage;
}

/// Colour for a terminal.
#[deprecated = "use `anstyle`, and pass a `Locale` to `Message::render`"]
pub mod style {
    use std::io::{self, Write};

    pub use crate::screen::{BAD, BOLD, NOTICE};

    /// `text` between the escape codes of `style`.
    pub fn paint(style: anstyle::Style, text: impl Into<grid_core::Message>) -> String {
        crate::screen::styled(style, super::locale::tr(text))
    }

    /// Writes untrusted `text` indented, escaped and shortened.
    pub fn write_block(out: &mut dyn Write, text: &str, max_lines: usize) -> io::Result<()> {
        super::screen(out).block(text, max_lines)
    }
}

impl Legality {
    /// Writes the result for a terminal, under the input's `name`.
    #[deprecated = "run a puzzle's `check`"]
    pub fn write(&self, out: &mut dyn Write, name: &str) -> io::Result<()> {
        self.show(screen(out), name)
    }
}

impl<'a> Text<'a> {
    /// A trace of `puzzle` into `out`.
    #[deprecated = "run a puzzle's `trace`"]
    pub fn new(out: &'a mut dyn Write, puzzle: &PuzzleInfo) -> Self {
        Self::on(screen(out), puzzle)
    }
}

impl<'a> Html<'a> {
    /// The page of the input that is called `source`.
    #[deprecated = "run a puzzle's `trace --format html`"]
    pub fn new(out: &'a mut dyn Write, puzzle: &'a PuzzleInfo, source: &'a str) -> Self {
        Self::on(screen(out), puzzle, source)
    }
}
