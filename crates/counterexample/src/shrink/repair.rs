//! Repairs a candidate whose validator names a number that is out of range.
//!
//! A smaller board leaves positions outside it, and a lower count leaves ids above it. A validator
//! that uses testlib then says so: `r equals to 5, violates the range [0, 2] (stdin, line 2)`.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::text::{Place, Text};

static VIOLATION: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(-?\d+),? violates the range \[(-?\d+), ([^\]]+)\] \(stdin, line (\d+)\)";
    Regex::new(pattern).expect("the pattern is valid")
});

/// Moves the number that `complaint` names into its range, and those below it in the same column.
pub(super) fn clamp(text: &mut Text, complaint: &str) -> Option<()> {
    let (_, [value, min, max, line]) = VIOLATION.captures(complaint)?.extract();
    // A large bound is written like `10^9`. Shrinking never raises a number that far.
    let (min, max) = (min.parse().ok()?, max.parse().unwrap_or(i64::MAX));
    let line = line.parse::<usize>().ok()?.checked_sub(1)?;
    let words = text.lines.get(line).filter(|_| min <= max)?;
    let (word, width) = (words.iter().position(|it| it == value)?, words.len());
    let alike = text.lines[line..].iter().take_while(|it| it.len() == width).count();
    // The first line is a header, even if the lines after it are as wide.
    for line in (line..line + alike).take(if line == 0 { 1 } else { alike }) {
        let place = Place { line, word };
        if let Some(number) = text.number(place).filter(|it| !(min..=max).contains(it)) {
            text[place] = number.clamp(min, max).to_string();
        }
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_column_is_moved_into_the_range_that_testlib_names() {
        let mut text = Text::new("3 7\n1 7\n2 2\n9 8\n7\n");
        let said = "FAIL Integer parameter [name=c] equals to 7, violates the range [1, 3] (stdin, line 2)";
        assert_eq!(clamp(&mut text, said), Some(()));
        assert_eq!(text.to_string(), "3 7\n1 3\n2 2\n9 3\n7\n");
        assert_eq!(clamp(&mut text, said), None);
        assert_eq!(clamp(&mut text, "FAIL Expected EOF (stdin, line 4)"), None);
    }
}
