//! The fast path: ASCII digits and cells, with any ASCII white space between them.
//!
//! Nothing here reports an error. On `None`, the slow path reads the line again. Each function also
//! skips the white space after what it reads, so the next one starts on data.

use super::Field;

const ONES: u64 = u64::from_ne_bytes([1; 8]);

/// The number of digits in `u32::MAX`.
const MAX_DIGITS: usize = 10;

/// The white space that must follow a number or a row. Each bit allows one kind of gap.
#[derive(Clone, Copy)]
pub(super) enum Gap {
    /// White space, and then more on the same line.
    InLine = 0b01,
    /// White space with a line end in it, or the end of the text.
    LineEnd = 0b10,
    /// Either kind, for an input that has all its numbers on one line.
    Any = 0b11,
}

/// The [`Gap`] for each white-space byte, and 0 for every other byte.
const GAPS: [u8; 256] = {
    let mut gaps = [0; 256];
    gaps[b' ' as usize] = Gap::InLine as u8;
    gaps[b'\t' as usize] = Gap::InLine as u8;
    gaps[b'\x0c' as usize] = Gap::InLine as u8;
    gaps[b'\n' as usize] = Gap::LineEnd as u8;
    gaps[b'\r' as usize] = Gap::LineEnd as u8;
    gaps
};

impl Gap {
    /// Skips a gap of this kind at the start of `bytes` and returns the rest, or `None` if there is
    /// no such gap.
    #[inline]
    fn skip(self, bytes: &[u8]) -> Option<&[u8]> {
        let kind = |byte: &u8| GAPS[usize::from(*byte)];
        if let [first, b'!'..=u8::MAX, ..] = bytes {
            return (kind(first) & self as u8 != 0).then(|| &bytes[1..]);
        }
        let (mut rest, mut found) = (bytes, 0);
        while let Some(next @ 1..) = rest.first().map(kind) {
            (rest, found) = (&rest[1..], found.max(next));
        }
        let found = if rest.is_empty() { Self::LineEnd as u8 } else { found };
        (found & self as u8 != 0).then_some(rest)
    }
}

/// Reads one record that ends in `last_gap`. Returns its numbers and the remaining bytes.
#[inline(always)]
#[expect(clippy::inline_always, reason = "the fields' ranges fold into the caller's loop")]
pub(super) fn record<'a, const N: usize>(
    mut bytes: &'a [u8],
    fields: &[Field; N],
    last_gap: Gap,
) -> Option<([u32; N], &'a [u8])> {
    let mut values = [0; N];
    for (index, (value, field)) in values.iter_mut().zip(fields).enumerate() {
        let (number, rest) = if field.max <= 9 { digit(bytes) } else { number(bytes) }?;
        *value = field.accept(number)?;
        bytes = if index + 1 < N { Gap::InLine } else { last_gap }.skip(rest)?;
    }
    Some((values, bytes))
}

/// Reads records into `slots`, until they are full or a record needs the slow path. Returns how
/// many were read, and the remaining bytes.
#[inline(never)] // On its own, the loop keeps all its values in registers.
pub(super) fn records<'a, const N: usize>(
    mut bytes: &'a [u8],
    fields: &[Field; N],
    last_gap: Gap,
    slots: &mut [[u32; N]],
) -> (usize, &'a [u8]) {
    for (count, slot) in slots.iter_mut().enumerate() {
        let Some(read) = record(bytes, fields, last_gap) else { return (count, bytes) };
        (*slot, bytes) = read;
    }
    (slots.len(), bytes)
}

/// Like [`number`], for a field of one digit. The length is fixed, so the CPU can start on the next
/// field before this one is checked.
#[inline]
fn digit(bytes: &[u8]) -> Option<(u64, &[u8])> {
    // A byte that is not a digit gives a value above 9, which the field then rejects.
    bytes.split_first().map(|(byte, rest)| ((byte ^ b'0').into(), rest))
}

/// Reads a number, and returns it with the remaining bytes. Up to seven digits are converted
/// together in one 64-bit word, with no branch on how many there are.
#[inline]
fn number(bytes: &[u8]) -> Option<(u64, &[u8])> {
    let Some(eight) = bytes.first_chunk() else { return long_number(bytes) };
    let word = u64::from_le_bytes(*eight) ^ (ONES * 0x30);
    let non_digits = (word.wrapping_add(ONES * 0x76) | word) & (ONES * 0x80);
    if non_digits == 0 {
        return long_number(bytes);
    }
    let digits = non_digits.trailing_zeros() as usize / 8;
    // The shift drops the bytes after the number, and pads it to eight digits with leading zeros.
    (digits > 0).then(|| (eight_digits(word << (64 - 8 * digits)), &bytes[digits..]))
}

