//! The one place where a puzzle's types are forgotten, so that the tools need not be generic.

use std::marker::PhantomData;
use std::sync::Arc;

use grid_core::{Limit, Message, ParseError, Violation, message, text};

use crate::case::Layout;
use crate::dice::Dice;
use crate::fact::{Rival, State};
use crate::frame::{Frame, LegendEntry};
use crate::puzzle::{Ending, Puzzle};
use crate::situation::{Sighting, Situation};
use crate::style::{Scale, Sizes};

/// A valid instance of some puzzle.
pub type Instance = Arc<dyn AnyInstance>;

/// A puzzle's tables, without its functions.
#[non_exhaustive]
pub struct PuzzleInfo {
    /// [`Puzzle::NAME`]
    pub name: &'static str,
    /// [`Puzzle::VERSION`]
    pub version: &'static str,
    /// [`Puzzle::TITLE`]
    pub title: &'static str,
    /// [`Puzzle::MEMORY_BUDGET`]
    pub memory_budget: Option<u64>,
    /// [`Puzzle::LEGEND`]
    pub legend: &'static [LegendEntry],
    /// [`Puzzle::STYLES`]
    pub styles: Vec<StyleInfo>,
    /// The flag and the limit of each of [`Puzzle::SIZES`].
    pub sizes: Vec<(&'static str, &'static Limit)>,
    /// [`Puzzle::MISTAKES`]
    pub mistakes: Vec<MistakeInfo>,
    pub(crate) example: Option<&'static str>,
    /// [`Puzzle::shows_in_last_frame`]
    #[doc(hidden)]
    pub shows_in_last_frame: fn(&Situation) -> bool,
}

/// A [`Style`](crate::Style) without its generator.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the fields are those of `Style`")]
pub struct StyleInfo {
    pub name: &'static str,
    pub about: &'static str,
    pub scale: Scale,
}

/// A [`Mistake`](crate::Mistake) without its answers.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the fields are those of `Mistake`")]
pub struct MistakeInfo {
    pub id: &'static str,
    pub text: &'static str,
    pub rule: &'static str,
}

/// A [`Puzzle`] of any type. [`Erased`] makes one.
#[expect(clippy::missing_errors_doc, reason = "each fails as the function that it names")]
pub trait AnyPuzzle: Sync {
    /// Its tables.
    fn info(&self) -> &PuzzleInfo;
    /// As [`text::parse`].
    fn parse(&self, bytes: &[u8]) -> Result<Instance, ParseError>;
    /// As [`text::for_each_case`].
    fn for_each_case(
        &self,
        bytes: &[u8],
        visit: &mut dyn FnMut(Instance),
    ) -> Result<(), ParseError>;
    /// Hands over each instance of either `layout`, and returns the reader's note on them.
    #[doc(hidden)]
    fn for_each_instance(
        &self,
        bytes: &[u8],
        layout: Layout,
        visit: &mut dyn FnMut(Instance),
    ) -> Result<Option<Message>, ParseError> {
        match layout {
            Layout::Single => visit(self.parse(bytes)?),
            Layout::Exam => self.for_each_case(bytes, visit)?,
        }
        Ok(None)
    }
    /// What the style with this index makes.
    fn generate(&self, style: usize, dice: &mut Dice, sizes: &Sizes) -> Instance;
    /// The name and the instance of each case of [`Puzzle::SUITE`].
    fn suite(&self) -> Vec<(&'static str, Instance)>;
}

/// An instance with its puzzle's functions. A `budget` overrides the puzzle's own.
#[expect(clippy::missing_errors_doc, reason = "each fails as the function that it names")]
pub trait AnyInstance: Send + Sync {
    /// The instance in the contest's format.
    fn text(&self) -> String;
    /// As [`Puzzle::solve`].
    fn solve(&self, budget: Option<u64>) -> Result<String, Message>;
    /// As [`Puzzle::steps`].
    fn steps(&self, budget: Option<u64>) -> Result<Steps<'_>, Message>;
    /// As [`Puzzle::violations`].
    fn violations(&self) -> Vec<Violation>;
    /// Its measure by the size option with this index.
    fn measure(&self, size: usize) -> usize;
    /// The legal candidates of one shrinking pass, or `None` past the last pass.
    fn smaller(&self, pass: usize) -> Option<Box<dyn Iterator<Item = Instance>>>;
    /// As [`Puzzle::vary`], but always legal.
    fn vary(&self, dice: &mut Dice) -> Option<Instance>;
    /// As [`Puzzle::sightings`].
    fn sightings(&self) -> Vec<Sighting>;
    /// As [`Puzzle::cut_short`]. It may be past the contest's limits.
    fn cut_short(&self, steps: usize) -> Option<Instance>;
    /// As [`Puzzle::remark`].
    fn remark(&self, wrong: &str) -> Option<Message>;
    /// What the mistake with this index answers.
    fn mistaken_answer(&self, mistake: usize) -> String;
}

/// The steps of a trace.
pub type Steps<'a> = Box<dyn Iterator<Item = Box<dyn AnyStep + 'a>> + 'a>;

/// A step that is drawn only when it is asked to be.
pub trait AnyStep {
    /// As [`Puzzle::localizable_frames`].
    fn frames(&self) -> Vec<Frame<Message>>;
    /// As [`Puzzle::state`].
    fn state(&self) -> Option<State>;
    /// As [`Puzzle::rivals`].
    fn rivals(&self) -> Vec<Rival>;
    /// As [`Puzzle::record`].
    fn record(&self) -> serde_json::Value;
    /// As [`Puzzle::localizable_ending`].
    fn ending(&self) -> Ending<Message>;
}

/// `P` as an [`AnyPuzzle`].
pub struct Erased<P>(PuzzleInfo, PhantomData<fn() -> P>);

impl<P: Puzzle> Default for Erased<P> {
    fn default() -> Self {
        let styles = P::STYLES.iter();
        let mistakes = P::MISTAKES.iter();
        let info = PuzzleInfo {
            name: P::NAME,
            version: P::VERSION,
            title: P::TITLE,
            memory_budget: P::MEMORY_BUDGET,
            legend: P::LEGEND,
            styles: styles
                .map(|it| StyleInfo { name: it.name, about: it.about, scale: it.scale })
                .collect(),
            sizes: P::SIZES.iter().map(|size| (size.flag, &size.limit)).collect(),
            mistakes: mistakes
                .map(|it| MistakeInfo { id: it.id, text: it.text, rule: it.rule })
                .collect(),
            example: P::EXAMPLE,
            shows_in_last_frame: P::shows_in_last_frame,
        };
        Self(info, PhantomData)
    }
}

impl<P: Puzzle> AnyPuzzle for Erased<P> {
    fn info(&self) -> &PuzzleInfo {
        &self.0
    }

