//! What a maze is made of.

use std::fmt;

use itertools::Itertools;

/// A cell of the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// `.`
    Floor,
    /// `#`
    Wall,
    /// `0`
    Start,
    /// `1`
    Exit,
    /// `a` to `z`
    Key(Key),
    /// `A` to `Z`, with the key that opens it.
    Door(Key),
}

impl Cell {
    pub(crate) const fn from_byte(byte: u8) -> Self {
        match byte {
            b'.' => Self::Floor,
            b'0' => Self::Start,
            b'1' => Self::Exit,
            b'a'..=b'z' => Self::Key(Key(byte - b'a')),
            b'A'..=b'Z' => Self::Door(Key(byte - b'A')),
            _ => Self::Wall,
        }
    }

    pub(crate) const fn byte(self) -> u8 {
        match self {
            Self::Floor => b'.',
            Self::Wall => b'#',
            Self::Start => b'0',
            Self::Exit => b'1',
            Self::Key(key) => key.letter() as u8,
            Self::Door(key) => key.door() as u8,
        }
    }
}

/// A kind of key. It displays as its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(pub(crate) u8);

impl Key {
    /// How many kinds there are.
    pub(crate) const KINDS: u8 = b'z' - b'a' + 1;

    /// The key that `letter` stands for, if that is one of `a` to `z`.
    pub const fn from_letter(letter: char) -> Option<Self> {
        if letter.is_ascii_lowercase() { Some(Self(letter as u8 - b'a')) } else { None }
    }

    /// Its letter in a maze.
    pub const fn letter(self) -> char {
        (b'a' + self.0) as char
    }

    /// The letter of the doors that it opens.
    pub const fn door(self) -> char {
        (b'A' + self.0) as char
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// A set of keys. It displays as its letters with commas between them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Keys(u32);

const _: () = assert!(Key::KINDS as u32 <= u32::BITS, "each kind of key needs a bit");

impl Keys {
    /// Whether `key` is in the set.
    pub const fn contains(self, key: Key) -> bool {
        self.0 & (1 << key.0) != 0
    }

    /// Whether the set has no key.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The keys in alphabetical order.
    pub fn iter(self) -> impl Iterator<Item = Key> {
        (0..Key::KINDS).map(Key).filter(move |&key| self.contains(key))
    }

    pub(crate) const fn with(self, key: Key) -> Self {
        Self(self.0 | (1 << key.0))
    }

    pub(crate) const fn without(self, key: Key) -> Self {
        Self(self.0 & !(1 << key.0))
    }
}

impl FromIterator<Key> for Keys {
    fn from_iter<I: IntoIterator<Item = Key>>(keys: I) -> Self {
        keys.into_iter().fold(Self::default(), Self::with)
    }
}

impl fmt::Display for Keys {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().format(", ").fmt(f)
    }
}
