//! The traits through which a front end builds, edits, runs and observes the learner's program.

use std::path::{Path, PathBuf};

use grid_core::Message;
use grid_core::text::printable;

use crate::executor::{Executor, Halt, Limits};
use crate::hint::Fault;
use crate::run::Run;
use crate::source::Draft;

/// What a program is made from.
#[derive(Clone)]
pub enum Origin {
    /// A source file.
    File(Draft),
    /// A command line.
    Command(String),
}

impl Origin {
    /// What a report calls the program. It is safe to show.
    pub fn name(&self) -> String {
        match self {
            Self::File(draft) => draft.name.clone(),
            Self::Command(command) => format!("`{}`", printable(command)),
        }
    }
}

/// Builds programs.
#[expect(clippy::missing_errors_doc, reason = "each fails if it is interrupted or in trouble")]
pub trait Toolchain {
    /// The type of a built program.
    type Program: Submission;

    /// Builds a program. The inner error is the compiler's message if the source does not compile.
    fn build(&self, origin: Origin) -> Result<Result<Self::Program, Message>, Halt>;

    /// A C or C++ source after preprocessing, if that succeeds.
    fn preprocess(&self, _draft: &Draft) -> Result<Option<String>, Halt> {
        Ok(None)
    }

    /// The files that a command line names, with their contents.
    fn files_in_command(&self, _command: &str) -> Vec<(PathBuf, Vec<u8>)> {
        Vec::new()
    }
}

/// A program that is ready to run.
#[expect(clippy::missing_errors_doc, reason = "each fails if it is interrupted or in trouble")]
pub trait Submission: Sized {
    /// What each run may use.
    fn limits(&self) -> Limits;
    /// Its source, unless it is a command.
    fn draft(&self) -> Option<&Draft>;
    /// The files that it uses in place of its standard streams.
    fn files(&mut self) -> &mut OwnFiles;
    /// Builds a program that uses the same files, from `draft` if given and otherwise from this
    /// program's origin. `None` means that `draft` does not compile.
    fn variant(&self, draft: Option<Draft>) -> Result<Option<Self>, Halt>;
    /// An executor that runs it.
    fn executor(&self) -> Result<impl Executor, Halt>;

    /// The lines of its source that the build has shown to need another of the learner's files.
    #[doc(hidden)]
    fn lines_using_other_files(&self) -> Vec<usize> {
        Vec::new()
    }

    /// Builds a variant from a `draft` that has probes in it, as `probes.rs` describes. The inner
    /// error is the compiler's message, in which lines count as in `draft`.
    #[doc(hidden)]
    fn probed(&self, _draft: Draft) -> Result<Result<Self, Message>, Halt> {
        Ok(Err("".into()))
    }

    /// An executor that also copies its variables at the end of each run, if that can be done.
    #[doc(hidden)]
    fn observer(&self) -> Result<Option<Box<dyn Executor + '_>>, Halt> {
        Ok(None)
    }

    /// What went wrong in a failed `run`, and on which line. If `observes_next`, the
    /// [`observer`](Self::observer) will be asked for next, so it may be built at the same time.
    #[doc(hidden)]
    fn inspect(&self, run: &Run, _observes_next: bool) -> Result<Option<(Fault, usize)>, Halt> {
        Ok(self.draft().and_then(|draft| draft.exception_in(run)))
    }
}

/// Files that a program uses in place of its standard streams.
///
/// Every path is relative, and stays within the run's working folder.
#[derive(Clone, Default)]
pub struct OwnFiles {
    /// The files that get a copy of the input before each run.
    pub supplied: Vec<PathBuf>,
    /// The files in which the answer is looked for, if none is printed.
    pub collected: Vec<PathBuf>,
    /// Every file that the program names. They are removed before each run.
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
        // A program may write a log as well as its answer. The shortest file is taken for the answer.
        written.filter(|text| !text.trim().is_empty()).min_by_key(String::len).unwrap_or(printed)
    }
}