    fn parse(&self, bytes: &[u8]) -> Result<Instance, ParseError> {
        text::parse(bytes).map(Typed::<P>::erase)
    }

    fn for_each_case(
        &self,
        bytes: &[u8],
        visit: &mut dyn FnMut(Instance),
    ) -> Result<(), ParseError> {
        text::for_each_case(bytes, |instance| visit(Typed::<P>::erase(instance)))
    }

    fn for_each_instance(
        &self,
        bytes: &[u8],
        layout: Layout,
        visit: &mut dyn FnMut(Instance),
    ) -> Result<Option<Message>, ParseError> {
        text::for_each_instance(bytes, layout == Layout::Exam, |it| visit(Typed::<P>::erase(it)))
    }

    fn generate(&self, style: usize, dice: &mut Dice, sizes: &Sizes) -> Instance {
        Typed::<P>::erase((P::STYLES[style].build)(dice, sizes))
    }

    fn suite(&self) -> Vec<(&'static str, Instance)> {
        P::SUITE.iter().map(|case| (case.name, Typed::<P>::erase((case.build)()))).collect()
    }
}

struct Typed<P: Puzzle>(P::Instance);

impl<P: Puzzle> Typed<P> {
    fn erase(instance: P::Instance) -> Instance {
        Arc::new(Self(instance))
    }

    /// Candidates go through the parser, so a puzzle need not check its own edits.
    fn if_legal(candidate: &P::Instance) -> Option<Instance> {
        let parsed = text::parse(candidate.to_string().as_bytes()).ok()?;
        P::violations(&parsed).is_empty().then(|| Self::erase(parsed))
    }

    fn budget(chosen: Option<u64>) -> u64 {
        chosen.or(P::MEMORY_BUDGET).unwrap_or(u64::MAX)
    }

    fn unsolved(error: &P::Error) -> Message {
        let error = P::localizable_error(error);
        if P::MEMORY_BUDGET.is_some() { message!("raise-budget", error) } else { error }
    }
}

impl<P: Puzzle> AnyInstance for Typed<P> {
    fn text(&self) -> String {
        self.0.to_string()
    }

    fn solve(&self, budget: Option<u64>) -> Result<String, Message> {
        P::solve(&self.0, Self::budget(budget)).map_err(|error| Self::unsolved(&error))
    }

    fn steps(&self, budget: Option<u64>) -> Result<Steps<'_>, Message> {
        let steps = P::steps(&self.0, Self::budget(budget)).map_err(|it| Self::unsolved(&it))?;
        Ok(Box::new(steps.map(|step| Box::new(TypedStep::<P>(&self.0, step)) as Box<dyn AnyStep>)))
    }

    fn violations(&self) -> Vec<Violation> {
        P::violations(&self.0)
    }

    fn measure(&self, size: usize) -> usize {
        (P::SIZES[size].measure)(&self.0)
    }

    fn smaller(&self, pass: usize) -> Option<Box<dyn Iterator<Item = Instance>>> {
        let candidates = P::SHRINKS.get(pass)?(&self.0);
        Some(Box::new(candidates.into_iter().filter_map(|it| Self::if_legal(&it))))
    }

    fn vary(&self, dice: &mut Dice) -> Option<Instance> {
        Self::if_legal(&P::vary(&self.0, dice)?)
    }

    fn sightings(&self) -> Vec<Sighting> {
        P::sightings(&self.0)
    }

    fn cut_short(&self, steps: usize) -> Option<Instance> {
        P::cut_short(&self.0, steps).map(Self::erase)
    }

    fn remark(&self, wrong: &str) -> Option<Message> {
        P::remark(&self.0, wrong)
    }

    fn mistaken_answer(&self, mistake: usize) -> String {
        (P::MISTAKES[mistake].answer)(&self.0)
    }
}

struct TypedStep<'a, P: Puzzle>(&'a P::Instance, P::Step);

impl<P: Puzzle> AnyStep for TypedStep<'_, P> {
    fn frames(&self) -> Vec<Frame<Message>> {
        P::localizable_frames(self.0, &self.1)
    }

    fn state(&self) -> Option<State> {
        P::state(self.0, &self.1)
    }

    fn rivals(&self) -> Vec<Rival> {
        P::rivals(self.0, &self.1)
    }

    fn record(&self) -> serde_json::Value {
        P::record(self.0, &self.1)
    }

    fn ending(&self) -> Ending<Message> {
        P::localizable_ending(self.0, &self.1)
    }
}
