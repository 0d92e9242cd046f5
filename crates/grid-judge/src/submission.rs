//! A program that the judge may build again with changes, to put a suspected habit to the test.

use std::path::{Path, PathBuf};

use crate::executor::{Executor, Halt, Limits};
use crate::source::Draft;

/// A program that is ready to run.
#[expect(clippy::missing_errors_doc, reason = "each fails if it is interrupted or in trouble")]
pub trait Submission: Sized {
    /// What each run may use.
    fn limits(&self) -> Limits;
    /// Its source, unless it is a command.
    fn draft(&self) -> Option<&Draft>;
    /// The files that it uses in place of its standard streams.
    fn files(&mut self) -> &mut OwnFiles;
    /// Another program with the same files, built from `draft`, or else started as this one is.
    /// `None` means that `draft` does not compile.
    fn variant(&self, draft: Option<Draft>) -> Result<Option<Self>, Halt>;
    /// Something to make a few runs with.
    fn executor(&self) -> Result<impl Executor, Halt>;
}

/// Files that a program uses in place of its standard streams.
///
/// Every path is relative, and stays within the run's working folder.
#[derive(Clone, Default)]
pub struct OwnFiles {
    /// Each gets a copy of the input.
    pub supplied: Vec<PathBuf>,
    /// One of them holds the answer, if none is printed.
    pub collected: Vec<PathBuf>,
    /// All that it may use, in those lists or not. No run finds one left over from another.
    pub reserved: Vec<PathBuf>,
}

impl OwnFiles {
    /// The output of a run on `input`: what it `printed`, or else what it left in a file.
    pub fn output(
        &self,
        input: &str,
        printed: String,
        read: impl Fn(&Path) -> Option<String>,
    ) -> String {
        if !printed.trim().is_empty() {
            return printed;
        }
        let contents = self.collected.iter().filter_map(|file| read(file));
        let written = contents.map(|text| text.strip_prefix(input).unwrap_or(&text).to_owned());
        // A log is longer than an answer, so the shortest counts.
        written.filter(|text| !text.trim().is_empty()).min_by_key(String::len).unwrap_or(printed)
    }
}
