//! One number on the slow path: its value, or why it has none.

use std::fmt;

use super::chars::{is_digit, is_gap, is_zero_width, narrow, quoted};
use super::{ParseError, Span};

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

    /// Reads `token` as this field of `owner`.
    pub(super) fn read(
        self,
        text: &str,
        token: Span,
        owner: &dyn fmt::Display,
    ) -> Result<u32, ParseError> {
        let Self { name, min, max } = self;
        let word = &text[token.clone()];
        let fault = match value(word) {
            Ok(value) => match self.accept(value) {
                Some(value) => return Ok(value),
                None if value > u32::MAX.into() => "is far too large",
                None => "is out of range",
            },
            Err(fault) => fault,
        };
        let word = quoted(word);
        let message = format!("{owner}: {word} {fault}; expected {name}, in {min}..{max}");
        Err(ParseError::new(text, token, message))
    }
}

/// The value of `word`, saturated, or what is wrong with it.
pub(super) fn value(word: &str) -> Result<u64, &'static str> {
    let digits = |part: &str| !part.is_empty() && part.chars().all(is_digit);
    if digits(word) {
        let digit = |ch| u64::from(narrow(ch) as u8 - b'0');
        Ok(word.chars().fold(0, |sum: u64, ch| sum.saturating_mul(10).saturating_add(digit(ch))))
    } else if word.strip_prefix(['-', '−', '－']).is_some_and(digits) {
        Err("is negative")
    } else if word.split_once(['.', '．', '/']).is_some_and(|(_, fraction)| digits(fraction)) {
        Err("is not a whole number")
    } else {
        Err("is not a number")
    }
}

/// Refuses a gap before `token` that may as well be the inside of one number.
pub(super) fn check_gap(text: &str, token: &Span) -> Result<(), ParseError> {
    let before = text[..token.start].trim_end_matches(is_gap);
    let gap = &text[before.len()..token.start];
    if !before.ends_with(is_digit) {
        return Ok(());
    }
    let ambiguous = |why| ParseError::new(text, before.len()..token.start, why);
    if gap.chars().all(is_zero_width) {
        return Err(ambiguous("an invisible character splits these digits: one number or two?")
            .with_help("delete it, or put an ordinary space there"));
    }
    // In `5 1,000` the numbers are spaced, so the comma is probably no gap.
    let earlier = before.trim_end_matches(is_digit);
    let is_spaced = earlier.ends_with(' ') && earlier.trim_end_matches(' ').ends_with(is_digit);
    if gap == "," && token.len() == 3 && is_spaced {
        return Err(ambiguous("this comma may group thousands: one number or two?")
            .with_help("write numbers without thousands separators, with spaces between them"));
    }
    Ok(())
}
