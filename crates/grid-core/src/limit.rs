//! The two ranges that every size in an input has.

use std::fmt;
use std::ops::RangeInclusive;

use crate::text::Field;

/// The limits on one quantity of an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Limit {
    /// What messages call it, such as "the side L".
    pub name: &'static str,
    /// What the original contest allows, and so what a judged program may rely on.
    pub contest: RangeInclusive<u32>,
    /// What the parser and the solver take.
    pub solver: RangeInclusive<u32>,
}

impl Limit {
    /// The field that reads this quantity up to the solver's limits.
    pub const fn field(&self) -> Field {
        Field::new(self.name, *self.solver.start(), *self.solver.end())
    }

    /// The smallest value that the contest allows.
    pub const fn min(&self) -> usize {
        *self.contest.start() as usize
    }

    /// The largest value that the contest allows.
    pub const fn max(&self) -> usize {
        *self.contest.end() as usize
    }

    /// How `value` breaks the contest's limits, if it does.
    pub fn check(&self, value: usize) -> Option<Violation> {
        let (name, min, max) = (self.name, self.min(), self.max());
        let legal = (min..=max).contains(&value);
        (!legal)
            .then(|| Violation::new(format!("{name} is {value}; the contest allows {min}..{max}")))
    }
}

/// One way in which a readable input is not legal in the contest. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation(String);

impl Violation {
    /// The violation that `message` describes.
    pub fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }

    /// The same violation, said of `owner`, such as "knight 3".
    #[must_use]
    pub fn of(self, owner: impl fmt::Display) -> Self {
        Self(format!("{owner}: {self}"))
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
