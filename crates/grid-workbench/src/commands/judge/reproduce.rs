//! Builds the shortest command that reproduces a failure. The same seed gives the same cases.

use std::path::{MAIN_SEPARATOR, Path};

use grid_core::text::decode;
use grid_judge::Layout;

use super::args::{Common, JudgeArgs, ShrinkArgs};
use crate::commands::escapes::command_line;
use crate::input::Input;

pub(super) fn judge(binary: &str, args: &JudgeArgs) -> String {
    let mut words = vec!["judge".into()];
    words.extend(program_and_limits(&args.common));
    words.extend((args.layout.get() == Layout::Exam).then(|| "--cases".into()));
    words.extend(args.dir.iter().flat_map(|folder| ["-d".into(), path_argument(folder)]));
    words.extend(args.runs.map(|runs| format!("--runs={runs}")));
    command_line(binary, &words)
}

pub(super) fn shrink(binary: &str, args: &ShrinkArgs, input: &Input) -> String {
    let mut words = vec!["shrink".into(), path_argument(&args.file)];
    words.extend(program_and_limits(&args.common));
    words.extend((args.layout.get() == Layout::Exam).then(|| "--cases".into()));
    let piped = decode(&input.bytes).ok().filter(|_| args.file == Path::new("-"));
    words.extend(piped.into_iter().flat_map(|text| ["--stdin".into(), text.into()]));
    command_line(binary, &words)
}

/// The arguments that name the program, its seed and its limits.
pub fn program_and_limits(args: &Common) -> Vec<String> {
    let mut words = Vec::from_iter(args.source.as_deref().map(path_argument));
    words.extend(args.command.iter().flat_map(|command| ["-c".into(), command.clone()]));
    words.extend((args.seed != 0).then(|| format!("--seed={}", args.seed)));
    words.extend(args.time_limit.map(|time| format!("-t{}", time.as_secs_f64())));
    words.extend(args.memory_limit.map(|bytes| format!("-m{bytes}B")));
    words.extend(args.output_limit.map(|bytes| format!("--output-limit={bytes}B")));
    words
}

/// `path` as an argument: with no trailing separator, and with `./` if it looks like an option.
pub fn path_argument(path: &Path) -> String {
    let path = path.components().as_path().to_string_lossy();
    let is_like_an_option = path.len() > 1 && path.starts_with('-');
    if is_like_an_option { format!(".{MAIN_SEPARATOR}{path}") } else { path.into() }
}
