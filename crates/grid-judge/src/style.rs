//! How a puzzle describes its generators.

use std::ops::RangeInclusive;

use grid_core::Limit;

use crate::dice::Dice;

/// A named generator, aimed at one kind of bug.
#[derive(Debug)]
pub struct Style<I> {
    /// The value of `--style`.
    pub name: &'static str,
    /// One line for `--help`.
    pub about: &'static str,
    /// How large its instances are.
    pub scale: Scale,
    /// Makes a valid instance, which is legal in the contest unless the sizes ask for more.
    pub build: fn(&mut Dice, &Sizes) -> I,
}

/// How large a style's instances are, which decides how often the judge uses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scale {
    /// Quick to run and to shrink: the judge's first cases, and half of the rest.
    Small,
    /// Still quick to run, but long enough for rare events to happen and to show in the answer.
    Medium,
    /// Near the contest's limits, and perhaps slow to run: one case in ten.
    Large,
}

/// An option of `gen` that fixes one size.
#[derive(Debug)]
pub struct SizeOption<I> {
    /// The option's name, without dashes.
    pub flag: &'static str,
    /// The quantity that the option sets. Any value within the solver's limits is accepted.
    pub limit: Limit,
    /// Measures that quantity in an instance, to detect a style that misses the requested size.
    pub measure: fn(&I) -> usize,
}

/// The sizes that a user has fixed. The default fixes none.
#[derive(Clone, Debug, Default)]
pub struct Sizes(Vec<(&'static str, usize)>);

impl Sizes {
    /// These sizes, with the quantity of `limit` fixed at `value`.
    #[must_use]
    pub fn with(mut self, limit: &Limit, value: usize) -> Self {
        self.0.insert(0, (limit.name, value));
        self
    }

    /// The value fixed for the quantity of `limit`.
    pub fn get(&self, limit: &Limit) -> Option<usize> {
        self.0.iter().find(|(name, _)| *name == limit.name).map(|&(_, value)| value)
    }

    /// The value fixed for the quantity of `limit`, or else a random one in `range`.
    pub fn get_or_roll(
        &self,
        limit: &Limit,
        range: RangeInclusive<usize>,
        dice: &mut Dice,
    ) -> usize {
        self.get(limit).unwrap_or_else(|| dice.within(range))
    }

    /// Whether no size is fixed.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
