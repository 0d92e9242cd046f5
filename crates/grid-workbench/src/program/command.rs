//! A program that is given as a command line.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use grid_core::message;
use grid_judge::{Crash, End, Execution};
use itertools::Itertools;

use crate::platform;

/// The statuses with which a shell says that it cannot run, or cannot find, a command.
const NOT_RUN: [i32; 2] = [126, 127];
const CODE_EXTENSIONS: [&str; 10] = ["py", "js", "jar", "java", "c", "cpp", "rs", "kt", "go", "sh"];

/// A plain command is run directly, which is quicker; one with shell syntax goes to the shell.
pub(super) fn split(command: &str) -> Result<Vec<OsString>> {
    ensure!(!command.trim().is_empty(), message!("empty-command"));
    if !platform::HAS_POSIX_WORDS || command.contains(|ch| "|&;<>()$`*?~=[{\n".contains(ch)) {
        return Ok(platform::shell(command).map(OsString::from).into());
    }
    let words = shlex::split(command).filter(|words| !words.is_empty());
    let words = words.with_context(|| message!("unclosed-quote"))?;
    Ok(words.into_iter().map(OsString::from).collect())
}

/// The files that `command` names, which likely hold its program. A Java class counts as one.
pub(crate) fn files_named_in(command: &str) -> Vec<PathBuf> {
    let words = shlex::split(command).filter(|_| platform::HAS_POSIX_WORDS).unwrap_or_default();
    let pieces = command.split(|ch: char| ch.is_whitespace() || "\"';&|<>()".contains(ch));
    let names = words.iter().map(String::as_str).chain(pieces);
    let files = names.flat_map(|name| ["", ".java", ".class"].map(|it| format!("{name}{it}")));
    files.map(PathBuf::from).filter(|file| file.is_file()).unique().collect()
}

/// Whether `execution` shows that `command` never got as far as a program.
pub(super) fn is_mistyped(command: &str, execution: &Execution) -> bool {
    let End::Crashed(Crash::Status(status)) = execution.end else { return false };
    let is_missing_code = |word: &String| {
        let path = Path::new(word);
        path.extension().is_some_and(|it| CODE_EXTENSIONS.iter().any(|code| it == *code))
            && !path.exists()
            && execution.stderr.contains(word.trim_start_matches("./"))
    };
    // After a `cd`, a file may exist where this process does not look.
    let names_missing_code = |words: Vec<String>| {
        !words.iter().any(|word| word == "cd") && words.iter().any(is_missing_code)
    };
    !execution.read_input
        && (NOT_RUN.contains(&status)
            || execution.stderr.contains("Could not find or load main class")
            || shlex::split(command).is_some_and(names_missing_code))
}
