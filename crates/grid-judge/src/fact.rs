//! What a puzzle's state consists of, so that a program's variables can be held against it.

use grid_core::Message;

/// One part of the correct state after a step, such as each knight's health.
#[derive(Clone, Debug)]
pub struct Fact {
    /// A stable name in kebab case.
    pub id: &'static str,
    /// How its entries are arranged.
    pub shape: Shape,
    /// Its values. What a right program need not keep up to date is left out.
    pub entries: Vec<Entry>,
    /// Whether a program may hold each number less 1, as one that counts rows from 0 does.
    pub is_ordinal: bool,
    /// What the entry at an index is, as a noun phrase.
    pub subject: fn(&[usize]) -> Message,
    /// The rule that decides it in this step.
    pub rule: &'static str,
    /// The part of the answer that can be worked out from it alone, if any.
    pub gives: Option<&'static str>,
}

/// How a [`Fact`]'s entries are arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// At most one, with no index.
    Single,
    /// One for each numbered thing.
    List,
    /// Positive numbers in any order, with no index.
    Bag,
    /// One for each row and column.
    Grid,
}

/// One value of a [`Fact`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Entry {
    /// Where it is in its list or grid, counted from 0.
    pub index: Vec<usize>,
    /// One number, or a few that belong together, such as a row and a column counted from 1.
    pub numbers: Vec<i64>,
}

impl Entry {
    /// The entry of `numbers` at `index`.
    pub fn new<N: Into<i64>>(index: &[usize], numbers: impl IntoIterator<Item = N>) -> Self {
        Self { index: index.into(), numbers: numbers.into_iter().map(Into::into).collect() }
    }
}

/// The correct state after a step.
#[derive(Clone, Debug)]
pub struct State {
    /// The moment, as a phrase that can open a sentence, such as "After order 2".
    pub when: Message,
    /// The same facts after every step, in the order in which the rules decide them.
    pub facts: Vec<Fact>,
}

/// Another way in which a step could have gone, had a program slipped in it.
#[derive(Clone, Debug)]
pub struct Rival {
    /// Tells a learner that their variables are what that way gives.
    pub story: Message,
    /// The rule that it breaks.
    pub rule: &'static str,
    /// As in [`State`], but after that step.
    pub facts: Vec<Fact>,
    /// The answer if the game ended there.
    pub answer: String,
}
