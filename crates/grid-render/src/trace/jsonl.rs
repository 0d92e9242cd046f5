//! The trace as JSON Lines: one object a step, and a last one with the answer.

use std::io::Write;

use anyhow::Result;
use grid_core::Message;
use grid_judge::Ending;
use grid_judge::erased::{AnyStep, PuzzleInfo};
use serde::Serialize;

use super::play::Sink;

/// Increase this only for a change that could break a consumer. Adding a field does not count.
const FORMAT_VERSION: u32 = 1;

#[derive(Serialize)]
struct Line<T> {
    version: u32,
    puzzle: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<usize>,
    #[serde(flatten)]
    rest: T,
}

#[derive(Serialize)]
struct End {
    event: &'static str,
    answer: String,
}

/// Writes each step as it comes.
pub struct JsonLines<'a> {
    out: &'a mut dyn Write,
    puzzle: &'static str,
}

impl<'a> JsonLines<'a> {
    /// A trace of `puzzle` into `out`.
    pub fn new(out: &'a mut dyn Write, puzzle: &PuzzleInfo) -> Self {
        Self { out, puzzle: puzzle.name }
    }

    fn write(&mut self, step: Option<usize>, rest: impl Serialize) -> Result<()> {
        let line = Line { version: FORMAT_VERSION, puzzle: self.puzzle, step, rest };
        Ok(writeln!(self.out, "{}", serde_json::to_string(&line)?)?)
    }
}

impl Sink for JsonLines<'_> {
    fn step(&mut self, number: usize, step: &dyn AnyStep) -> Result<()> {
        self.write(Some(number), step.record())
    }

    fn end(&mut self, ending: &Ending<Message>) -> Result<()> {
        self.write(None, End { event: "end", answer: format!("{}\n", ending.answer) })
    }
}
