//! `--escaped`, after which `{22}` in any argument stands for the character U+0022, and so on.
//!
//! The commands that we print use it for characters that quotes cannot protect: `"`, `%` and `$`,
//! which `cmd` and PowerShell treat differently, and control characters, which are unsafe to show.

use std::ffi::OsString;

use grid_core::text::printable;
use itertools::{Itertools, chain};
use regex_lite::{Captures, Regex};

use crate::platform::shell;

const FLAG: &str = "--escaped";

/// A command line that runs `binary` with `arguments`, and is safe to print to a terminal.
pub fn command_line(binary: &str, arguments: &[String]) -> String {
    let is_quotable = |word: &String| characters(word).all(|(_, is_quotable)| is_quotable);
    let words = if arguments.iter().all(is_quotable) {
        arguments.to_vec()
    } else {
        chain!([FLAG.into()], arguments.iter().map(|word| escape(word))).collect()
    };
    chain!([shell::own_command(binary)], words.iter().map(|word| shell::quote(word))).join(" ")
}

/// If the command line `words` begins with the flag, removes it and undoes the escapes.
pub(super) fn take(words: &mut Vec<OsString>) {
    if words.get(1).is_some_and(|word| word == FLAG) {
        words.remove(1);
        for word in &mut words[1..] {
            *word = word.to_str().and_then(unescape).map_or_else(|| word.clone(), Into::into);
        }
    }
}

/// Each character of `word`, and whether quoting is enough to protect it.
fn characters(word: &str) -> impl Iterator<Item = (char, bool)> {
    word.char_indices().map(|(at, ch)| {
        let alone = ch.to_string();
        (ch, printable(&alone) == alone && shell::can_quote_first(&word[at..]))
    })
}

fn escape(word: &str) -> String {
    let spell = |(ch, is_quotable): (char, bool)| {
        if is_quotable && ch != '{' { ch.into() } else { format!("{{{:x}}}", u32::from(ch)) }
    };
    characters(word).map(spell).collect()
}

/// Undoes the escapes in `word`. Braces that hold no valid code point stay as they are.
fn unescape(word: &str) -> Option<String> {
    let character = |escape: &Captures| {
        let code = u32::from_str_radix(&escape[1], 16).ok();
        code.and_then(char::from_u32).map_or_else(|| escape[0].into(), String::from)
    };
    Some(Regex::new(r"\{([[:xdigit:]]+)\}").ok()?.replace_all(word, character).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_word_comes_back_as_it_was() {
        for word in ["", "내 풀이\\", "a\n\u{1b}[2J\u{202e}", "{22}{{a}}", "\"%PATH%\" $x `y` “z”!"]
        {
            let escaped = escape(word);
            assert!(characters(&escaped).all(|(_, is_quotable)| is_quotable), "{escaped}");
            assert_eq!(unescape(&escaped).unwrap(), word);
        }
        assert_eq!(unescape("{}{x}{d800}{110000}").unwrap(), "{}{x}{d800}{110000}");
    }
}
