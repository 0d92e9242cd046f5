//! Finds the lines of a source that need another of the learner's files, which no judge would have.
//!
//! The language's own tools confirm each, so a line that is switched off, or a file that only shares
//! its name with a library, does not count.

use std::ffi::OsString;

use grid_judge::internal::VISUAL_STUDIO_HEADERS;
use grid_judge::source::{Language, lex, line_of, pattern};

use super::build::{BuildError, Output, Source};

/// The unconditional imports of modules that lie beside `source`, and that `python` lacks.
pub(super) fn imported(source: &Source, python: &str) -> Result<Vec<usize>, BuildError> {
    let (code, mut lines) = (&lex(source.text, Language::Python).code, Vec::new());
    let import = pattern(r"(?m)^(?:from\s+(\S+)|import\s+([^;\n]+))");
    for found in import.captures_iter(code).filter_map(|it| it.get(1).or(it.get(2))) {
        let names = found.as_str().split(',').filter_map(|it| it.trim().split(['.', ' ']).next());
        for name in names.filter(|name| !name.is_empty()) {
            let module = source.home().join(name);
            if !module.is_dir() && !module.with_extension("py").is_file() {
                continue;
            }
            let mut command = source.tool(python);
            command.args(["-B", "-c", "import sys; __import__(sys.argv[1])", name]);
            if source.run(command)?.is_some_and(|output| !output.succeeded) {
                lines.push(line_of(code, found.start()));
            }
        }
    }
    Ok(lines)
}

/// The `#include` lines for which the compiler, given these `words`, opens a file beside `source`.
pub(super) fn included(source: &Source, words: &[OsString]) -> Result<Vec<usize>, BuildError> {
    let include = pattern(r#"(?m)^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)""#);
    let names = include.captures_iter(source.text).filter_map(|it| it.get(1));
    // Visual Studio's headers are a habit of their own.
    let names = names.filter(|it| !VISUAL_STUDIO_HEADERS.contains(&it.as_str()));
    let names: Vec<_> = names.filter(|it| source.home().join(it.as_str()).is_file()).collect();
    if names.is_empty() {
        return Ok(Vec::new());
    }
    let mut command = source.tool(&words[0]);
    command.args(&words[1..]).arg("-MM");
    // The list is for `make`, so it escapes each space.
    let opened = source.run(command)?.map(|it| it.stdout.replace("\\ ", " ")).unwrap_or_default();
    let names = names.into_iter().filter(|name| opened.contains(name.as_str()));
    Ok(names.map(|name| line_of(source.text, name.start())).collect())
}

/// The lines that javac refused when it compiled a source `alone`.
pub(super) fn unresolved(alone: &Output) -> Vec<usize> {
    let error = pattern(r"(?m)^Main\.java:(\d+):");
    let errors = error.captures_iter(&alone.stderr).filter(|_| !alone.succeeded);
    errors.filter_map(|it| it[1].parse().ok()).collect()
}
