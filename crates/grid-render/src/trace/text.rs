//! The trace for a terminal: each frame's sentences, board and status.

use std::io;

use anyhow::Result;
use grid_core::{Message, message};
use grid_judge::Ending;
use grid_judge::erased::{AnyStep, PuzzleInfo};
use grid_judge::frame::{Frame, LegendEntry};
use itertools::Itertools;

use super::board;
use super::play::Sink;
use crate::screen::{BOLD, DIM, Screen, pack, styled, wrap};

/// Writes each step as it comes.
pub struct Text<'a> {
    screen: Screen<'a>,
    /// The legend, until it has been written above the first step.
    legend: Option<&'static [LegendEntry]>,
}

impl<'a> Text<'a> {
    /// A trace of `puzzle` on `screen`.
    #[doc(hidden)]
    pub fn on(screen: Screen<'a>, puzzle: &PuzzleInfo) -> Self {
        Self { screen, legend: Some(puzzle.legend) }
    }
}

impl Sink for Text<'_> {
    fn step(&mut self, _number: usize, step: &dyn AnyStep) -> Result<()> {
        let screen = &mut self.screen;
        if let Some(legend) = self.legend.take() {
            write_legend(screen, legend)?;
            writeln!(screen.out)?;
        }
        for frame in step.frames() {
            screen.line(BOLD, &frame.title)?;
            frame.sentences.iter().try_for_each(|sentence| screen.paragraph(sentence))?;
            board::write(screen.out, &frame)?;
            write_status(screen, &frame)?;
            writeln!(screen.out)?;
        }
        Ok(())
    }

    fn end(&mut self, ending: &Ending<Message>) -> Result<()> {
        let Screen { out, locale } = &mut self.screen;
        for sentence in &ending.sentences {
            wrap(&sentence.render(*locale)).try_for_each(|line| writeln!(out, "{line}"))?;
        }
        let answer = message!("answer", answer = ending.answer.lines().join(" / "));
        Ok(self.screen.line(BOLD, &answer)?)
    }
}

pub(crate) fn write_legend(
    Screen { out, locale }: &mut Screen,
    legend: &[LegendEntry],
) -> io::Result<()> {
    let shown = legend.iter().filter(|entry| !entry.in_text.is_empty());
    let items = shown.map(|it| format!("{} = {}", it.in_text, locale.phrase(it.meaning)));
    pack(items, " | ").try_for_each(|line| writeln!(out, "{}", styled(DIM, line)))
}

pub(crate) fn write_status(
    Screen { out, locale }: &mut Screen,
    frame: &Frame<Message>,
) -> io::Result<()> {
    let status = frame.status.iter().map(|item| item.render(*locale));
    pack(status, " | ").try_for_each(|line| writeln!(out, "  {line}"))
}
