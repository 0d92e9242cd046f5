//! A learner's source, and the edited copy of it in which its habits are worked around.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use grid_core::Message;
use grid_core::text::{decode_lossy, printable};

use super::language::Language;
use super::lexer::pattern;
use super::traceback;
use crate::answer::BOM;
use crate::hint::Fault;
use crate::run::{Run, Verdict};

/// The comment in which a Python source declares its encoding. Our copy is always UTF-8.
const DECLARED_ENCODING: &str = r"\A((?:.*\n)?[ \t]*#.*coding[:=][ \t]*)[-\w.]+";

/// A source file, and the copy of it that is built.
#[derive(Clone)]
pub struct Draft {
    /// The file's name in reports, safe to show.
    pub name: String,
    /// The path of the file.
    pub path: PathBuf,
    /// The language that its extension names.
    pub language: Language,
    /// What the learner wrote.
    pub original: String,
    /// The edited text that is built. Edits never change line numbers.
    pub text: String,
    /// Whether the file starts with a byte order mark. `original` and `text` do not include it.
    pub has_bom: bool,
    /// Whether Visual Studio's functions and headers need stand-ins.
    pub is_for_visual_studio: bool,
}

impl Draft {
    /// The file at `path`, which holds `bytes`.
    ///
    /// # Errors
    ///
    /// If `path` names no known language.
    pub fn new(path: &Path, bytes: &[u8]) -> Result<Self, Message> {
        let language = Language::of(path)?;
        // Korean comments are often saved as CP949, which Python, Java and Rust refuse.
        let decoded = decode_lossy(bytes);
        let original = decoded.strip_prefix(BOM).unwrap_or(&decoded);
        let text = match language {
            Language::Python => pattern(DECLARED_ENCODING).replace(original, "${1}utf-8").into(),
            _ => original.to_string(),
        };
        Ok(Self {
            name: printable(&path.to_string_lossy()),
            path: path.into(),
            language,
            original: original.into(),
            text,
            has_bom: decoded.starts_with(BOM),
            is_for_visual_studio: false,
        })
    }

    /// The same file, with `text` to be built.
    #[must_use]
    pub fn with_text(&self, text: String) -> Self {
        Self { text, ..self.clone() }
    }

    /// The file's name, without its folder.
    pub fn file_name(&self) -> Cow<'_, str> {
        self.path.file_name().unwrap_or_default().to_string_lossy()
    }

    /// The innermost line of this file that `traceback` names.
    pub fn line_in(&self, traceback: &str) -> Option<usize> {
        traceback::innermost_line(traceback, &self.file_name(), self.language)
    }

    /// The lines of this file at which a compiler that `said` this found errors.
    pub(crate) fn lines_of_errors(&self, said: &str) -> Vec<usize> {
        let file = regex_lite::escape(&self.file_name());
        let error = pattern(&format!(
            r#"{file}(?:", line (\d+)|:(\d+):.*(?:error|from here|requested here))"#
        ));
        let lines = error.captures_iter(said).filter_map(|it| it.get(1).or(it.get(2)));
        lines.filter_map(|line| line.as_str().parse().ok()).collect()
    }

    /// The exception that ended `run`, and the line that raised it.
    pub fn exception_in(&self, run: &Run) -> Option<(Fault, usize)> {
        let has_died = run.verdict == Verdict::RuntimeError || run.stdout.trim().is_empty();
        traceback::read(&run.stderr, &self.file_name(), self.language).filter(|_| has_died)
    }
}
