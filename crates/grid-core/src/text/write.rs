//! Writes inputs and answers as the contest does.

use std::fmt::Write;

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

/// Appends `answer` and a line end. If its case has a `number`, the answer is put on one line after
/// `#number`, as the exam format requires.
#[doc(hidden)]
pub fn push_answer(output: &mut String, number: Option<usize>, answer: &str) {
    if let Some(number) = number {
        // Writing to a string cannot fail.
        let _ = write!(output, "#{number}");
        output.extend(answer.lines().flat_map(|line| [" ", line]));
    } else {
        output.push_str(answer);
    }
    output.push('\n');
}
