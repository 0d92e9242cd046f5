//! A program that is given as a command line.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use grid_core::message;
use grid_judge::{Crash, End, Execution};
use itertools::Itertools;

use super::build::Launch;
use crate::platform::shell;

const CODE_EXTENSIONS: [&str; 10] = ["py", "js", "jar", "java", "c", "cpp", "rs", "kt", "go", "sh"];

/// How to launch `command`: directly, which is quicker, unless it has shell syntax.
pub(super) fn launch(command: &str) -> Result<Launch> {
    ensure!(!command.trim().is_empty(), message!("empty-command"));
    if shell::is_script(command) {
        return Ok(Launch { script: Some(command.into()), ..Launch::default() });
    }
    let words = shell::split(command).filter(|words| !words.is_empty());
    let words = words.with_context(|| message!("unclosed-quote"))?;
    Ok(Launch { words: words.into_iter().map(OsString::from).collect(), ..Launch::default() })
}

/// The existing files that `command` mentions, which probably hold its program. A Java class name
/// stands for its `.java` and `.class` files.
pub(crate) fn files_named_in(command: &str) -> Vec<PathBuf> {
    let words = shell::split(command).unwrap_or_default();
    let pieces = command.split(|ch: char| ch.is_whitespace() || "\"';&|<>()".contains(ch));
    let names = words.iter().map(String::as_str).chain(pieces);
    let files = names.flat_map(|name| ["", ".java", ".class"].map(|it| format!("{name}{it}")));
    files.map(PathBuf::from).filter(|file| file.is_file()).unique().collect()
}

/// Whether `execution` shows that `command` failed before it started the learner's program.
pub(super) fn is_mistyped(command: &str, execution: &Execution) -> bool {
    let End::Crashed(Crash::Status(status)) = execution.end else { return false };
    let is_missing_code = |word: &String| {
        let path = Path::new(word);
        path.extension().is_some_and(|it| CODE_EXTENSIONS.iter().any(|code| it == *code))
            && !path.exists()
            && path.file_name().is_some_and(|it| execution.stderr.contains(&*it.to_string_lossy()))
    };
    // After a `cd`, paths are relative to another folder, so we cannot tell if a file is missing.
    let names_missing_code = |words: Vec<String>| {
        !words.iter().any(|word| word == "cd") && words.iter().any(is_missing_code)
    };
    !execution.read_input
        && (shell::could_not_run(command, status, &execution.stderr)
            || lacks_main_class(&execution.stderr)
            || shell::split(command).is_some_and(names_missing_code))
}

/// Whether Java's launcher, in any language, could not load the class to start. It names the
/// exception, but prints none of the frames that a program's own crash has.
fn lacks_main_class(stderr: &str) -> bool {
    // Java 8 names no exception, so its own English and Korean are listed too.
    const SIGNS: [&str; 4] = [
        "java.lang.ClassNotFoundException",
        "java.lang.NoClassDefFoundError",
        "Could not find or load main class",
        "찾거나 로드할 수 없습니다",
    ];
    SIGNS.iter().any(|sign| stderr.contains(sign)) && !stderr.contains("\tat ")
}
