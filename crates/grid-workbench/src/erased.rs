//! The one place where a puzzle's types are forgotten.

use std::marker::PhantomData;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use grid_core::{Limit, ParseError, Violation, text};

use crate::frame::{Frame, LegendEntry};
use crate::{Dice, Ending, Puzzle, Scale, Sighting, Sizes};

/// A valid instance of some puzzle.
pub(crate) type Instance = Arc<dyn AnyInstance>;

/// A puzzle's tables, without its functions.
pub(crate) struct Catalogue {
    pub name: &'static str,
    pub version: &'static str,
    pub title: &'static str,
    pub memory_budget: Option<u64>,
    pub legend: &'static [LegendEntry],
    pub styles: Vec<StyleInfo>,
    pub sizes: Vec<(&'static str, &'static Limit)>,
    pub mistakes: Vec<MistakeInfo>,
}

#[derive(Clone, Copy)]
pub(crate) struct StyleInfo {
    pub name: &'static str,
    pub about: &'static str,
    pub scale: Scale,
}

#[derive(Clone, Copy, serde::Serialize)]
pub(crate) struct MistakeInfo {
    pub id: &'static str,
    pub text: &'static str,
    pub rule: &'static str,
}

pub(crate) trait AnyPuzzle: Sync {
    fn catalogue(&self) -> &Catalogue;
    fn parse(&self, bytes: &[u8]) -> Result<Instance, ParseError>;
    fn parse_cases(&self, bytes: &[u8]) -> Result<Vec<Instance>, ParseError>;
    fn generate(&self, style: usize, dice: &mut Dice, sizes: &Sizes) -> Instance;
}

pub(crate) trait AnyInstance: Send + Sync {
    fn text(&self) -> String;
    /// `budget` overrides the puzzle's own.
    fn solve(&self, budget: Option<u64>) -> Result<String>;
    fn steps(&self, budget: Option<u64>) -> Result<Steps<'_>>;
    fn violations(&self) -> Vec<Violation>;
    fn measure(&self, size: usize) -> usize;
    /// The legal candidates of one shrinking pass, or `None` past the last pass.
    fn smaller(&self, pass: usize) -> Option<Box<dyn Iterator<Item = Instance>>>;
    fn vary(&self, dice: &mut Dice) -> Option<Instance>;
    fn sightings(&self) -> Vec<Sighting>;
    fn mistaken_answer(&self, mistake: usize) -> String;
}

pub(crate) type Steps<'a> = Box<dyn Iterator<Item = Box<dyn AnyStep + 'a>> + 'a>;

/// A step that is drawn only when it is asked to be.
pub(crate) trait AnyStep {
    fn frames(&self) -> Vec<Frame>;
    fn record(&self) -> serde_json::Value;
    fn ending(&self) -> Ending;
}

pub(crate) struct Erased<P>(Catalogue, PhantomData<fn() -> P>);

impl<P: Puzzle> Erased<P> {
    pub(crate) fn new() -> Self {
        let styles = P::STYLES.iter();
        let mistakes = P::MISTAKES.iter();
        let catalogue = Catalogue {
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
        };
        Self(catalogue, PhantomData)
    }
}

impl<P: Puzzle> AnyPuzzle for Erased<P> {
    fn catalogue(&self) -> &Catalogue {
        &self.0
    }

    fn parse(&self, bytes: &[u8]) -> Result<Instance, ParseError> {
        text::parse(bytes).map(Typed::<P>::erase)
    }

    fn parse_cases(&self, bytes: &[u8]) -> Result<Vec<Instance>, ParseError> {
        Ok(text::parse_cases(bytes)?.into_iter().map(Typed::<P>::erase).collect())
    }

    fn generate(&self, style: usize, dice: &mut Dice, sizes: &Sizes) -> Instance {
        Typed::<P>::erase((P::STYLES[style].build)(dice, sizes))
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

    fn unsolved(error: &P::Error) -> anyhow::Error {
        match P::MEMORY_BUDGET {
            Some(_) => anyhow!("{error}; raise it with --max-memory, as in --max-memory 8GiB"),
            None => anyhow!("{error}"),
        }
    }
}

impl<P: Puzzle> AnyInstance for Typed<P> {
    fn text(&self) -> String {
        self.0.to_string()
    }

    fn solve(&self, budget: Option<u64>) -> Result<String> {
        P::solve(&self.0, Self::budget(budget)).map_err(|error| Self::unsolved(&error))
    }

    fn steps(&self, budget: Option<u64>) -> Result<Steps<'_>> {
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

    fn mistaken_answer(&self, mistake: usize) -> String {
        (P::MISTAKES[mistake].answer)(&self.0)
    }
}

struct TypedStep<'a, P: Puzzle>(&'a P::Instance, P::Step);

impl<P: Puzzle> AnyStep for TypedStep<'_, P> {
    fn frames(&self) -> Vec<Frame> {
        P::frames(self.0, &self.1)
    }

    fn record(&self) -> serde_json::Value {
        P::record(self.0, &self.1)
    }

    fn ending(&self) -> Ending {
        P::ending(self.0, &self.1)
    }
}
