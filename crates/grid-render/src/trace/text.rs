//! The trace for a terminal: each frame's sentences, board and status.

use std::io::Write;

use anyhow::Result;
use grid_core::{Message, message};
use grid_judge::Ending;
use grid_judge::erased::{AnyStep, PuzzleInfo};
use grid_judge::frame::LegendEntry;
use itertools::Itertools;

use super::board;
use super::play::Sink;
use crate::locale::{tr, tr_phrase};
use crate::style::{BOLD, DIM, pack, paint, wrap, write_paragraph};

/// Writes each step as it comes.
pub struct Text<'a> {
    out: &'a mut dyn Write,
    /// Written above the first step, and then forgotten.
    legend: Option<&'static [LegendEntry]>,
}

impl<'a> Text<'a> {
    /// A trace of `puzzle` into `out`.
    pub fn new(out: &'a mut dyn Write, puzzle: &PuzzleInfo) -> Self {
        Self { out, legend: Some(puzzle.legend) }
    }
}

impl Sink for Text<'_> {
    fn step(&mut self, _number: usize, step: &dyn AnyStep) -> Result<()> {
        if let Some(legend) = self.legend.take() {
            let shown = legend.iter().filter(|entry| !entry.in_text.is_empty());
            let items = shown.map(|it| format!("{} = {}", it.in_text, tr_phrase(it.meaning)));
            for line in pack(items, " | ") {
                writeln!(self.out, "{}", paint(DIM, line))?;
            }
            writeln!(self.out)?;
        }
        for frame in step.frames() {
            writeln!(self.out, "{}", paint(BOLD, &frame.title))?;
            frame.sentences.iter().try_for_each(|sentence| write_paragraph(self.out, sentence))?;
            board::write(self.out, &frame)?;
            pack(frame.status.iter().map(tr), " | ")
                .try_for_each(|line| writeln!(self.out, "  {line}"))?;
            writeln!(self.out)?;
        }
        Ok(())
    }

    fn end(&mut self, ending: &Ending<Message>) -> Result<()> {
        for sentence in &ending.sentences {
            wrap(&tr(sentence)).try_for_each(|line| writeln!(self.out, "{line}"))?;
        }
        let answer = message!("answer", answer = ending.answer.lines().join(" / "));
        Ok(writeln!(self.out, "{}", paint(BOLD, answer))?)
    }
}
