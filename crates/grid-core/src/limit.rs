//! The limits on an input's sizes: the contest's, and the solver's wider ones.

use std::fmt;
use std::ops::RangeInclusive;

use crate::text::Field;
use crate::{Message, message};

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
    /// The [`Field`] that reads this quantity, and accepts any value within the solver's limits.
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
        (!legal).then(|| Violation::new(message!("past-contest-limit", name, value, min, max)))
    }

    /// Checks that `value` is within the solver's limits.
    ///
    /// # Errors
    ///
    /// If it is outside them.
    pub fn admit(&self, value: usize) -> Result<(), InvalidInstance> {
        let (name, min, max) = (self.name, *self.solver.start(), *self.solver.end());
        if u32::try_from(value).is_ok_and(|value| self.solver.contains(&value)) {
            return Ok(());
        }
        Err(InvalidInstance(message!("past-solver-limit", name, value, min, max)))
    }
}

/// One way in which a readable input is not legal in the contest. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation(Message);

impl Violation {
    /// The violation that `message` describes.
    pub fn new(message: impl Into<Message>) -> Self {
        Self(message.into())
    }

    /// The same violation, with the name of the thing that has it, such as "knight 3", in front.
    #[must_use]
    pub fn of(self, owner: impl fmt::Display) -> Self {
        self.about(owner.to_string().into())
    }

    /// Like [`of`](Self::of), but `owner` is a message that can be translated.
    #[must_use]
    pub fn about(self, owner: Message) -> Self {
        Self(message!("said-of", owner, fault = self.0))
    }

    /// What is wrong.
    pub fn message(&self) -> &Message {
        &self.0
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0)
    }
}

/// Why the values given to a puzzle's `Instance::new` are not valid. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InvalidInstance(Message);

impl InvalidInstance {
    /// The same error, with the name of the thing that has it, such as "knight 3", in front.
    #[must_use]
    pub fn about(self, owner: Message) -> Self {
        Self(message!("said-of", owner, fault = self.0))
    }
}

impl From<Message> for InvalidInstance {
    fn from(message: Message) -> Self {
        Self(message)
    }
}

impl fmt::Display for InvalidInstance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0)
    }
}

impl std::error::Error for InvalidInstance {}
