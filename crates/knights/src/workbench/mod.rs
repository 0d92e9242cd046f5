//! All that only the tools need: pictures for traces, generators, shrinking and diagnosis.

mod citations;
mod facts;
mod generate;
mod mistakes;
mod queries;
mod rivals;
mod shrink;
mod situations;
mod suite;
mod view;

use std::convert::Infallible;

use grid_core::{Message, phrase};
use grid_judge::frame::{Frame, LegendEntry};
use grid_judge::shrink::Pass;
use grid_judge::{
    Dice, Ending, Mistake, Puzzle, Rival, Sighting, SizeOption, State, Style, SuiteCase,
};

use crate::rules::Step;
use crate::{Instance, Violation};

/// This puzzle, for the command line and the judge.
#[derive(Clone, Copy, Debug)]
pub struct Knights;

impl Puzzle for Knights {
    type Instance = Instance;
    type Step = Step;
    type Error = Infallible;

    const NAME: &str = env!("CARGO_PKG_NAME");
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    const TITLE: &str = phrase!("title");
    const LEGEND: &[LegendEntry] = view::LEGEND;
    const STYLES: &[Style<Instance>] = generate::STYLES;
    const SIZES: &[SizeOption<Instance>] = generate::SIZES;
    const SUITE: &[SuiteCase<Instance>] = suite::CASES;
    const SHRINKS: &[Pass<Instance>] = shrink::PASSES;
    const EXAMPLE: Option<&str> = Some(suite::EXAMPLE);
    const MISTAKES: &[Mistake<Instance>] = mistakes::MISTAKES;

    fn solve(instance: &Instance, _budget: u64) -> Result<String, Infallible> {
        Ok(crate::solve(instance).to_string())
    }

    fn violations(instance: &Instance) -> Vec<Violation> {
        instance.violations()
    }

    fn steps(instance: &Instance, _budget: u64) -> Result<impl Iterator<Item = Step>, Infallible> {
        Ok(crate::trace(instance))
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

    fn localizable_ending(_: &Instance, last: &Step) -> Ending<Message> {
        view::ending(last)
    }

    fn ending(_: &Instance, last: &Step) -> Ending {
        view::ending(last).in_english()
    }

    fn sightings(instance: &Instance) -> Vec<Sighting> {
        situations::sightings(instance)
    }

    fn cut_short(instance: &Instance, steps: usize) -> Option<Instance> {
        Some(facts::cut_short(instance, steps))
    }

    fn state(instance: &Instance, step: &Step) -> Option<State> {
        Some(facts::state(instance, step))
    }

    fn rivals(instance: &Instance, step: &Step) -> Vec<Rival> {
        rivals::rivals(instance, step)
    }

    fn vary(instance: &Instance, dice: &mut Dice) -> Option<Instance> {
        generate::vary(instance, dice)
    }
}
