//! Writes what the reader reads.

/// `digits`, each 0 to 9, with spaces between them.
///
/// ```
/// assert_eq!(grid_core::text::digit_line([0, 2, 1]), "0 2 1");
/// ```
pub fn digit_line(digits: impl IntoIterator<Item = u8>) -> String {
    let mut line: String =
        digits.into_iter().flat_map(|digit| [char::from(b'0' + digit), ' ']).collect();
    line.pop();
    line
}
