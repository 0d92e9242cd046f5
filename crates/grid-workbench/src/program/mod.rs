//! The judged program: a command, or a source file that is built in a temporary folder.

mod build;
mod command;
mod java;
mod language;
mod native;
mod python;

use std::path::{self, MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use grid_core::text::{decode, printable};
use grid_judge::Execution;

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
            launch: Launch { words: command::split(command)?, env: Vec::new() },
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

    /// `execution` with the learner's own file named in its errors, or `Err` with the complaint if
    /// no program was started at all.
    pub(crate) fn review(&self, execution: Execution) -> Result<Execution, String> {
        match &self.origin {
            Origin::File(copy) => {
                Ok(Execution { stderr: copy.as_original(&execution.stderr), ..execution })
            }
            Origin::Command(text) if command::is_mistyped(text, &execution) => Err(execution
                .stderr
                .lines()
                .take(4)
                .map(printable)
                .collect::<Vec<_>>()
                .join("\n    ")),
            Origin::Command(_) => Ok(execution),
        }
    }
}

impl StandIn {
    fn as_original(&self, text: &str) -> String {
        let full = format!("{}{MAIN_SEPARATOR}{}", self.workshop.display(), self.name);
        text.replace(&full, self.name).replace(self.name, &self.original)
    }
}
