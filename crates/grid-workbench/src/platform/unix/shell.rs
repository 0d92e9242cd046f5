//! Command lines, as a POSIX shell reads them.

use std::process::Command;

/// The words of `line`, unless it has an unclosed quote.
pub(crate) fn split(line: &str) -> Option<Vec<String>> {
    shlex::split(line)
}

/// Whether `line` needs more than to be split into words.
pub(crate) fn is_script(line: &str) -> bool {
    line.contains(|ch| "|&;<>()$`*?~=[{\n".contains(ch))
}

/// What makes the shell run `script`.
pub(crate) fn command(script: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", script]);
    command
}

/// Whether a `script` that ended so could not find a command, or could not start it.
pub(crate) fn could_not_run(_script: &str, status: i32, _stderr: &str) -> bool {
    matches!(status, 126 | 127)
}

/// Whether [`quote`] can keep the first character of `rest`, the end of a word.
pub(crate) fn can_quote_first(_rest: &str) -> bool {
    true
}

/// `word`, which has no control character, in a form that the shell takes as it is.
pub(crate) fn quote(word: &str) -> String {
    let is_plain = |ch: char| ch.is_alphanumeric() || "-_./=".contains(ch);
    match shlex::try_quote(word) {
        Ok(quoted) if word.is_empty() || !word.chars().all(is_plain) => quoted.into(),
        _ => word.into(),
    }
}

/// What to type to start this program, whose `name` that is.
pub(crate) fn own_command(name: &str) -> String {
    name.into()
}
