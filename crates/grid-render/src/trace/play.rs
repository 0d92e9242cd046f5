//! Sends the steps of a trace to one of the formats.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, ensure};
use grid_core::{Message, message};
use grid_judge::Ending;
use grid_judge::erased::{AnyStep, Instance};

/// The range that leaves nothing out.
pub const ALL_STEPS: RangeInclusive<usize> = 0..=usize::MAX;

/// Writes the steps of a trace in one output format: text, JSON lines or a page.
pub trait Sink {
    /// Receives the step with this `number`.
    fn step(&mut self, number: usize, step: &dyn AnyStep) -> Result<()>;
    /// Receives the answer, after the last step.
    fn end(&mut self, ending: &Ending<Message>) -> Result<()>;
}

/// Sends the steps in `range` to `sink`, and then the answer.
pub fn play(
    instance: &Instance,
    range: &RangeInclusive<usize>,
    budget: Option<u64>,
    sink: &mut dyn Sink,
) -> Result<()> {
    let mut last = None;
    for (number, step) in instance.steps(budget)?.enumerate() {
        if number > *range.end() {
            // Stop at the end of the range, since the reference rules could take long to finish.
            let sentences = vec![message!("steps-not-shown", last = *range.end())];
            return sink.end(&Ending { answer: instance.solve(budget)?, sentences });
        }
        if range.contains(&number) {
            sink.step(number, &*step)?;
        }
        last = Some((number, step));
    }
    let (number, step) = last.with_context(|| message!("no-steps"))?;
    let first = *range.start();
    ensure!(first <= number, message!("steps-past-end", first, last = number));
    sink.end(&step.ending())
}
