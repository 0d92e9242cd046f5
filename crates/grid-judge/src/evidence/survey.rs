//! Runs some fresh inputs, to meet other failures and to see whether the program passes any.
//!
//! It goes first, since the other experiments use its inputs and its runs. Its own evidence is only
//! what to say if they find nothing.

use grid_core::message;
use itertools::Itertools;

use super::lab::Lab;
use super::sample::Sample;
use crate::executor::Halt;
use crate::plan::Plan;
use crate::ranking::{Evidence, Rank};

/// How many inputs are generated, to measure how rare each situation is and to choose runs from.
const POPULATION: usize = 1500;
/// One of them in this many may be large.
const LARGE_EVERY: usize = 4;
/// How many of them are run at a time.
const RUNS: usize = 24;
/// A program that passes at most one input in this many fails nearly everywhere.
const NEARLY_ALL: usize = 8;

pub(super) fn find(lab: &mut Lab) -> Result<Vec<Evidence>, Halt> {
    let (plan, layout) =
        (Plan::new(lab.puzzle, !lab.equipment.seed), lab.counterexample.case.layout);
    let style = |at: usize| match at % LARGE_EVERY {
        0 => plan.style(at / LARGE_EVERY),
        _ => plan.small_style(at - at / LARGE_EVERY),
    };
    let cases = (0..POPULATION).map(|at| plan.styled_case(style(at), at, layout));
    lab.population = cases.map_ok(Sample::new).try_collect().map_err(Halt::Trouble)?;
    lab.fails_everywhere = fails_everywhere(lab)?;
    let text =
        if lab.fails_everywhere { message!("fails-everywhere") } else { message!("no-pattern") };
    Ok(vec![Evidence::new(Rank::Nothing, text)])
}

/// Whether the program fails on nearly every input, or prints the same for all.
fn fails_everywhere(lab: &mut Lab) -> Result<bool, Halt> {
    // So much happens in a generated input that even a narrow bug may fail them all. If it does,
    // the inputs with the fewest situations are tried too.
    let population = lab.population.clone();
    let simplest = population.iter().sorted_by_key(|sample| sample.situations.iter().count());
    let simplest = simplest.step_by(POPULATION / RUNS / 8).take(RUNS).collect();
    for samples in [population[..RUNS].iter().collect_vec(), simplest] {
        let before = lab.runs.len();
        lab.run(samples.into_iter().map(|sample| sample.case.clone()))?;
        let runs = &lab.runs[before..];
        if runs.iter().filter(|run| !run.failed()).count() * NEARLY_ALL > runs.len() {
            return Ok(lab.runs.iter().map(|run| &run.answer).all_equal());
        }
    }
    Ok(true)
}
