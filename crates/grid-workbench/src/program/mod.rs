//! The judged program: a command, or a source file that is compiled in a temporary folder.

mod compile;
mod java;
mod language;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use grid_core::message;
use grid_core::text::printable;

pub(crate) use self::compile::Build;
pub(crate) use self::language::{Defaults, Language};
use crate::platform;
use crate::process::Limits;

pub(crate) struct Program {
    /// What the report calls it, safe to show.
    pub name: String,
    /// The source's text, or nothing for a command.
    pub source: String,
    pub limits: Limits,
    words: Vec<OsString>,
    /// A source file runs in the temporary folder; a command runs where the user is.
    folder: Option<PathBuf>,
}

impl Program {
    pub(crate) fn from_command(command: &str, limits: Limits) -> Result<Self> {
        let name = format!("`{}`", printable(command));
        Ok(Self { name, source: String::new(), limits, words: split(command)?, folder: None })
    }

    pub(crate) fn from_source(
        name: String,
        bytes: &[u8],
        language: Language,
        limits: Limits,
        folder: &Path,
    ) -> Result<Build<Self>> {
        let source = compile::decode_source(bytes);
        let built = language.build(&source, folder, limits.memory)?;
        Ok(built.map(|words| Self { name, source, limits, words, folder: Some(folder.into()) }))
    }

    pub(crate) fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}

/// A plain command is run directly, which is quicker; one with shell syntax goes to the shell.
fn split(command: &str) -> Result<Vec<OsString>> {
    ensure!(!command.trim().is_empty(), message!("empty-command"));
    if !platform::HAS_POSIX_WORDS || command.contains(|ch| "|&;<>()$`*?~=[{\n".contains(ch)) {
        return Ok(platform::shell(command).map(OsString::from).into());
    }
    let words = shlex::split(command).filter(|words| !words.is_empty());
    let words = words.with_context(|| message!("unclosed-quote"))?;
    Ok(words.into_iter().map(OsString::from).collect())
}
