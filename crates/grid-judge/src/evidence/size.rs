//! Recognises a program that fails only at one size, as when an array is one element too short.

use grid_core::message;
use itertools::Itertools;

use super::lab::Lab;
use crate::case::Case;
use crate::dice::Dice;
use crate::executor::Halt;
use crate::plan::Plan;
use crate::ranking::{Evidence, Rank};
use crate::style::Sizes;

/// How many fresh inputs of the suspected size are run.
const RUNS: usize = 12;

pub(super) fn find(lab: &mut Lab) -> Result<Vec<Evidence>, Halt> {
    let (puzzle, layout) = (lab.puzzle, lab.counterexample.case.layout);
    let (plan, dice) = (Plan::new(puzzle, 0), &mut Dice::new(lab.equipment.seed, u64::MAX));
    for (index, &(_, limit)) in puzzle.info().sizes.iter().enumerate() {
        let measure = |case: &Case| case.instances[0].measure(index);
        let value = lab.failures().map(|(run, _)| measure(&run.case)).all_equal_value();
        let (Ok(value), false) = (value, lab.fails_everywhere) else { continue };
        let (sizes, known) = (Sizes::default().with(limit, value), lab.runs.len());
        let instances = (0..RUNS).map(|turn| puzzle.generate(plan.small_style(turn), dice, &sizes));
        let legal = instances.filter(|it| it.measure(index) == value && it.violations().is_empty());
        lab.run(legal.filter_map(|it| Case::new("".into(), layout, vec![it]).ok()))?;

        let (earlier, fresh) = lab.runs.split_at(known);
        let failed_with = fresh.iter().filter(|run| run.failed()).count();
        let runs_without = earlier.iter().filter(|run| measure(&run.case) != value).count();
        if runs_without >= RUNS && 2 * failed_with > RUNS {
            let (name, runs_with) = (limit.name, fresh.len());
            let text = message!("fatal-size", name, value, failed_with, runs_with, runs_without);
            let evidence = Evidence::new(Rank::Size, text);
            return Ok(vec![Evidence { replaces: &[Rank::WeakSituation], ..evidence }]);
        }
    }
    Ok(Vec::new())
}
