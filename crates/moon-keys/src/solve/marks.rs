//! Marks, the cells at which a search has something to do: keys, exits and the start.

use std::iter;

/// A kind of key, from 0 for `a` to 25 for `z`, or else [`EXIT`] or [`START`].
pub(super) type Mark = usize;

pub(super) const LETTERS: usize = crate::Key::KINDS as usize;
pub(super) const EXIT: Mark = LETTERS;
pub(super) const START: Mark = LETTERS + 1;
pub(super) const MARKS: usize = LETTERS + 2;

/// A set of marks, most often of keys.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Marks(u32);

const _: () = assert!(MARKS <= u32::BITS as usize, "each mark needs a bit");

impl Marks {
    pub(super) const NONE: Self = Self(0);

    pub(super) const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(super) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) const fn contains(self, mark: Mark) -> bool {
        self.0 & (1 << mark) != 0
    }

    pub(super) const fn with(self, mark: Mark) -> Self {
        Self(self.0 | (1 << mark))
    }

    pub(super) const fn without(self, mark: Mark) -> Self {
        Self(self.0 & !(1 << mark))
    }

    pub(super) const fn except(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Mark> {
        set_bits(self.0.into())
    }
}

impl FromIterator<Mark> for Marks {
    fn from_iter<I: IntoIterator<Item = Mark>>(marks: I) -> Self {
        marks.into_iter().fold(Self::NONE, Self::with)
    }
}

/// The indexes of the set bits, from the lowest.
pub(super) fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
