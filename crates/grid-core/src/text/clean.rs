//! The fast path: lines of ASCII with single spaces.
//!
//! Nothing here reports an error. `None` means "not clean", and the slow path reads the line again.

use super::Field;

const ONES: u64 = u64::from_ne_bytes([1; 8]);

/// The numbers of the line that starts `bytes`, and that line's length with its end.
#[inline]
pub(super) fn record<const N: usize>(
    bytes: &[u8],
    fields: &[Field; N],
) -> Option<([u32; N], usize)> {
    let (mut values, mut at) = ([0; N], 0);
    for (index, (value, field)) in values.iter_mut().zip(fields).enumerate() {
        if index > 0 {
            (bytes.get(at) == Some(&b' ')).then_some(())?;
            at += 1;
        }
        let rest = &bytes[at..];
        let (number, digits) = if field.max <= 9 { digit(rest) } else { number(rest) }?;
        *value = field.accept(number)?;
        at += digits;
    }
    Some((values, at + line_end(&bytes[at..])?))
}

/// As [`number`] for one digit. With the length known, the next read need not wait for this one.
#[inline]
fn digit(bytes: &[u8]) -> Option<(u64, usize)> {
    bytes.first().filter(|byte| byte.is_ascii_digit()).map(|byte| ((byte - b'0').into(), 1))
}

/// The number that starts `bytes`, and its length. Up to seven digits take no branch on length.
#[inline]
fn number(bytes: &[u8]) -> Option<(u64, usize)> {
    let Some(chunk) = bytes.first_chunk() else { return long_number(bytes) };
    let word = u64::from_le_bytes(*chunk) ^ (ONES * 0x30);
    let non_digits = (word.wrapping_add(ONES * 0x76) | word) & (ONES * 0x80);
    let digits = non_digits.trailing_zeros() as usize / 8;
    if !(1..8).contains(&digits) {
        return long_number(bytes);
    }
    // Shifting pads with leading zeros; each multiplication then joins neighbouring groups.
    let word = word << (64 - 8 * digits);
    let pairs = (word.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_ffff_0000_ffff;
    Some((fours.wrapping_mul((10_000 << 32) + 1) >> 32, digits))
}

fn long_number(bytes: &[u8]) -> Option<(u64, usize)> {
    let digits = bytes.iter().take(10).take_while(|byte| byte.is_ascii_digit()).count();
    let value = bytes[..digits].iter().fold(0, |sum, byte| sum * 10 + u64::from(byte - b'0'));
    (digits > 0).then_some((value, digits))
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
                assert_eq!(number(&bytes), Some((text.parse().unwrap(), digits)));
            }
        }
    }
}
