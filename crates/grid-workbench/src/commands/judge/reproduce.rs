//! The shortest shell command that shows a failure again. The same seed gives the same cases.

use std::path::Path;

use grid_core::text::{decode, printable};
use grid_judge::Layout;
use itertools::Itertools;

use super::args::{Common, JudgeArgs, ShrinkArgs};
use crate::input::Input;

pub(super) fn judge(binary: &str, args: &JudgeArgs) -> String {
    let mut words = vec![binary.into(), "judge".into()];
    words.extend(program_and_limits(&args.common));
    words.extend(args.dir.iter().flat_map(|folder| ["-d".into(), word(folder)]));
    words.extend(args.runs.map(|runs| format!("--runs={runs}")));
    quote(words)
}

pub(super) fn shrink(binary: &str, args: &ShrinkArgs, input: &Input) -> String {
    let words = [binary.into(), "shrink".into(), word(&args.file)];
    let command = quote(words.into_iter().chain(program_and_limits(&args.common)));
    match decode(&input.bytes) {
        Ok(text) if args.file == Path::new("-") => {
            format!("printf '%s\\n' {} | {command}", quote(text.lines().map(String::from)))
        }
        _ => command,
    }
}

fn program_and_limits(args: &Common) -> Vec<String> {
    let mut words = Vec::from_iter(args.source.as_deref().map(word));
    words.extend(args.command.iter().flat_map(|command| ["-c".into(), command.clone()]));
    words.extend((args.layout.get() == Layout::Exam).then(|| "--cases".into()));
    words.extend((args.seed != 0).then(|| format!("--seed={}", args.seed)));
    words.extend(args.time_limit.map(|time| format!("-t{}", time.as_secs_f64())));
    words.extend(args.memory_limit.map(|bytes| format!("-m{bytes}B")));
    words.extend(args.output_limit.map(|bytes| format!("--output-limit={bytes}B")));
    words
}

/// A path that cannot be taken for an option.
fn word(path: &Path) -> String {
    let path = path.to_string_lossy();
    if path.len() > 1 && path.starts_with('-') { format!("./{path}") } else { path.into() }
}

/// Quotes each word for a POSIX shell, in a form that is also safe for a terminal.
fn quote(words: impl IntoIterator<Item = String>) -> String {
    let is_plain = |ch: char| ch.is_alphanumeric() || "-_./=".contains(ch);
    let quoted = |word: String| match shlex::try_quote(&word) {
        _ if !word.is_empty() && word.chars().all(is_plain) => word.clone(),
        Ok(quoted) if printable(&word) == word => quoted.into_owned(),
        _ => format!("$'{}'", word.as_bytes().escape_ascii()),
    };
    words.into_iter().map(quoted).join(" ")
}
