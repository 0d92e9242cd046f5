//! What a puzzle tells the tools.

use std::error::Error;
use std::fmt::Display;

use grid_core::text::FromText;
use grid_core::{Message, Violation};

use crate::dice::Dice;
use crate::fact::{Rival, State};
use crate::frame::{Frame, LegendEntry};
use crate::situation::{Sighting, Situation};
use crate::style::{SizeOption, Style};

/// A puzzle, as the tools see it. Answers are the contest's output without its last line end.
///
/// The texts in its tables come from its catalogue, through [`grid_core::phrase!`].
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
    /// The fixed cases that every judging runs: the extremes, and what random inputs seldom are.
    const SUITE: &[SuiteCase<Self::Instance>] = &[];
    /// The ways to make an instance smaller, most effective first.
    const SHRINKS: &[Pass<Self::Instance>] = &[];
    /// The input that the puzzle's statement gives as its example.
    #[doc(hidden)]
    const EXAMPLE: Option<&str> = None;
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

    /// One or more pictures of `step` in English, the first with at least one sentence.
    fn frames(instance: &Self::Instance, step: &Self::Step) -> Vec<Frame>;

    /// A JSON object with the whole state after `step`, in 1-based coordinates.
    fn record(instance: &Self::Instance, step: &Self::Step) -> serde_json::Value;

    /// The answer that the `last` step of a trace gives.
    fn ending(instance: &Self::Instance, last: &Self::Step) -> Ending;

    /// [`frames`](Self::frames) with messages for words, which is what the tools show.
    fn localizable_frames(instance: &Self::Instance, step: &Self::Step) -> Vec<Frame<Message>> {
        Self::frames(instance, step).into_iter().map(|it| it.map_words(Message::from)).collect()
    }

    /// [`ending`](Self::ending) with messages for words, which is what the tools show.
    fn localizable_ending(instance: &Self::Instance, last: &Self::Step) -> Ending<Message> {
        Self::ending(instance, last).map_words(Message::from)
    }

    /// `error` as a message.
    fn localizable_error(error: &Self::Error) -> Message {
        error.to_string().into()
    }

    /// Each situation that the puzzle knows, and whether it occurs in the correct run of `instance`.
    ///
    /// The list is the same for every instance, and at most 128 long. Of two situations that
    /// explain a failure equally well, the earlier one is reported.
    fn sightings(_instance: &Self::Instance) -> Vec<Sighting> {
        Vec::new()
    }

    /// Whether `situation` shows in the last frame of its step, and not in the first.
    #[doc(hidden)]
    fn shows_in_last_frame(_situation: &Situation) -> bool {
        false
    }

    /// `instance` made to stop after `steps` steps, if it has steps that can be left out.
    fn cut_short(_instance: &Self::Instance, _steps: usize) -> Option<Self::Instance> {
        None
    }

    /// What a right program's variables hold after `step`, for a puzzle that can be cut short.
    fn state(_instance: &Self::Instance, _step: &Self::Step) -> Option<State> {
        None
    }

    /// Other ways for `step` to go, to tell apart slips that spoil the same facts.
    fn rivals(_instance: &Self::Instance, _step: &Self::Step) -> Vec<Rival> {
        Vec::new()
    }

    /// What follows from `instance` and a `wrong` answer to it alone, if anything does.
    fn remark(_instance: &Self::Instance, _wrong: &str) -> Option<Message> {
        None
    }

    /// A close relative of `instance`, such as its mirror image, which is likely to break the same
    /// programs. As with a shrinking pass, it is dropped if it is not legal.
    fn vary(_instance: &Self::Instance, _dice: &mut Dice) -> Option<Self::Instance> {
        None
    }
}

/// One case of a puzzle's fixed suite.
#[derive(Debug)]
pub struct SuiteCase<I> {
    /// What it tests, in kebab case.
    pub name: &'static str,
    /// Makes the instance, which is legal in the contest.
    pub build: fn() -> I,
}

/// One way to make an instance smaller: its candidates, boldest first.
///
/// Candidates that turn out invalid or illegal are dropped, so a pass need not check them.
pub type Pass<I> = fn(&I) -> Vec<I>;

/// How a trace ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending<Words = String> {
    /// The answer.
    pub answer: String,
    /// How it adds up.
    pub sentences: Vec<Words>,
}

impl<Words> Ending<Words> {
    /// The same ending with each sentence converted.
    pub fn map_words<Other>(self, convert: impl FnMut(Words) -> Other) -> Ending<Other> {
        Ending { answer: self.answer, sentences: self.sentences.into_iter().map(convert).collect() }
    }
}

impl Ending<Message> {
    /// The same ending in English.
    pub fn in_english(self) -> Ending {
        self.map_words(|message| message.to_string())
    }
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
