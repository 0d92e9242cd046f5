//! Bytes to text, in the encodings that editors and shells on Korean Windows write.

use std::borrow::Cow;

use encoding_rs::{DecoderResult, EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::{ParseError, lines};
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
    if let Some(text) = (encoding == UTF_8).then(|| strictly(UTF_8)).flatten() {
        return Ok(text);
    }
    // What the web calls EUC-KR is CP949.
    let other = if encoding == UTF_8 { EUC_KR } else { encoding };
    let is_valid = valid_up_to(other, bytes) == bytes.len();
    is_valid.then(|| strictly(other)).flatten().ok_or_else(|| {
        let near = bytes.len().min(valid_up_to(encoding, bytes) + lines::REACH);
        let (text, _) = encoding.decode_without_bom_handling(&bytes[..near]);
        not_text(&text, text.find(['\0', char::REPLACEMENT_CHARACTER]).unwrap_or(0))
    })
}

/// As [`decode`], for a source file or a program's output, which must be read whatever it holds.
///
/// Such text may mix encodings, so if it is in none as a whole, each line is decoded by itself, and
/// what is still not text becomes U+FFFD. A byte-order mark is kept, since it can be a fault there.
#[doc(hidden)]
pub fn decode_lossy(bytes: &[u8]) -> String {
    let decode_line = |line| decode(line).unwrap_or_else(|_| String::from_utf8_lossy(line));
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').map(decode_line);
    let text = decode(bytes).map_or_else(|_| lines.collect(), Cow::into_owned);
    if Encoding::for_bom(bytes).is_some() { format!("\u{feff}{text}") } else { text }
}

/// How many of the first `bytes` are text in `encoding`. Decoding them would first take room for
/// all of `bytes`, and several times over.
fn valid_up_to(encoding: &'static Encoding, bytes: &[u8]) -> usize {
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let (mut scratch, mut done) = ([0; 4096], 0);
    loop {
        let (result, read, _) =
            decoder.decode_to_utf8_without_replacement(&bytes[done..], &mut scratch, true);
        done += read;
        match result {
            DecoderResult::OutputFull => {}
            DecoderResult::InputEmpty => return done,
            DecoderResult::Malformed(bad, after) => return done - usize::from(bad + after),
        }
    }
}

/// UTF-16 without a byte-order mark has zero bytes, and in the right order reads as likely text.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let first = |count: usize| &bytes[..bytes.len().min(count)];
    // A Hangul title has no zero bytes, so the sample must reach past it.
    let sample = if first(32).is_ascii() && !first(32).contains(&0) { &[] } else { first(4096) };
    if !sample.contains(&0) {
        return UTF_8;
    }
    let (pairs, _) = sample.as_chunks();
    let score = |unit: fn([u8; 2]) -> u16| pairs.iter().filter(|&&it| is_likely(unit(it))).count();
    match (score(u16::from_le_bytes), score(u16::from_be_bytes)) {
        (little, big) if little.max(big) <= pairs.len() / 3 => UTF_8,
        (little, big) if little >= big => UTF_16LE,
        _ => UTF_16BE,
    }
}

/// Whether `unit` is ASCII text, the ideographic space, a Hangul syllable or a full-width form.
fn is_likely(unit: u16) -> bool {
    matches!(unit, 0x09..=0x0d | 0x20..=0x7e | 0x3000 | 0xac00..=0xd7a3 | 0xff01..=0xff5e)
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
