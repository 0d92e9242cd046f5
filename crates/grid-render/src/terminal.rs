//! Lays out a report's sections for a terminal. The report is meant to fit one screen.

use anyhow::Result;
use grid_core::Message;
use grid_core::text::printable;
use grid_judge::erased::PuzzleInfo;
use grid_judge::{Failure, Habit, Verdict};
use itertools::Itertools;

use crate::grids::write_side_by_side;
use crate::screen::{BAD, BOLD, DIM, GOOD, Screen, styled};
use crate::sections::Section;
use crate::summary::{self, MAX_INPUT_LINES, is_long, title};

const SHORT_ANSWER: usize = 24;
const MAX_OUTPUT_LINES: usize = 8;
const MAX_COMPILER_LINES: usize = 30;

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
                Section::Counterexample(failure, number) => self.counterexample(failure, *number),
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

    fn counterexample(&mut self, failure: &Failure, number: Option<usize>) -> Result<()> {
        let run = &failure.shrunk;
        self.line(BOLD, &summary::input_heading(number))?;
        self.block(&run.case.input, if is_long(run) { MAX_OUTPUT_LINES } else { MAX_INPUT_LINES })?;
        let is_short = |text: &str| {
            text.len() <= SHORT_ANSWER && text.contains(|ch: char| ch.is_ascii_digit())
        };
        for (is_short, outputs) in
            &summary::all_outputs(failure).into_iter().chunk_by(|(_, text)| is_short(text))
        {
            if is_short {
                // Short answers share a line, each after its heading.
                let locale = self.locale;
                let mut answers = outputs.map(|(heading, text)| {
                    let lines = text.trim().lines().map(printable).join(" / ");
                    format!("{}: {lines}", styled(BOLD, heading.render(locale)))
                });
                writeln!(self.out, "{}", answers.join("    "))?;
                continue;
            }
            for (heading, text) in outputs {
                self.line(BOLD, &heading)?;
                self.block(text, MAX_OUTPUT_LINES)?;
            }
        }
        Ok(())
    }

    /// Shows the correct run, unless a hint explains the failure, and any wrong grid.
    fn replay(&mut self, puzzle: &PuzzleInfo, failure: &Failure) -> Result<()> {
        if matches!(failure.shrunk.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
            && (failure.hints.is_empty() || failure.diagnosis.is_some())
        {
            self.correct_run(puzzle, failure)?;
        }
        let difference = failure.diagnosis.as_ref().and_then(|it| it.difference.as_ref());
        if let Some(grids) = difference.and_then(|it| it.grids.as_ref()) {
            write_side_by_side(self, grids)?;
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

    pub(crate) fn heading(&mut self, heading: &Message) -> Result<()> {
        writeln!(self.out)?;
        Ok(self.line(BOLD, heading)?)
    }
}
