//! Command lines, as a POSIX shell reads them.

use std::process::Command;

/// Splits `line` into words. Returns `None` if it has an unclosed quote.
pub(crate) fn split(line: &str) -> Option<Vec<String>> {
    shlex::split(line)
}

/// Whether `line` has shell syntax, such as a pipe or a variable, and so needs a shell to run.
pub(crate) fn is_script(line: &str) -> bool {
    line.contains(|ch| "|&;<>()$`*?~=[{\n".contains(ch))
}

/// The command that runs `script` in the shell.
pub(crate) fn command(script: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", script]);
    command
}

/// Whether this result of `script` means that the shell could not find or start a command.
pub(crate) fn could_not_run(_script: &str, status: i32, _stderr: &str) -> bool {
    matches!(status, 126 | 127)
}

/// Whether [`quote`] can protect the first character of `rest`, which is a suffix of a word.
pub(crate) fn can_quote_first(_rest: &str) -> bool {
    true
}

/// Quotes `word` for the shell if it needs that. It must have no control characters.
pub(crate) fn quote(word: &str) -> String {
    let is_plain = |ch: char| ch.is_alphanumeric() || "-_./=".contains(ch);
    match shlex::try_quote(word) {
        Ok(quoted) if word.is_empty() || !word.chars().all(is_plain) => quoted.into(),
        _ => word.into(),
    }
}

/// What the user types to start this program, which is called `name`.
pub(crate) fn own_command(name: &str) -> String {
    name.into()
}
