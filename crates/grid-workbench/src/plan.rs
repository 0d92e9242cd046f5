//! Which generator makes which of the judge's cases.

use anyhow::Result;

use crate::case::{Case, Layout};
use crate::erased::{AnyPuzzle, Instance};
use crate::{Dice, Scale, Sizes};

/// Small cases come first, since their failures are the quickest to find and to shrink.
const SMALL_ONLY: usize = 24;
/// After each large style has had a turn, one case in this many is large.
const LARGE_EVERY: usize = 10;
const INSTANCES_PER_EXAM: usize = 3;

/// The endless sequence of inputs for one seed.
pub(crate) struct Plan<'a> {
    puzzle: &'a dyn AnyPuzzle,
    seed: u64,
    small: Vec<usize>,
    large: Vec<usize>,
}

impl<'a> Plan<'a> {
    pub(crate) fn new(puzzle: &'a dyn AnyPuzzle, seed: u64) -> Self {
        let styles = &puzzle.catalogue().styles;
        let (small, large) = (0..styles.len()).partition(|&at| styles[at].scale == Scale::Small);
        Self { puzzle, seed, small, large }
    }

    /// The style of the input at `index`.
    pub(crate) fn style(&self, index: usize) -> usize {
        let turn = match index.checked_sub(SMALL_ONLY) {
            Some(later) if later < self.large.len() => Some(later),
            Some(later) if later % LARGE_EVERY == 0 => Some(later / LARGE_EVERY),
            _ => None,
        };
        match turn {
            Some(turn) if !self.large.is_empty() => self.large[turn % self.large.len()],
            _ => self.small_style(index),
        }
    }

    pub(crate) fn small_style(&self, index: usize) -> usize {
        self.small[index % self.small.len()]
    }

    /// The instance that `style` makes at `index`.
    pub(crate) fn instance(&self, style: usize, index: usize, sizes: &Sizes) -> Instance {
        self.puzzle.generate(style, &mut Dice::new(self.seed, index as u64), sizes)
    }

    /// The case of one instance that `style` makes at `index`.
    pub(crate) fn styled_case(&self, style: usize, index: usize, layout: Layout) -> Result<Case> {
        let name = self.puzzle.catalogue().styles[style].name;
        Case::new(name.into(), layout, vec![self.instance(style, index, &Sizes::default())])
    }

    /// What the judge runs at `index`.
    pub(crate) fn case(&self, index: usize, layout: Layout) -> Result<Case> {
        let mut case = self.styled_case(self.style(index), index, layout)?;
        if layout == Layout::Exam {
            let mut dice = Dice::new(!self.seed, index as u64);
            for _ in 1..INSTANCES_PER_EXAM {
                let style = dice.pick(&self.small);
                case.instances.push(self.puzzle.generate(style, &mut dice, &Sizes::default()));
            }
            case = Case::new(case.origin, layout, case.instances)?;
        }
        Ok(case)
    }
}
