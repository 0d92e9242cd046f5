//! Whether a line of letters, which could be a row of cells, reads as a name.

use super::titles::{LONGEST, is_input_word};
use crate::text::chars::{is_digit, is_gap};

const GRID_WORDS: [&str; 11] =
    ["미로", "지도", "문제", "maze", "map", "grid", "board", "level", "stage", "puzzle", "problem"];
/// Abbreviations that count as a name only with a number after them, as in `TC1`.
const ABBREVIATIONS: [&str; 6] = ["q", "ex", "no", "tc", "lv", "lvl"];

/// Whether `line` uses a common name for a grid, as `Maze1` and `#map.txt` do.
pub(super) fn mentions_grid(line: &str) -> bool {
    if line.len() > LONGEST || line.starts_with('.') || line.contains("..") {
        return false;
    }
    let lower = line.to_ascii_lowercase();
    let is_written =
        |name: &&str| lower.find(name).is_some_and(|at| has_plain_case(&line[at..at + name.len()]));
    GRID_WORDS.iter().any(is_written)
        || line.ends_with(is_digit)
            && !line.starts_with('#')
            && ABBREVIATIONS.contains(&stem(&lower))
}

/// Whether `word` is just one of the words that titles use, and is written like a word.
pub(super) fn is_title_word(word: &str) -> bool {
    let is_grid_word = GRID_WORDS.iter().any(|known| known.eq_ignore_ascii_case(word));
    (is_grid_word || is_input_word(word)) && has_plain_case(word)
}

/// Whether `line` is spelled like a name, such as `Dungeon1` or `OldTown`, but not `gHx` or `ghij`.
pub(super) fn looks_like_name(line: &str) -> bool {
    if !(4..=LONGEST).contains(&line.len()) {
        return false;
    }
    let name = stem(line);
    let is_run = name.as_bytes().windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 1);
    let mut words = name.split(is_gap).filter(|word| !word.is_empty());
    let is_camel_case = |word: &str| {
        let mut parts = word.as_bytes().chunk_by(|_, next| next.is_ascii_lowercase());
        word.starts_with(char::is_uppercase) && parts.all(|it| it.len() > 1 && is_pronounceable(it))
    };
    let is_word =
        |word| has_plain_case(word) && is_pronounceable(word.as_bytes()) || is_camel_case(word);
    name.len() >= 3 && !is_run && name.split(is_gap).any(|it| it.len() > 1) && words.all(is_word)
}

/// `line` without any leading `#` signs or trailing number.
fn stem(line: &str) -> &str {
    let name = line.trim_start_matches('#').trim_end_matches(is_digit);
    let name =
        if line.ends_with(is_digit) { name.strip_suffix(['.', '#']).unwrap_or(name) } else { name };
    name.trim_matches(is_gap)
}

/// Whether `word` is in lower case, capitalised or in upper case: `maze`, `Maze` or `MAZE`.
fn has_plain_case(word: &str) -> bool {
    !word.chars().skip(1).any(char::is_uppercase) || !word.chars().any(char::is_lowercase)
}

/// Whether `word` is letters, with a vowel and without five consonants in a row.
fn is_pronounceable(word: &[u8]) -> bool {
    let is_vowel = |letter: &u8| b"aeiouy".contains(&letter.to_ascii_lowercase());
    word.iter().all(u8::is_ascii_alphabetic)
        && word.iter().any(is_vowel)
        && word.split(is_vowel).all(|consonants| consonants.len() < 5)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_told_from_rows() {
        let is_name = |line| mentions_grid(line) || looks_like_name(line);
        for name in ["Maze1", "#MAP", "grid.txt", "TC1", "No.1", "Dungeon#1", "OldTown", "my room"]
        {
            assert!(is_name(name), "{name}");
        }
        for row in ["..map", "mAzE", "ghij1", "gHxa", "xzqw", "a.h.i", "a e i o", "ab..1", "#q1"] {
            assert!(!is_name(row), "{row}");
        }
    }
}
