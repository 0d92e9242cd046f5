//! The fast path: lines of ASCII with single spaces.
//!
//! Nothing here reports an error. `None` means "not clean", and the slow path reads the line again.

use super::Field;

const ONES: u64 = u64::from_ne_bytes([1; 8]);

/// The length of `u32::MAX`.
const MAX_DIGITS: usize = 10;

/// The bytes that a record is read from: enough for five of the longest numbers and the line's end.
const WINDOW: usize = 64;

/// The numbers of the line that starts `bytes`, and that line's length with its end.
#[inline(always)]
#[expect(clippy::inline_always, reason = "the fields' ranges fold into the caller's loop")]
pub(super) fn record<const N: usize>(
    bytes: &[u8],
    fields: &[Field; N],
) -> Option<([u32; N], usize)> {
    // With the length a constant, one check here replaces those of every read below.
    let window: &[u8; WINDOW] = match bytes.first_chunk() {
        Some(window) => window,
        None => &padded(bytes),
    };
    let (mut values, mut at) = ([0; N], 0);
    for (index, (value, field)) in values.iter_mut().zip(fields).enumerate() {
        if index > 0 {
            (window.get(at) == Some(&b' ')).then_some(())?;
            at += 1;
        }
        let rest = window.get(at..)?.first_chunk()?;
        let (number, digits) = if field.max <= 9 { digit(rest) } else { number(rest) }?;
        *value = field.accept(number)?;
        at += digits;
    }
    Some((values, at + line_end(window.get(at..)?)?))
}

/// The end of the input, and then zeros, which no clean line holds.
#[cold]
fn padded(bytes: &[u8]) -> [u8; WINDOW] {
    let mut window = [0; WINDOW];
    window[..bytes.len()].copy_from_slice(bytes);
    window
}

/// As [`number`] for one digit. With the length known, the next read need not wait for this one.
#[inline]
fn digit(bytes: &[u8; MAX_DIGITS]) -> Option<(u64, usize)> {
    bytes[0].is_ascii_digit().then(|| ((bytes[0] - b'0').into(), 1))
}

/// The number that starts `bytes`, and its length. Up to seven digits take no branch on length.
#[inline]
fn number(bytes: &[u8; MAX_DIGITS]) -> Option<(u64, usize)> {
    let word = u64::from_le_bytes(*bytes.first_chunk()?) ^ (ONES * 0x30);
    let non_digits = (word.wrapping_add(ONES * 0x76) | word) & (ONES * 0x80);
    if non_digits == 0 {
        let rest = bytes[8..].iter().take_while(|byte| byte.is_ascii_digit());
        let append = |(value, digits), byte: &u8| (value * 10 + u64::from(byte - b'0'), digits + 1);
        return Some(rest.fold((eight_digits(word), 8), append));
    }
    let digits = non_digits.trailing_zeros() as usize / 8;
    // Shifting pads with leading zeros.
    (digits > 0).then(|| (eight_digits(word << (64 - 8 * digits)), digits))
}

/// The value of a digit in each byte. Each multiplication joins neighbouring groups.
#[inline]
fn eight_digits(word: u64) -> u64 {
    let pairs = (word.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul((10_000 << 32) + 1) >> 32
}

/// Appends a line of `cols` digits, none above `max`, and returns its length with its end.
#[inline]
pub(super) fn digit_row<T>(
    bytes: &[u8],
    cols: usize,
    max: u8,
    cell: impl Fn(u8) -> T,
    cells: &mut Vec<T>,
) -> Option<usize> {
    let (row, rest) = bytes.split_at_checked(2 * cols - 1)?;
    let (pairs, last) = row.as_chunks::<2>();
    // A digit and its space become the digit's value; any other pair becomes more than 9.
    let values = pairs.iter().map(|pair| u16::from_le_bytes(*pair) ^ u16::from_le_bytes(*b"0 "));
    let last = last[0] ^ b'0';
    // No early exit, so that the loop vectorises.
    let excess = values.clone().fold(0, |excess, value| excess | value.saturating_sub(max.into()));
    let end = line_end(rest).filter(|_| excess == 0 && last <= max)?;
    cells.extend(values.map(|value| cell(value as u8)));
    cells.push(cell(last));
    Some(row.len() + end)
}

/// The line of `cols` cells that starts `bytes`, and its length with its end.
#[inline]
pub(super) fn char_row(
    bytes: &[u8],
    cols: usize,
    is_cell: impl Fn(u8) -> bool,
) -> Option<(&[u8], usize)> {
    let (row, rest) = bytes.split_at_checked(cols)?;
    let end = line_end(rest)?;
    row.iter().fold(true, |all, &byte| all & is_cell(byte)).then_some((row, cols + end))
}

#[inline]
fn line_end(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [b'\n', ..] => Some(1),
        [b'\r' | b' ', b'\n', ..] => Some(2),
        [b' ', b'\r', b'\n', ..] => Some(3),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_of_every_length_stop_at_the_first_other_byte() {
        for digits in 1..=10 {
            let text = &"9081726354"[..digits];
            for next in (0..=u8::MAX).filter(|byte| !byte.is_ascii_digit()) {
                let bytes = [text.as_bytes(), &[next], b"12345678"].concat();
                assert_eq!(
                    number(bytes.first_chunk().unwrap()),
                    Some((text.parse().unwrap(), digits))
                );
            }
        }
    }
}
