//! Decides which generator style makes each of the judge's cases.

use grid_core::Message;
use itertools::Itertools;

use crate::case::{Case, Layout};
use crate::dice::Dice;
use crate::erased::{AnyPuzzle, Instance};
use crate::style::Scale::{self, Large, Medium, Small};
use crate::style::Sizes;

/// How many small cases come first. Their failures are the quickest to find and to shrink.
const SMALL_ONLY: usize = 24;
/// The repeating order of scales, once the small cases and one of each large style have been made.
const CYCLE: [Scale; 10] =
    [Medium, Small, Medium, Small, Medium, Small, Medium, Small, Small, Large];

/// The endless sequence of inputs for one seed.
pub struct Plan<'a> {
    puzzle: &'a dyn AnyPuzzle,
    seed: u64,
    /// The styles of each scale.
    styles: [Vec<usize>; 3],
}

impl<'a> Plan<'a> {
    /// How many instances an input in the exam format holds.
    pub const INSTANCES_PER_EXAM: usize = 3;

    /// The plan for `seed`.
    pub fn new(puzzle: &'a dyn AnyPuzzle, seed: u64) -> Self {
        let styles = &puzzle.info().styles;
        let of_scale = |scale| styles.iter().positions(|style| style.scale == scale).collect();
        Self { puzzle, seed, styles: [Small, Medium, Large].map(of_scale) }
    }

    /// The style of the input at `index`.
    pub fn style(&self, index: usize) -> usize {
        let large = &self.styles[Large as usize];
        let Some(later) = index.checked_sub(SMALL_ONLY) else { return self.small_style(index) };
        let Some(later) = later.checked_sub(large.len()) else { return large[later] };
        let scale = CYCLE[later % CYCLE.len()];
        let turns = |slots: &[Scale]| slots.iter().filter(|&&it| it == scale).count();
        let turn = later / CYCLE.len() * turns(&CYCLE) + turns(&CYCLE[..later % CYCLE.len()]);
        self.nth(scale, turn).unwrap_or_else(|| self.small_style(index))
    }

    pub(crate) fn small_style(&self, turn: usize) -> usize {
        self.nth(Small, turn).unwrap_or_default()
    }

    fn nth(&self, scale: Scale, turn: usize) -> Option<usize> {
        let styles = &self.styles[scale as usize];
        Some(styles[turn.checked_rem(styles.len())?])
    }

    /// The instance that `style` makes at `index`.
    pub fn instance(&self, style: usize, index: usize, sizes: &Sizes) -> Instance {
        self.puzzle.generate(style, &mut Dice::new(self.seed, index as u64), sizes)
    }

    /// The case of one instance that `style` makes at `index`.
    pub(crate) fn styled_case(
        &self,
        style: usize,
        index: usize,
        layout: Layout,
    ) -> Result<Case, Message> {
        let name = self.puzzle.info().styles[style].name;
        Case::new(name.into(), layout, vec![self.instance(style, index, &Sizes::default())])
    }

    /// The judge's case at `index`.
    ///
    /// # Errors
    ///
    /// If the solver gives up on the case.
    pub fn case(&self, index: usize, layout: Layout) -> Result<Case, Message> {
        let style = self.style(index);
        let first = self.instance(style, index, &Sizes::default());
        let instances = if layout == Layout::Exam { self.exam(first, index) } else { vec![first] };
        Case::new(self.puzzle.info().styles[style].name.into(), layout, instances)
    }

    /// The instances of the exam at `index`: `first`, and then small ones.
    pub fn exam(&self, first: Instance, index: usize) -> Vec<Instance> {
        let mut dice = Dice::new(!self.seed, index as u64);
        let small = (1..Self::INSTANCES_PER_EXAM).map(|_| {
            let style = dice.pick(&self.styles[Small as usize]);
            self.puzzle.generate(style, &mut dice, &Sizes::default())
        });
        [first].into_iter().chain(small).collect()
    }

    /// The puzzle's fixed suite, which the judge runs after the generated cases.
    pub fn suite(&self, layout: Layout) -> impl Iterator<Item = Result<Case, Message>> + use<> {
        self.puzzle.suite().into_iter().map(move |(name, instance)| {
            let case = Case::new(name.into(), layout, vec![instance])?;
            Ok(Case { is_in_suite: true, ..case })
        })
    }
}
