//! Says what is wrong with an answer that is too long to compare by eye.

use grid_core::text::printable;
use grid_core::{Message, message};
use itertools::EitherOrBoth::{Both, Left, Right};
use itertools::Itertools;

use crate::ranking::{Evidence, Rank};
use crate::report::Failure;

/// Outputs with at most this many characters can be compared at a glance.
const SHORT: usize = 24;
/// At most this many characters of a word are quoted.
const QUOTED: usize = 40;

pub(super) fn find(failure: &Failure) -> Vec<Evidence> {
    failure.shrunk.objection.iter().map(|it| Evidence::new(Rank::Output, it.clone())).collect()
}

/// The first word in which `output` differs from `expected`, if either is long.
pub(crate) fn first_difference(output: &str, expected: &str) -> Option<Message> {
    if output.len().max(expected.len()) <= SHORT {
        return None;
    }
    words(output).zip_longest(words(expected)).find_map(|pair| match pair {
        Both((.., yours), (.., right)) if yours == right => None,
        Both((line, word, yours), (.., right)) => {
            let same = yours.chars().zip(right.chars()).take_while(|(a, b)| a == b).count();
            let [yours, right] = [yours, right].map(|it| quote(it, same));
            Some(message!("output-differs", line, word, yours, right))
        }
        Left((line, word, yours)) => {
            Some(message!("output-goes-on", line, word, yours = quote(yours, 0)))
        }
        Right((line, word, right)) => {
            Some(message!("output-ends-early", line, word, right = quote(right, 0)))
        }
    })
}

/// Each word, after the number of its line and its number in that line.
fn words(text: &str) -> impl Iterator<Item = (usize, usize, &str)> {
    (1..).zip(text.lines()).flat_map(|(line, text)| {
        (1..).zip(text.split_whitespace()).map(move |(number, word)| (line, number, word))
    })
}

/// The part of `word` around its character at the index `at`.
fn quote(word: &str, at: usize) -> String {
    let start = at.saturating_sub(QUOTED / 2);
    let part: String = word.chars().skip(start).take(QUOTED).collect();
    let dots = |is_cut: bool| if is_cut { "..." } else { "" };
    let is_longer = word.chars().count() > start + QUOTED;
    format!("{}{}{}", dots(start > 0), printable(&part), dots(is_longer))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn said(output: &str, expected: &str) -> String {
        let same = "1 2 3 4 5 6 7 8 9\n".repeat(2);
        first_difference(&(same.clone() + output), &(same + expected)).unwrap().to_string()
    }

    #[test]
    fn the_first_wrong_missing_or_extra_word_is_placed() {
        assert!(said("7 5 0", "7\n6 1").contains("line 3, word 2: it has `5` where `6`"));
        assert!(said("7", "7\n6").contains("goes on with `6`, on its line 4, word 1"));
        assert!(said("7 8", "7").contains("goes on with `8`, on line 3, word 2"));
        assert_eq!(first_difference("1 2", "1 3"), None);
    }

    #[test]
    fn a_long_word_is_quoted_around_the_difference() {
        let [yours, right] = ["x", "y"].map(|it| format!("{0}{it}{0}", "가".repeat(99)));
        assert!(said(&yours, &right).contains(&format!("`...{}x가", "가".repeat(20))));
    }
}
