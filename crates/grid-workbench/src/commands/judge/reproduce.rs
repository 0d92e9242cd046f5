//! A shell command that shows a failure again.

use std::path::Path;

use grid_core::text::printable;
use grid_judge::{Case, Layout};
use itertools::Itertools;

use super::args::Common;
use crate::input;

/// A longer input is not worth pasting, and the same command line finds it again.
const MAX_INPUT: usize = 400;

pub(super) fn command(binary: &str, args: &Common, case: &Case) -> String {
    let can_be_found_again = *case.origin != input::name(Path::new("-"));
    if can_be_found_again && (case.input.len() > MAX_INPUT || case.instances.is_empty()) {
        let given = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
        return format!("{binary} {}", quote(given));
    }
    let mut words = vec![binary.into(), "shrink".into(), "-".into()];
    if case.layout == Layout::Exam {
        words.push("--cases".into());
    }
    words.extend(args.time_limit.map(|time| format!("-t{}", time.as_secs_f64())));
    words.extend(args.memory_limit.map(|bytes| format!("-m{bytes}B")));
    words.extend(args.output_limit.map(|bytes| format!("--output-limit={bytes}B")));
    if let Some(command) = &args.command {
        words.extend(["-c".into(), command.clone()]);
    }
    if let Some(source) = args.source.as_deref().map(|path| path.to_string_lossy()) {
        words.push(if source.starts_with('-') { format!("./{source}") } else { source.into() });
    }
    format!("printf '%s\\n' {} | {}", quote(case.input.lines().map(String::from)), quote(words))
}

/// Quotes each word for a POSIX shell, in a form that is also safe for a terminal.
fn quote(words: impl IntoIterator<Item = String>) -> String {
    let quoted = |word: String| match shlex::try_quote(&word) {
        Ok(quoted) if printable(&word) == word => quoted.into_owned(),
        _ => format!("$'{}'", word.as_bytes().escape_ascii()),
    };
    words.into_iter().map(quoted).join(" ")
}
