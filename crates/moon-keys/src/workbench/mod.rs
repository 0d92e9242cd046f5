//! All that only the tools need: pictures for traces, generators, shrinking and diagnosis.

mod citations;
mod generate;
mod mistakes;
mod queries;
mod remark;
mod shrink;
mod situations;
mod suite;
mod view;

use grid_core::{Message, phrase};
use grid_judge::frame::{Frame, LegendEntry};
use grid_judge::shrink::Pass;
use grid_judge::{Dice, Ending, Mistake, Puzzle, Sighting, SizeOption, Style, SuiteCase};

use crate::rules::Step;
use crate::{Instance, OverBudget, Violation};

/// This puzzle, for the command line and the judge.
#[derive(Clone, Copy, Debug)]
pub struct MoonKeys;

impl Puzzle for MoonKeys {
    type Instance = Instance;
    type Step = Step;
    type Error = OverBudget;

    const NAME: &str = env!("CARGO_PKG_NAME");
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    const TITLE: &str = phrase!("title");
    const MEMORY_BUDGET: Option<u64> = Some(crate::DEFAULT_BUDGET);
    const LEGEND: &[LegendEntry] = view::LEGEND;
    const STYLES: &[Style<Instance>] = generate::STYLES;
    const SIZES: &[SizeOption<Instance>] = generate::SIZES;
    const SUITE: &[SuiteCase<Instance>] = suite::CASES;
    const SHRINKS: &[Pass<Instance>] = shrink::PASSES;
    const EXAMPLE: Option<&str> = Some(suite::EXAMPLE);
    const MISTAKES: &[Mistake<Instance>] = mistakes::MISTAKES;

    fn solve(instance: &Instance, budget: u64) -> Result<String, OverBudget> {
        Ok(crate::solve_within(instance, budget)?.to_string())
    }

    fn violations(instance: &Instance) -> Vec<Violation> {
        instance.violations()
    }

    fn steps(instance: &Instance, budget: u64) -> Result<impl Iterator<Item = Step>, OverBudget> {
        crate::trace_within(instance, budget)
    }

    fn localizable_frames(instance: &Instance, step: &Step) -> Vec<Frame<Message>> {
        view::frames(instance, step)
    }

    fn frames(instance: &Instance, step: &Step) -> Vec<Frame> {
        view::frames(instance, step).into_iter().map(Frame::in_english).collect()
    }

    fn record(instance: &Instance, step: &Step) -> serde_json::Value {
        view::record(instance, step)
    }

    fn localizable_ending(instance: &Instance, last: &Step) -> Ending<Message> {
        view::ending(instance, last)
    }

    fn ending(instance: &Instance, last: &Step) -> Ending {
        view::ending(instance, last).in_english()
    }

    fn localizable_error(error: &OverBudget) -> Message {
        error.message()
    }

    fn sightings(instance: &Instance) -> Vec<Sighting> {
        situations::sightings(instance)
    }

    fn remark(instance: &Instance, wrong: &str) -> Option<Message> {
        remark::remark(instance, wrong)
    }

    fn vary(instance: &Instance, dice: &mut Dice) -> Option<Instance> {
        generate::vary(instance, dice)
    }
}
