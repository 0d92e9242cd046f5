//! Shrinks a failure by running the program, within a budget.

use std::ops::ControlFlow;

use super::minimise::minimise;
use crate::budget::Budget;
use crate::case::Case;
use crate::executor::Halt;
use crate::run::Run;
use crate::runner::Runner;

pub(crate) struct Shrunk {
    /// The smallest run found that has the same verdict as the original failure.
    pub best: Run,
    /// Every run that was made, in order.
    pub runs: Vec<Run>,
    /// What ended the shrinking early. `best` is then the best so far.
    pub halt: Option<Halt>,
}

impl From<Run> for Shrunk {
    fn from(best: Run) -> Self {
        Self { best, runs: Vec::new(), halt: None }
    }
}

/// Shrinks `failure`, and checks that the result also fails in a process of its own.
pub(crate) fn shrink_and_confirm(runner: &mut Runner, failure: &Run, budget: Budget) -> Shrunk {
    let mut shrunk = shrink(runner, failure, budget, &|_| true);
    let best = std::mem::replace(&mut shrunk.best, failure.clone());
    let confirmed = match shrunk.halt.clone() {
        Some(halt) if best.warm => Err(halt),
        _ => runner.confirm(best),
    };
    match confirmed {
        Ok(Some(best)) => Shrunk { best, ..shrunk },
        // The warm runs were unreliable. The runner now makes only cold ones, so start again.
        Ok(None) => shrink(runner, failure, budget, &|_| true),
        Err(halt) => Shrunk { halt: Some(halt), ..shrunk },
    }
}

/// Shrinks `failure` among the cases that are `allowed`.
pub(crate) fn shrink(
    runner: &mut Runner,
    failure: &Run,
    mut budget: Budget,
    allowed: &dyn Fn(&Case) -> bool,
) -> Shrunk {
    let verdict = failure.verdict;
    let mut shrunk = Shrunk::from(failure.clone());
    minimise(runner.problem, failure.case.clone(), &mut |cases| {
        if budget.runs == 0 {
            return ControlFlow::Break(());
        }
        let allowed = cases.iter().cloned().enumerate().filter(|(_, case)| allowed(case));
        let (places, cases): (Vec<usize>, Vec<Case>) = allowed.take(budget.runs).unzip();
        let runs = match runner.run_until(&cases, budget.time_limit, &|run| run.verdict == verdict)
        {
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
