//! What a puzzle tells the workbench.

use std::error::Error;
use std::fmt::Display;

use grid_core::Violation;
use grid_core::text::FromText;

use crate::frame::{Frame, LegendEntry};
use crate::shrink::Pass;
use crate::{Dice, SizeOption, Style};

/// A puzzle, as the command line sees it. Answers are the contest's output without its last line
/// end.
pub trait Puzzle: 'static {
    /// A valid input, which displays in the contest's format.
    type Instance: FromText + Display + Send + Sync + 'static;
    /// One step of a trace.
    type Step;
    /// Why a valid instance may go unsolved; `Infallible` if it never does.
    type Error: Error + Send + Sync + 'static;

    /// The binary's name.
    const NAME: &str;
    /// The binary's version.
    const VERSION: &str;
    /// The puzzle's name for people.
    const TITLE: &str;
    /// The default of `--max-memory`, in bytes, for a puzzle whose search takes a budget.
    const MEMORY_BUDGET: Option<u64> = None;
    /// What the frames' symbols mean.
    const LEGEND: &[LegendEntry];
    /// The generators, most revealing first. At least one is [small](crate::Scale::Small).
    const STYLES: &[Style<Self::Instance>];
    /// The sizes that `gen` lets its user fix.
    const SIZES: &[SizeOption<Self::Instance>] = &[];
    /// The ways to make an instance smaller, most effective first.
    const SHRINKS: &[Pass<Self::Instance>] = &[];
    /// Known misreadings of the rules.
    const MISTAKES: &[Mistake<Self::Instance>] = &[];

    /// The answer, from the fast solver.
    ///
    /// # Errors
    ///
    /// If it would take more than `budget` bytes.
    fn solve(instance: &Self::Instance, budget: u64) -> Result<String, Self::Error>;

    /// Every way in which `instance` breaks the contest's limits.
    fn violations(instance: &Self::Instance) -> Vec<Violation>;

    /// The trace, from the rules: the start as step 0, and then the other steps.
    ///
    /// # Errors
    ///
    /// If it would take more than `budget` bytes.
    fn steps(
        instance: &Self::Instance,
        budget: u64,
    ) -> Result<impl Iterator<Item = Self::Step>, Self::Error>;

    /// One or more pictures of `step`, the first with at least one sentence.
    fn frames(instance: &Self::Instance, step: &Self::Step) -> Vec<Frame>;

    /// A JSON object with the whole state after `step`, in 1-based coordinates.
    fn record(instance: &Self::Instance, step: &Self::Step) -> serde_json::Value;

    /// The answer that the `last` step of a trace gives.
    fn ending(instance: &Self::Instance, last: &Self::Step) -> Ending;

    /// Each situation that the puzzle knows, and whether it occurs in the correct run of `instance`.
    ///
    /// The list is the same for every instance, and at most 128 long. Of two situations that
    /// explain a failure equally well, the earlier one is reported.
    fn sightings(_instance: &Self::Instance) -> Vec<Sighting> {
        Vec::new()
    }

    /// A close relative of `instance`, such as its mirror image, which is likely to break the same
    /// programs. As with a shrinking pass, it is dropped if it is not legal.
    fn vary(_instance: &Self::Instance, _dice: &mut Dice) -> Option<Self::Instance> {
        None
    }
}

/// How a trace ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    /// The answer.
    pub answer: String,
    /// How it adds up.
    pub sentences: Vec<String>,
}

/// Something that can happen in a correct run, and that a program may get wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Situation {
    /// A stable name in kebab case.
    pub id: &'static str,
    /// What happened, to follow "runs in which", such as "an order went to a fallen knight".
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

/// A known misreading of the rules, which can be run.
#[derive(Debug)]
pub struct Mistake<I> {
    /// A stable name in kebab case.
    pub id: &'static str,
    /// What a program with this mistake does, as a sentence.
    pub text: &'static str,
    /// The true rule.
    pub rule: &'static str,
    /// What such a program prints for a legal instance.
    pub answer: fn(&I) -> String,
}
