//! What can happen in a correct run. A diagnosis looks for what the failures have in common.

/// Something that can happen in a correct run, and that a program may get wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Situation {
    /// A stable name in kebab case.
    pub id: &'static str,
    /// What happened, as a clause that stands alone, such as "an order went to a fallen knight".
    pub when: &'static str,
    /// What to check, usually the rule that applies.
    pub advice: &'static str,
}

/// Whether a situation occurred in one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sighting {
    /// Which situation.
    pub situation: Situation,
    /// The first step in which it occurred.
    pub step: Option<usize>,
}

/// A line of a puzzle's table of situations: a [`Situation`], and the puzzle's own test for it.
#[derive(Debug)]
pub struct Sign<Test> {
    /// [`Situation::id`]
    pub id: &'static str,
    /// [`Situation::when`]
    pub when: &'static str,
    /// [`Situation::advice`]
    pub advice: &'static str,
    /// Tells whether, or where, it occurs.
    pub test: Test,
}

impl<Test> Sign<Test> {
    /// Its sighting in a run in which it first occurred at `step`, if it did.
    pub const fn sighting(&self, step: Option<usize>) -> Sighting {
        let Self { id, when, advice, .. } = *self;
        Sighting { situation: Situation { id, when, advice }, step }
    }
}
