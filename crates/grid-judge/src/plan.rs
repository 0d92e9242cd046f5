//! Which generator makes which of the judge's cases.

use grid_core::Message;
use itertools::Itertools;

use crate::case::{Case, Layout};
use crate::dice::Dice;
use crate::erased::{AnyPuzzle, Instance};
use crate::style::Scale::{self, Large, Medium, Small};
use crate::style::Sizes;

/// Small cases come first, since their failures are the quickest to find and to shrink.
const SMALL_ONLY: usize = 24;
/// The scales that take turns once each large style has had one.
const CYCLE: [Scale; 10] =
    [Medium, Small, Medium, Small, Medium, Small, Medium, Small, Small, Large];
const INSTANCES_PER_EXAM: usize = 3;

/// The endless sequence of inputs for one seed.
pub struct Plan<'a> {
    puzzle: &'a dyn AnyPuzzle,
    seed: u64,
    /// The styles of each scale.
    styles: [Vec<usize>; 3],
}

impl<'a> Plan<'a> {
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

    /// What the judge runs at `index`.
    ///
    /// # Errors
    ///
    /// If the solver gives up on it.
    pub fn case(&self, index: usize, layout: Layout) -> Result<Case, Message> {
        let mut case = self.styled_case(self.style(index), index, layout)?;
        if layout == Layout::Exam {
            let mut dice = Dice::new(!self.seed, index as u64);
            for _ in 1..INSTANCES_PER_EXAM {
                let style = dice.pick(&self.styles[Small as usize]);
                case.instances.push(self.puzzle.generate(style, &mut dice, &Sizes::default()));
            }
            case = Case::new(case.origin, layout, case.instances)?;
        }
        Ok(case)
    }
}
