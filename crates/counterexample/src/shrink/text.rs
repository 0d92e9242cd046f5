//! An input as lines of words, and the order in which inputs count as smaller.

use std::fmt::{self, Display};
use std::ops::{Index, IndexMut, Range};

use itertools::Itertools;

/// A pass proposes at most this many edits. Its boldest come first.
const MOST_EDITS: usize = 3000;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Text {
    pub lines: Vec<Vec<String>>,
}

/// Where a word is, counted from 0.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Place {
    pub line: usize,
    pub word: usize,
}

/// What the columns of a table are.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Unit {
    Word,
    /// The characters of a line that is one word, such as `#..#`.
    Character,
}

/// A change to a text. It is applied only if its turn comes, since the text may be large.
pub(super) type Edit = Box<dyn Fn(&mut Text) + Send>;

pub(super) fn edit(change: impl Fn(&mut Text) + Send + 'static) -> Edit {
    Box::new(change)
}

pub(super) fn first_edits(edits: impl Iterator<Item = Edit>) -> Vec<Edit> {
    edits.take(MOST_EDITS).collect()
}

impl Text {
    pub(super) fn new(input: &str) -> Self {
        let words = |line: &str| line.split_ascii_whitespace().map(String::from).collect();
        Self { lines: input.lines().map(words).collect() }
    }

    pub(super) fn edited(&self, edit: &Edit) -> Self {
        let mut text = self.clone();
        edit(&mut text);
        text
    }

    pub(super) fn places(&self) -> impl Iterator<Item = Place> {
        let lines = self.lines.iter().enumerate();
        lines.flat_map(|(line, words)| (0..words.len()).map(move |word| Place { line, word }))
    }

    pub(super) fn number(&self, place: Place) -> Option<i64> {
        self[place].parse().ok()
    }

    /// How many columns `line` has.
    pub(super) fn width(&self, line: usize, unit: Unit) -> Option<usize> {
        match (unit, &self.lines[line][..]) {
            (Unit::Word, words) => Some(words.len()),
            (Unit::Character, [word]) => Some(word.chars().count()),
            (Unit::Character, _) => None,
        }
    }

    /// The longest stretches of lines that are equally wide, from the line `start` on.
    pub(super) fn tables(&self, start: usize, unit: Unit) -> impl Iterator<Item = Range<usize>> {
        let lines = (start..self.lines.len()).map(|line| line..line + 1);
        lines.coalesce(move |table, next| {
            let is_alike = self.width(table.start, unit) == self.width(next.start, unit);
            if is_alike { Ok(table.start..next.end) } else { Err((table, next)) }
        })
    }

    pub(super) fn delete_columns(&mut self, line: usize, columns: Range<usize>, unit: Unit) {
        match unit {
            Unit::Word => drop(self.lines[line].drain(columns)),
            Unit::Character => delete_characters(&mut self.lines[line][0], &columns),
        }
    }
}

pub(super) fn delete_characters(word: &mut String, stretch: &Range<usize>) {
    let kept = word.chars().enumerate().filter(|(at, _)| !stretch.contains(at));
    *word = kept.map(|(_, ch)| ch).collect();
}

impl Index<Place> for Text {
    type Output = String;

    fn index(&self, place: Place) -> &String {
        &self.lines[place.line][place.word]
    }
}

impl IndexMut<Place> for Text {
    fn index_mut(&mut self, place: Place) -> &mut String {
        &mut self.lines[place.line][place.word]
    }
}

impl Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.lines.iter().try_for_each(|words| writeln!(f, "{}", words.iter().format(" ")))
    }
}

/// An input is smaller if it has fewer words, or else fewer bytes, or else simpler characters.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Size {
    words: usize,
    bytes: usize,
    characters: Vec<u8>,
}

impl Size {
    pub(super) fn of(input: &str) -> Self {
        // A dot is an empty cell in most grids, so it comes before `#` and the like.
        let characters = input.bytes().map(|byte| if byte == b'.' { b'!' } else { byte }).collect();
        Self { words: input.split_ascii_whitespace().count(), bytes: input.len(), characters }
    }
}

/// The inputs that the `edits` of a pass make of `input`.
#[cfg(test)]
pub(super) fn proposals(edits: fn(&Text) -> Vec<Edit>, input: &str) -> Vec<String> {
    let text = Text::new(&input.replace(" / ", "\n"));
    edits(&text).iter().map(|edit| text.edited(edit).to_string().lines().join(" / ")).collect()
}
