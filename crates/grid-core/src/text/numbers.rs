//! The range of a number in an input, and how the slow path parses one or reports its error.

use super::chars::{half_width, is_digit, is_gap, is_quote, is_zero_width, quoted};
use super::{ParseError, PartName, Span};
use crate::message;

/// A number that an input must hold: its name in messages, and its range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    pub(super) name: &'static str,
    pub(super) min: u32,
    pub(super) max: u32,
}

impl Field {
    /// A number in `min..=max` that messages call `name`, such as "the side L".
    pub const fn new(name: &'static str, min: u32, max: u32) -> Self {
        Self { name, min, max }
    }

    #[inline]
    pub(super) fn accept(self, value: u64) -> Option<u32> {
        (u64::from(self.min)..=u64::from(self.max)).contains(&value).then_some(value as u32)
    }

    /// Parses `token` and checks its range. An error names the `part` of the input that it is in.
    pub(super) fn read(self, text: &str, token: Span, part: PartName) -> Result<u32, ParseError> {
        let value = value(&text[token.clone()]);
        if let Some(value) = value.ok().and_then(|value| self.accept(value)) {
            return Ok(value);
        }
        let Self { name, min, max } = self;
        let (part, word) = (part(), quoted(&text[token.clone()]));
        let fault = match value {
            Ok(value) if value > u32::MAX.into() => {
                message!("far-too-large", part, word, name, min, max)
            }
            Ok(_) => message!("out-of-range", part, word, name, min, max),
            Err(Malformed::Negative) => message!("negative", part, word, name, min, max),
            Err(Malformed::Fraction) => message!("not-whole", part, word, name, min, max),
            Err(Malformed::Other) => message!("not-a-number", part, word, name, min, max),
        };
        Err(ParseError::new(text, token, fault))
    }
}

#[derive(Clone, Copy)]
pub(super) enum Malformed {
    Negative,
    Fraction,
    Other,
}

/// The value of `word`, capped at `u64::MAX`, or why it is not a natural number.
pub(super) fn value(word: &str) -> Result<u64, Malformed> {
    let digits = |part: &str| !part.is_empty() && part.chars().all(is_digit);
    if digits(word) {
        let digit = |ch| u64::from(half_width(ch) as u8 - b'0');
        Ok(word.chars().fold(0, |sum: u64, ch| sum.saturating_mul(10).saturating_add(digit(ch))))
    } else if word.strip_prefix(['-', '−', '－']).is_some_and(digits) {
        Err(Malformed::Negative)
    } else if word.split_once(['.', '．', '/']).is_some_and(|(_, fraction)| digits(fraction)) {
        Err(Malformed::Fraction)
    } else {
        Err(Malformed::Other)
    }
}

/// Whether `word` is a whole number of either sign, as an answer is.
pub(super) fn is_integer(word: &str) -> bool {
    matches!(value(word), Ok(_) | Err(Malformed::Negative))
}

/// Fails if the gap before `token` could be part of one number, like the comma in `1,000`.
pub(super) fn check_gap(text: &str, token: &Span) -> Result<(), ParseError> {
    let before = text[..token.start].trim_end_matches(is_gap);
    let gap = &text[before.len()..token.start];
    if gap.is_empty() || !before.ends_with(is_digit) {
        return Ok(());
    }
    let ambiguous = |why| ParseError::new(text, before.len()..token.start, why);
    if gap.chars().all(is_zero_width) {
        return Err(ambiguous(message!("invisible-gap")).with_help(message!("invisible-gap-help")));
    }
    // In `5 1,000` spaces separate the numbers, and in `5,"1,000"` quotes do, so the last comma
    // probably marks thousands.
    let earlier = before.trim_end_matches(is_digit);
    let is_spaced = earlier.ends_with(' ') && earlier.trim_end_matches(' ').ends_with(is_digit);
    if gap == "," && token.len() == 3 && (is_spaced || earlier.ends_with(is_quote)) {
        return Err(ambiguous(message!("thousands")).with_help(message!("thousands-help")));
    }
    Ok(())
}
