//! Classifies the characters of an input, and escapes them for messages.

/// The ASCII character for a full-width form, such as `3` for `３`. Others are unchanged.
pub(super) fn half_width(ch: char) -> char {
    match ch {
        '\u{ff01}'..='\u{ff5e}' => char::from((ch as u32 - 0xfee0) as u8),
        _ => ch,
    }
}

pub(super) fn is_digit(ch: char) -> bool {
    half_width(ch).is_ascii_digit()
}

/// Whether `byte` is an ASCII digit, a space or a tab.
#[expect(clippy::needless_bitwise_bool, reason = "without branches, it is tested in vector lanes")]
pub(super) fn is_digit_or_blank(byte: u8) -> bool {
    byte.is_ascii_digit() | (byte == b' ') | (byte == b'\t')
}

pub(super) fn is_zero_width(ch: char) -> bool {
    matches!(ch, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// Whether `ch` is a *gap*: a character that may separate two numbers or cells.
pub(super) fn is_gap(ch: char) -> bool {
    ch.is_whitespace() || is_zero_width(ch) || is_comma(ch)
}

/// Whether `ch` is a comma, or the semicolon that some spreadsheets write for one.
pub(super) fn is_comma(ch: char) -> bool {
    matches!(half_width(ch), ',' | ';')
}

pub(super) fn is_line_end(ch: char) -> bool {
    matches!(ch, '\n' | '\r')
}

pub(super) fn is_quote(ch: char) -> bool {
    matches!(ch, '"' | '\'' | '“' | '”' | '‘' | '’')
}

pub(super) fn is_opener(ch: char) -> bool {
    matches!(ch, '[' | '{' | '(')
}

pub(super) fn is_closer(ch: char) -> bool {
    matches!(ch, ']' | '}' | ')')
}

/// Whether `ch` is *margin*: a gap, quote or bracket, which may surround a line's data.
pub(super) fn is_margin(ch: char) -> bool {
    is_gap(ch) || is_quote(ch) || is_opener(ch) || is_closer(ch)
}

/// `text` with its control characters and invisible characters escaped, so it is safe to print.
///
/// ```
/// assert_eq!(grid_core::text::printable("달\x1b[2J\n"), r"달\u{1b}[2J\n");
/// ```
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for ch in text.chars() {
        let reorders = matches!(ch, '\u{61c}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if ch.is_control() || is_zero_width(ch) || reorders {
            shown.extend(ch.escape_default());
        } else {
            shown.push(ch);
        }
    }
    shown
}

/// The start of `text`, printable and in backquotes, for a message.
pub(super) fn quoted(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((cut, _)) => format!("`{}...`", printable(&text[..cut])),
        None => format!("`{}`", printable(text)),
    }
}

/// `count` and `noun`, with an "s" for the plural, as in "1 number" or "3 numbers".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
