//! Bytes to text, in the encodings that editors and shells on Korean Windows write.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::ParseError;
use crate::message;

const CTRL_Z: u8 = 0x1a;

/// Decodes UTF-8, UTF-16 or CP949, with or without a byte-order mark. UTF-8 is borrowed.
///
/// # Errors
///
/// If `bytes` is in none of these encodings.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ParseError> {
    let (encoding, bom) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess_encoding(bytes), 0));
    let mut bytes = &bytes[bom..];
    if encoding != UTF_8 && bytes.len() % 2 == 1 {
        // `copy` ends a file with a one-byte Ctrl-Z, whatever its encoding.
        bytes = bytes.strip_suffix(&[CTRL_Z]).unwrap_or(bytes);
    }
    let strictly = |encoding: &'static Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes)
    };
    // What the web calls EUC-KR is CP949.
    let korean = || (encoding == UTF_8).then(|| strictly(EUC_KR)).flatten();
    strictly(encoding).or_else(korean).ok_or_else(|| {
        let (text, _) = encoding.decode_without_bom_handling(bytes);
        not_text(&text, text.find(['\0', char::REPLACEMENT_CHARACTER]).unwrap_or(0))
    })
}

/// UTF-16 without a byte-order mark shows as a zero in every other byte.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let start = &bytes[..bytes.len().min(32)];
    if !start.contains(&0) {
        return UTF_8;
    }
    let zeros = |from| start.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > even + start.len() / 5 => UTF_16LE,
        (even, odd) if even > odd + start.len() / 5 => UTF_16BE,
        _ => UTF_8,
    }
}

/// `text` without the Ctrl-Z that ends typed input on Windows.
pub(super) fn without_ctrl_z(text: &str) -> &str {
    match text.trim_end().strip_suffix(char::from(CTRL_Z)) {
        Some(before) => before.trim_end_matches(char::from(CTRL_Z)),
        None => text,
    }
}

pub(super) fn not_text(text: &str, at: usize) -> ParseError {
    ParseError::new(text, at..at, message!("not-text")).with_help(message!("not-text-help"))
}