/// Like [`number`], a digit at a time: for eight digits or more, or in the text's last seven bytes.
#[inline]
fn long_number(bytes: &[u8]) -> Option<(u64, &[u8])> {
    let digits = bytes.iter().take(MAX_DIGITS).take_while(|byte| byte.is_ascii_digit());
    let append = |(value, length), byte: &u8| (value * 10 + u64::from(byte - b'0'), length + 1);
    let (value, length) = digits.fold((0, 0), append);
    (length > 0).then(|| (value, &bytes[length..]))
}

/// The number whose eight digits are the bytes of `word`, from the lowest byte. The multiplications
/// combine the digits into pairs, the pairs into fours, and the fours into the result.
#[inline]
fn eight_digits(word: u64) -> u64 {
    let pairs = (word.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul((10_000 << 32) + 1) >> 32
}

/// Appends to `cells` a row of `cols` digits, none above `max`, that ends in `last_gap`. Returns
/// the remaining bytes.
#[inline]
pub(super) fn digit_row<'a, T>(
    bytes: &'a [u8],
    (cols, max): (usize, u8),
    last_gap: Gap,
    cell: impl Fn(u8) -> T,
    cells: &mut Vec<T>,
) -> Option<&'a [u8]> {
    let value = |byte: u8| Some(byte ^ b'0').filter(|&value| value <= max);
    let mut rest = bytes;
    if let Some((digits, after)) = evenly_spaced(bytes, cols - 1, max) {
        cells.extend(digits.map(&cell));
        rest = after;
    } else {
        for _ in 1..cols {
            let (&digit, after) = rest.split_first()?;
            cells.push(cell(value(digit)?));
            rest = Gap::InLine.skip(after)?;
        }
    }
    let (&last, after) = rest.split_first()?;
    cells.push(cell(value(last)?));
    last_gap.skip(after)
}

/// Reads `count` digits that each have exactly one space or tab after them. Returns their values
/// and the remaining bytes.
#[inline]
fn evenly_spaced(bytes: &[u8], count: usize, max: u8) -> Option<(impl Iterator<Item = u8>, &[u8])> {
    let (row, rest) = bytes.split_at_checked(2 * count)?;
    let gap = if row.last() == Some(&b'\t') { b'\t' } else { b' ' };
    // XOR with `zero` turns a digit and its gap into the digit's value, and any other two bytes
    // into a value above 9.
    let zero = u16::from_le_bytes([b'0', gap]);
    let values = row.as_chunks().0.iter().map(move |pair| u16::from_le_bytes(*pair) ^ zero);
    // No early exit, so that the loop vectorises.
    let excess = values.clone().fold(0, |excess, value| excess | value.saturating_sub(max.into()));
    let is_even = excess == 0 && rest.first().is_some_and(u8::is_ascii_digit);
    is_even.then(|| (values.map(|value| value as u8), rest))
}

/// Reads a line of exactly `cols` cells. Returns the cells, and the bytes after the line's end.
#[inline]
pub(super) fn char_row(
    bytes: &[u8],
    cols: usize,
    is_cell: impl Fn(u8) -> bool,
) -> Option<(&[u8], &[u8])> {
    let (row, rest) = bytes.split_at_checked(cols)?;
    all(row, is_cell).then_some((row, Gap::LineEnd.skip(rest)?))
}

/// Like [`Iterator::all`], but with no early exit, so that the loop vectorises.
#[inline]
pub(super) fn all(bytes: &[u8], is_wanted: impl Fn(u8) -> bool) -> bool {
    bytes.iter().fold(true, |all, &byte| all & is_wanted(byte))
}

/// The length of the run of wanted bytes at the start. It tests 64 at a time, which vectorises.
#[inline]
pub(super) fn run_length(bytes: &[u8], is_wanted: impl Fn(u8) -> bool) -> usize {
    const CHUNK: usize = 64;
    let chunks = bytes.as_chunks::<CHUNK>().0.iter();
    let whole = CHUNK * chunks.take_while(|&chunk| all(chunk, &is_wanted)).count();
    whole + bytes[whole..].iter().take_while(|&&byte| is_wanted(byte)).count()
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
                for end in [digits, digits + 1, bytes.len()] {
                    let expected = (text.parse().unwrap(), &bytes[digits..end]);
                    assert_eq!(number(&bytes[..end]), Some(expected));
                }
            }
        }
    }
}
