//! The judged program: a command, or a source file that is built in a temporary folder.

mod build;
mod command;
mod java;
mod language;
mod native;
mod python;
mod sanitizer;

use std::path::{self, MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use grid_core::text::{decode, printable};
use grid_judge::{Execution, Fault};

pub(crate) use self::build::Unready;
use self::build::{Launch, Source};
pub(crate) use self::language::{Defaults, Language};
use crate::process::Limits;
use crate::terminal::shown;

pub(crate) struct Program {
    /// What the report calls it, safe to show.
    pub name: String,
    /// The source's text, or nothing for a command.
    pub source: String,
    pub limits: Limits,
    launch: Launch,
    origin: Origin,
}

enum Origin {
    Command(String),
    File(StandIn),
}

/// The copy that was built in place of the learner's file.
struct StandIn {
    workshop: PathBuf,
    name: &'static str,
    original: String,
}

impl Program {
    pub(crate) fn from_command(command: &str, limits: Limits) -> Result<Self> {
        Ok(Self {
            name: format!("`{}`", printable(command)),
            source: String::new(),
            limits,
            launch: Launch { words: command::split(command)?, ..Launch::default() },
            origin: Origin::Command(command.into()),
        })
    }

    /// Builds the file at `path`, which holds `bytes`, in the empty folder `workshop`.
    pub(crate) fn from_source(
        path: &Path,
        bytes: &[u8],
        limits: Limits,
        workshop: &Path,
    ) -> Result<Self, Unready> {
        // Korean comments are often saved as CP949, which Python, Java and Rust refuse.
        let text = decode(bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes));
        let source = &Source { text: &text, path: &path::absolute(path)?, workshop };
        let compiled = |recipe: &native::Recipe| (recipe.copy, native::build(source, recipe));
        let (name, launch) = match Language::of(path)? {
            Language::Python => (python::COPY, python::build(source)),
            Language::Java => (java::COPY, java::build(source, limits.memory)),
            Language::Cpp => compiled(&native::CPP),
            Language::C => compiled(&native::C),
            Language::Rust => compiled(&native::RUST),
        };
        let original = path.file_name().unwrap_or_default().to_string_lossy().into();
        let copy = StandIn { workshop: workshop.into(), name, original };
        let launch = launch.map_err(|unready| match unready {
            Unready::CompileError(said) if said.id().is_none() => {
                Unready::CompileError(copy.as_original(&said.to_string()).into())
            }
            other => other,
        })?;
        Ok(Self {
            name: shown(path),
            source: text.into(),
            limits,
            launch,
            origin: Origin::File(copy),
        })
    }

    /// A source file runs in the `folder` of its job. A command runs where the user is.
    pub(crate) fn command(&self, folder: &Path) -> Command {
        let mut command = self.launch.command();
        command.env("ONLINE_JUDGE", "true");
        if let Origin::File(_) = self.origin {
            command.current_dir(folder);
        }
        command
    }

    /// `stderr` with the learner's own file named in place of its copy.
    pub(crate) fn in_learners_terms(&self, stderr: String) -> String {
        match &self.origin {
            Origin::File(copy) => copy.as_original(&stderr),
            Origin::Command(_) => stderr,
        }
    }

    /// Whether `execution` shows that no program was started at all.
    pub(crate) fn never_started(&self, execution: &Execution) -> bool {
        matches!(&self.origin, Origin::Command(text) if command::is_mistyped(text, execution))
    }

    /// What a build with sanitizers does wrong on `input`, and on which line, if there can be one.
    pub(crate) fn inspect(&self, input: &str) -> Result<Option<(Fault, usize)>, Unready> {
        let (Origin::File(copy), Some(recompile)) = (&self.origin, &self.launch.recompile) else {
            return Ok(None);
        };
        let path = &copy.workshop.join(copy.name);
        let source = Source { text: &self.source, path, workshop: &copy.workshop };
        sanitizer::inspect(&source, recompile, input, self.limits)
    }
}

impl StandIn {
    fn as_original(&self, text: &str) -> String {
        let full = format!("{}{MAIN_SEPARATOR}{}", self.workshop.display(), self.name);
        text.replace(&full, self.name).replace(self.name, &self.original)
    }
}
