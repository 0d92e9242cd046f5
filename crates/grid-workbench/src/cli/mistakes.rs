//! `mistakes`: the known misreadings, each with a small input that is found by shrinking.

use std::io::Write;
use std::ops::ControlFlow;

use anyhow::Result;

use super::Status;
use crate::case::{Case, Layout, same_tokens};
use crate::erased::AnyPuzzle;
use crate::minimise::minimise;
use crate::plan::Plan;
use crate::terminal::{self, BOLD, paint, write_block};

const CASES_SEARCHED: usize = 1000;
/// Shrinking stops at a local minimum, so the best of several starts is shown.
const STARTS: usize = 8;

pub(super) fn run(puzzle: &dyn AnyPuzzle) -> Result<Status> {
    let plan = Plan::new(puzzle, 0);
    let cases =
        (0..CASES_SEARCHED).map(|at| plan.styled_case(plan.small_style(at), at, Layout::Single));
    let cases = cases.collect::<Result<Vec<Case>>>()?;
    let mut out = terminal::stdout();
    for (index, mistake) in puzzle.catalogue().mistakes.iter().enumerate() {
        writeln!(out, "{}\n  {}\n  {}", paint(BOLD, mistake.id), mistake.text, mistake.rule)?;
        let answer = |case: &Case| case.instances[0].mistaken_answer(index);
        let shows = |case: &Case| !same_tokens(&answer(case), &case.expected);
        let mut oracle = |cases: &[Case]| ControlFlow::Continue(cases.iter().position(shows));
        let starts = cases.iter().filter(|case| shows(case)).take(STARTS);
        let shrunk = starts.map(|case| minimise(case.clone(), &mut oracle));
        if let Some(case) = shrunk.min_by_key(Case::size) {
            let [wrong, right] =
                [&answer(&case), &*case.expected].map(|it| it.trim().replace('\n', " "));
            writeln!(out, "  It gives `{wrong}` instead of `{right}` on:")?;
            write_block(&mut out, &case.input, usize::MAX)?;
        }
        writeln!(out)?;
        out.flush()?;
    }
    Ok(Status::Success)
}
