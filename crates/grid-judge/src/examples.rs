//! Finds a small input that exposes each known mistake.

use std::ops::ControlFlow;

use grid_core::Message;
use itertools::Itertools;

use crate::case::{Case, Layout, same_tokens};
use crate::erased::{AnyPuzzle, MistakeInfo};
use crate::plan::Plan;
use crate::problem::Generated;
use crate::shrink::minimise::minimise;

const CASES_SEARCHED: usize = 1000;
/// Shrinking stops at a local minimum, so this many cases are shrunk and the smallest is shown.
const STARTS: usize = 8;

/// A known mistake, with an input that shows it.
#[non_exhaustive]
pub struct MistakeExample {
    /// Which mistake.
    pub mistake: MistakeInfo,
    /// A case and the wrong answer that the mistake gives for it, if one was found.
    pub shown_by: Option<(Case, String)>,
}

/// An example for each of the puzzle's mistakes, computed lazily.
///
/// # Errors
///
/// If the puzzle cannot solve one of its own small instances.
pub fn mistake_examples(
    puzzle: &dyn AnyPuzzle,
) -> Result<impl Iterator<Item = MistakeExample>, Message> {
    let plan = Plan::new(puzzle, 0);
    let cases =
        (0..CASES_SEARCHED).map(|at| plan.styled_case(plan.small_style(at), at, Layout::Single));
    let cases: Vec<Case> = cases.try_collect()?;
    Ok(puzzle.info().mistakes.iter().enumerate().map(move |(index, &mistake)| {
        let answer = |case: &Case| case.instances[0].mistaken_answer(index);
        let shows = |case: &Case| !same_tokens(&answer(case), &case.expected);
        let mut test = |cases: &[Case]| ControlFlow::Continue(cases.iter().position(shows));
        let starts = cases.iter().filter(|case| shows(case)).take(STARTS);
        let problem = Generated::suite_only(puzzle);
        let smallest =
            starts.map(|it| minimise(&problem, it.clone(), &mut test)).min_by_key(Case::size);
        MistakeExample { mistake, shown_by: smallest.map(|case| (case.clone(), answer(&case))) }
    }))
}
