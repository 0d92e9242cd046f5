//! Splits command lines for `cmd`, and quotes words so that `cmd` and PowerShell read them alike.

use std::env;
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::Command;

/// The status of `cmd`, and of the Store's stand-in for Python, for an unknown command.
const UNKNOWN_COMMAND: i32 = 9009;

/// Splits `line` into words. Returns `None` if a quote is unclosed. A backslash is not an escape.
pub(crate) fn split(line: &str) -> Option<Vec<String>> {
    let mut is_quoted = false;
    let words = line.split(|ch: char| {
        is_quoted ^= ch == '"';
        !is_quoted && ch.is_ascii_whitespace()
    });
    let words = words.filter(|word| !word.is_empty()).map(|word| word.replace('"', "")).collect();
    (!is_quoted).then_some(words)
}

/// Whether `line` needs `cmd` to run. A bare name does, as it may be a built-in or a batch file. A
/// path is better started directly, since `cmd` does not understand `./a.exe`.
pub(crate) fn is_script(line: &str) -> bool {
    let starts_with_a_path = |words: Vec<String>| words.first().is_some_and(|it| it.contains(['/', '\\']));
    let mut unquoted = line.split('"').step_by(2);
    line.contains('%')
        || line.contains(r#"\""#)
        || unquoted.any(|part| part.contains(['|', '&', '<', '>', '(', ')', '^', '\n']))
        || split(line).is_some_and(|words| !starts_with_a_path(words))
}

pub(crate) fn command(script: &str) -> Command {
    let mut command = Command::new("cmd");
    // `cmd` has no escape for quotes. With /S it strips the outer pair and leaves the others alone.
    command.args(["/D", "/S", "/C"]).raw_arg(format!(r#""{script}""#));
    command
}

/// Whether `cmd` could not find a command. Its status may then also be 1, with a message that
/// starts with the quoted name in every language.
pub(crate) fn could_not_run(script: &str, status: i32, stderr: &str) -> bool {
    let name = stderr.strip_prefix('\'').and_then(|rest| rest.split_once('\''));
    status == UNKNOWN_COMMAND || status == 1 && name.is_some_and(|(it, _)| script.contains(it))
}

/// Whether quotes protect the first character of `rest`. `cmd` or PowerShell interprets the listed
/// characters even inside quotes, and a final backslash would escape the closing quote.
pub(crate) fn can_quote_first(rest: &str) -> bool {
    rest != "\\" && !rest.starts_with(['"', '%', '!', '$', '`', '“', '”', '„'])
}

pub(crate) fn quote(word: &str) -> String {
    let is_plain = |ch: char| ch.is_alphanumeric() || r"-_./\:=".contains(ch);
    // Unless quoted, PowerShell splits an option that contains `.` or `:` in two.
    let is_odd_option = word.starts_with('-') && word.contains(['.', ':']);
    if word.is_empty() || is_odd_option || !word.chars().all(is_plain) {
        format!(r#""{word}""#)
    } else {
        word.into()
    }
}

/// What the user types to start this program: `name` if that is on the PATH, or else its path.
pub(crate) fn own_command(name: &str) -> String {
    let is_on_path = which::which_global(name).is_ok();
    let path = env::current_exe().ok().filter(|_| !is_on_path);
    path.and_then(|path| command_for(&path, &env::current_dir().ok()?)).unwrap_or(name.into())
}

/// The command that starts `program` from `folder`. The path's root stays outside the quotes, since
/// PowerShell reads a command that begins with a quote as a string.
fn command_for(program: &Path, folder: &Path) -> Option<String> {
    let path = Path::new(".").join(program.strip_prefix(folder).unwrap_or(program));
    let (root, rest) = path.to_str()?.split_once('\\')?;
    let is_safe = rest.char_indices().all(|(at, _)| can_quote_first(&rest[at..]));
    (is_safe && !root.is_empty()).then(|| format!(r"{root}\{}", quote(rest)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_plain_line_that_starts_with_a_path_is_run_directly() {
        let line = r#""C:\Program Files (x86)\a.exe"  b\c "" d"e f""#;
        assert_eq!(split(line).unwrap(), [r"C:\Program Files (x86)\a.exe", r"b\c", "", "de f"]);
        assert!(!is_script(line) && !is_script("./a.exe"));
        assert!(["echo 0", r".\a | b", r".\a %B%", r#".\a "\"b\"""#].into_iter().all(is_script));
        assert_eq!(split(r#"a "b"#), None);
    }

    #[test]
    fn an_unknown_command_is_recognised_in_korean() {
        assert!(could_not_run("pyhton a.py", 1, "'pyhton'은(는) 내부 또는 외부 명령"));
        assert!(!could_not_run("python a.py", 1, "'list' object is not callable"));
    }

    #[test]
    fn a_programs_path_is_a_command_in_both_shells() {
        let from = |folder| command_for(Path::new(r"C:\내 것\k.exe"), Path::new(folder)).unwrap();
        assert_eq!([r"C:\내 것", r"D:\"].map(from), [r".\k.exe", r#"C:\"내 것\k.exe""#]);
    }
}
