//! Writes to a terminal: colour, line wrapping, and escaping of untrusted text.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use grid_core::text::printable;
use grid_core::{Locale, Message, message};
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

/// For a heading.
pub const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dimmed();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
/// For a failure.
pub const BAD: Style = AnsiColor::Red.on_default().bold();
/// For what should catch the eye.
pub const NOTICE: Style = AnsiColor::Yellow.on_default().bold();

/// `text` between the escape codes of `style`.
pub fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// An output stream, and the language to write in.
pub struct Screen<'a> {
    /// Where the text goes.
    pub out: &'a mut dyn Write,
    /// The reader's language.
    pub locale: Locale<'a>,
}

impl Screen<'_> {
    /// Writes `message` as a line in `style`.
    pub fn line(&mut self, style: Style, message: &Message) -> io::Result<()> {
        writeln!(self.out, "{}", styled(style, message.render(self.locale)))
    }

    /// Writes `message` indented, and broken between words.
    pub(crate) fn paragraph(&mut self, message: &Message) -> io::Result<()> {
        let text = message.render(self.locale);
        text.lines().flat_map(wrap).try_for_each(|line| writeln!(self.out, "  {line}"))
    }

    /// Writes untrusted `text` indented and escaped. Long lines are cut short, and a text of more
    /// than `max_lines` loses its middle.
    pub fn block(&mut self, text: &str, max_lines: usize) -> io::Result<()> {
        const MAX_WIDTH: usize = 200;
        let note = |message: Message| styled(DIM, message.render(self.locale));
        let lines: Vec<&str> = text.lines().collect();
        let hidden = max_lines / 2..(lines.len() + max_lines / 2).saturating_sub(max_lines);
        for (index, line) in lines.iter().enumerate() {
            if !hidden.contains(&index) {
                let start: String = line.chars().take(MAX_WIDTH).collect();
                let more = if start.len() < line.len() { "..." } else { "" };
                writeln!(self.out, "    {}{more}", printable(&start.replace('\t', "    ")))?;
            } else if index == hidden.start {
                writeln!(self.out, "    {}", note(message!("more-lines", count = hidden.len())))?;
            }
        }
        if lines.is_empty() {
            writeln!(self.out, "    {}", note(message!("nothing")))?;
        }
        Ok(())
    }
}

/// Wraps `text` between words, but never inside a position such as `(2, 1)`, nor between a Korean
/// noun and its number or position, as in `3번 기사` and `(2, 1) 칸`.
pub(crate) fn wrap(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(' ').map(String::from).coalesce(|word, next| {
        let is_open = word.starts_with('(') && word.ends_with(',') && !word.contains(')');
        let is_numbered = word.ends_with('번') || next.starts_with('칸');
        if is_open || is_numbered { Ok(format!("{word} {next}")) } else { Err((word, next)) }
    });
    pack(words, " ")
}

/// Joins `items` with `gap` into lines, breaking only between items. Hangul is two columns wide.
pub(crate) fn pack(
    items: impl IntoIterator<Item = String>,
    gap: &str,
) -> impl Iterator<Item = String> {
    /// With a gap and an indent, this fills 80 columns.
    const WIDTH: usize = 76;
    items.into_iter().coalesce(move |line, item| {
        if line.width() + item.width() < WIDTH {
            Ok(format!("{line}{gap}{item}"))
        } else {
            Err((line, item))
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_filled_by_display_width() {
        // Each word is six columns wide, but they take six, nine and twelve bytes.
        for word in ["knight", "참가자", "éééééé"] {
            let lines = wrap(&[word; 12].join(" ")).collect_vec();
            assert_eq!(lines, [[word; 11].join(" "), word.into()]);
        }
    }

    #[test]
    fn a_noun_stays_with_its_number() {
        let filler = "가".repeat(34);
        for tail in ["3번 기사가", "(2, 1) 칸으로"] {
            assert_eq!(wrap(&format!("{filler} {tail}")).collect_vec(), [&filler, tail]);
        }
    }
}
