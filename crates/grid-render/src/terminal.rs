//! Lays out a report's sections for a terminal. The report is meant to fit one screen.

use anyhow::Result;
use grid_core::text::printable;
use grid_core::{Message, message};
use grid_judge::erased::PuzzleInfo;
use grid_judge::{Failure, Habit, Run, Verdict};
use itertools::Itertools;

use crate::grids::write_side_by_side;
use crate::screen::{BAD, BOLD, DIM, GOOD, Screen, styled};
use crate::sections::Section;
use crate::summary::{self, MAX_INPUT_LINES, is_long, title};
use crate::trace::{Sink, Text};

const SHORT_ANSWER: usize = 24;
const MAX_OUTPUT_LINES: usize = 8;
const MAX_STDERR_LINES: usize = 12;
const MAX_COMPILER_LINES: usize = 30;
const MAX_STEP_LINES: usize = 30;

impl Screen<'_> {
    /// Writes `sections`, and flushes them. A replay needs the `puzzle`.
    pub fn report(&mut self, sections: &[Section], puzzle: Option<&PuzzleInfo>) -> Result<()> {
        for section in sections {
            match section {
                Section::Retried(fixed) => self.retried(fixed),
                Section::Verdict { verdict, summary, asides } => {
                    self.verdict(*verdict, summary, asides)
                }
                Section::CompilerOutput(said) => self.compiler_output(said),
                Section::Counterexample(run, number) => self.counterexample(run, *number),
                Section::Replay(failure) => puzzle.map_or(Ok(()), |it| self.replay(it, failure)),
                Section::Habits(habits) => self.habits(habits),
                Section::Advice((heading, paragraphs)) => self.advice(heading, paragraphs),
            }?;
        }
        Ok(self.out.flush()?)
    }

    fn retried(&mut self, fixed: &[bool]) -> Result<()> {
        for (number, &is_fixed) in (1..).zip(fixed) {
            self.line(if is_fixed { GOOD } else { BAD }, &summary::retried(number, is_fixed))?;
        }
        Ok(())
    }

    fn verdict(&mut self, verdict: Verdict, summary: &[Message], asides: &[Message]) -> Result<()> {
        let style = if verdict == Verdict::Accepted { GOOD } else { BAD };
        let title = styled(style, title(verdict).render(self.locale));
        let headline = summary.first().map(|it| format!(": {}", it.render(self.locale)));
        writeln!(self.out, "{title}{}", headline.unwrap_or_default())?;
        summary.iter().skip(1).try_for_each(|sentence| self.paragraph(sentence))?;
        Ok(asides.iter().try_for_each(|aside| self.line(DIM, aside))?)
    }

    fn compiler_output(&mut self, said: &Message) -> Result<()> {
        // Show only the first errors, since the later ones mostly follow from them.
        let first = said.render(self.locale).lines().take(MAX_COMPILER_LINES).join("\n");
        Ok(self.block(&first, MAX_COMPILER_LINES)?)
    }

    fn counterexample(&mut self, run: &Run, number: Option<usize>) -> Result<()> {
        self.heading(&summary::input_heading(number))?;
        self.block(&run.case.input, if is_long(run) { MAX_OUTPUT_LINES } else { MAX_INPUT_LINES })?;
        let most_lines = [MAX_OUTPUT_LINES, MAX_OUTPUT_LINES, MAX_STDERR_LINES];
        for ((heading, text), max_lines) in summary::outputs(run).into_iter().zip(most_lines) {
            // A short answer goes on the same line as its heading.
            if text.len() <= SHORT_ANSWER && text.contains(|ch: char| ch.is_ascii_digit()) {
                let lines = text.trim().lines().map(printable).join(" / ");
                writeln!(self.out, "{}: {lines}", styled(BOLD, heading.render(self.locale)))?;
            } else {
                self.line(BOLD, &heading)?;
                self.block(text, max_lines)?;
            }
        }
        Ok(())
    }

    /// Shows a step of the correct run, unless a hint explains the failure, and any wrong grid.
    fn replay(&mut self, puzzle: &PuzzleInfo, failure: &Failure) -> Result<()> {
        if matches!(failure.shrunk.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
            && (failure.hints.is_empty() || failure.diagnosis.is_some())
        {
            self.step(puzzle, failure)?;
        }
        let difference = failure.diagnosis.as_ref().and_then(|it| it.difference.as_ref());
        if let Some(grids) = difference.and_then(|it| it.grids.as_ref()) {
            write_side_by_side(self, grids)?;
        }
        Ok(())
    }

    /// Shows the step that the diagnosis points at, or else the last step, which must matter
    /// because shrinking did not remove it.
    fn step(&mut self, puzzle: &PuzzleInfo, failure: &Failure) -> Result<()> {
        let Some(instance) = failure.shrunk.case.instances.last() else { return Ok(()) };
        let wanted = failure.step();
        let steps = instance.steps(None)?.enumerate();
        let until_wanted = steps.take_while_inclusive(|&(at, _)| wanted != Some(at));
        let Some((number, step)) = until_wanted.last() else { return Ok(()) };
        let mut text = Vec::new();
        Text::on(Screen { out: &mut text, locale: self.locale }, puzzle).step(number, &*step)?;
        let lines = str::from_utf8(&text)?.lines().filter(|line| !line.is_empty()).collect_vec();
        if lines.len() <= MAX_STEP_LINES {
            self.heading(&message!("trace-heading"))?;
            writeln!(self.out, "{}", lines.join("\n"))?;
        }
        Ok(())
    }

    fn habits(&mut self, habits: &[Habit]) -> Result<()> {
        if !habits.is_empty() {
            self.heading(&summary::habits_heading())?;
        }
        for habit in habits {
            self.paragraph(&habit.message())?;
            for line in summary::habit_lines(habit) {
                writeln!(self.out, "    {}", line.render(self.locale))?;
            }
        }
        Ok(())
    }

    fn advice(&mut self, heading: &Message, paragraphs: &[Message]) -> Result<()> {
        for (index, paragraph) in paragraphs.iter().enumerate() {
            if index == 0 {
                self.heading(heading)?;
            } else {
                writeln!(self.out)?;
            }
            self.paragraph(paragraph)?;
        }
        Ok(())
    }

    fn heading(&mut self, heading: &Message) -> Result<()> {
        writeln!(self.out)?;
        Ok(self.line(BOLD, heading)?)
    }
}
