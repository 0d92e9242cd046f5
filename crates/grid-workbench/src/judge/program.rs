//! The judged program: a command, or a source file that is compiled in a temporary folder.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use grid_core::text::printable;

use super::args::Common;
use super::compile::{self, Build, Language};
use super::platform;
use super::process::Limits;
use crate::cli::input::Input;

pub(super) struct Program {
    /// What the report calls it, safe to show.
    pub name: String,
    /// The source's text, if there is one.
    pub source: Option<String>,
    pub limits: Limits,
    /// How many cases it gets by default, which is more where a run is quick.
    pub runs: usize,
    words: Vec<OsString>,
    /// A source file runs in the temporary folder; a command runs where the user is.
    folder: Option<PathBuf>,
}

/// A program that is ready to run, or what its compiler said.
pub(super) type Prepared = std::result::Result<Program, String>;

impl Program {
    pub(super) fn prepare(args: &Common, folder: &Path) -> Result<Prepared> {
        let Some(path) = &args.source else {
            let command = args.command.as_deref().unwrap_or_default();
            return Ok(Ok(Self {
                name: format!("`{}`", printable(command)),
                source: None,
                limits: limits(args, None),
                runs: runs(None),
                words: split(command)?,
                folder: None,
            }));
        };
        let language = Language::of(path)?;
        let (input, limits) = (Input::read(path)?, limits(args, Some(language)));
        let source = compile::decode_source(&input.bytes);
        Ok(match language.build(&source, folder, limits.memory)? {
            Build::Failed(messages) => Err(messages),
            Build::Ready(words) => {
                let (source, folder) = (Some(source), Some(folder.into()));
                Ok(Self {
                    name: input.name,
                    source,
                    limits,
                    runs: runs(Some(language)),
                    words,
                    folder,
                })
            }
        })
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}

fn limits(args: &Common, language: Option<Language>) -> Limits {
    let (seconds, mib) = match language {
        Some(Language::C | Language::Cpp | Language::Rust) => (2, 256),
        Some(Language::Java) => (4, 1024),
        Some(Language::Python) => (5, 512),
        None => (5, 1024),
    };
    Limits {
        time: args.time_limit.unwrap_or(Duration::from_secs(seconds)),
        memory: args.memory_limit.unwrap_or(mib << 20),
        output: args.output_limit.unwrap_or(8 << 20),
    }
}

fn runs(language: Option<Language>) -> usize {
    match language {
        Some(Language::C | Language::Cpp | Language::Rust) => 2000,
        Some(Language::Java) => 300,
        Some(Language::Python) | None => 500,
    }
}

/// A plain command is run directly, which is quicker; one with shell syntax goes to the shell.
fn split(command: &str) -> Result<Vec<OsString>> {
    if command.trim().is_empty() {
        bail!("the command is empty");
    }
    if cfg!(windows) || command.contains(|ch| "|&;<>()$`*?~=[{\n".contains(ch)) {
        return Ok(platform::shell(command).map(OsString::from).into());
    }
    let words = shlex::split(command).filter(|words| !words.is_empty());
    let words = words.context("the command has an unclosed quote, or only a comment")?;
    Ok(words.into_iter().map(OsString::from).collect())
}
