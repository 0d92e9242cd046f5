//! Shrinks a failure by running the program, within a budget.

use std::ops::ControlFlow;

use super::minimise::minimise;
use crate::case::Case;
use crate::executor::{Executor, Halt};
use crate::run::Run;
use crate::runner::{Budget, run_until};

pub(crate) struct Shrunk {
    /// The smallest run found that has the verdict of the first.
    pub best: Run,
    /// Every run that was made, in order.
    pub runs: Vec<Run>,
    /// What ended the shrinking early. `best` is then the best so far.
    pub halt: Option<Halt>,
}

/// Shrinks `failure` among the cases that are `allowed`.
pub(crate) fn shrink(
    executor: &mut dyn Executor,
    failure: &Run,
    mut budget: Budget,
    allowed: &dyn Fn(&Case) -> bool,
) -> Shrunk {
    let verdict = failure.verdict;
    let mut shrunk = Shrunk { best: failure.clone(), runs: Vec::new(), halt: None };
    minimise(failure.case.clone(), &mut |cases| {
        if budget.runs == 0 {
            return ControlFlow::Break(());
        }
        let allowed = cases.iter().cloned().enumerate().filter(|(_, case)| allowed(case));
        let (places, cases): (Vec<usize>, Vec<Case>) = allowed.take(budget.runs).unzip();
        let runs = match run_until(executor, &cases, budget.time_limit, &|it| it == verdict) {
            Ok(runs) => runs,
            Err(halt) => {
                shrunk.halt = Some(halt);
                return ControlFlow::Break(());
            }
        };
        let hit = runs.iter().zip(places).find(|(run, _)| run.verdict == verdict);
        let place = hit.map(|(run, place)| {
            shrunk.best = run.clone();
            place
        });
        budget.spend(&runs);
        shrunk.runs.extend(runs);
        ControlFlow::Continue(place)
    });
    shrunk
}
