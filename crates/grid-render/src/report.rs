//! The report for a terminal. It is meant to fit one screen, and ends with the cause and what to do.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use grid_core::text::printable;
use grid_core::{Arg, Message, message};
use grid_judge::erased::PuzzleInfo;
use grid_judge::{Failure, Habit, Run, Tried, Verdict};
use itertools::Itertools;

use crate::grids::write_side_by_side;
use crate::locale::tr;
use crate::style::{BAD, BOLD, DIM, GOOD, paint, write_block, write_paragraph};
use crate::summary::{self, MAX_INPUT_LINES, Section, Subject, is_long, title};
use crate::trace::{Sink, Text};

const SHORT_ANSWER: usize = 24;
const MAX_OUTPUT_LINES: usize = 8;
const MAX_STDERR_LINES: usize = 12;
const MAX_COMPILER_LINES: usize = 30;
const MAX_STEP_LINES: usize = 30;

/// Says which of the earlier counterexamples pass now.
pub fn fixed(out: &mut dyn Write, fixed: &[bool]) -> Result<()> {
    for (number, &is_fixed) in (1..).zip(fixed) {
        let style = if is_fixed { GOOD } else { BAD };
        writeln!(out, "{}", paint(style, summary::retried(number, is_fixed)))?;
    }
    Ok(out.flush()?)
}

/// The report on a program of which its compiler `said` this.
pub fn compile_error(out: &mut dyn Write, said: &Message, habits: &[Habit]) -> Result<()> {
    writeln!(out, "{}", paint(BAD, title(Verdict::CompileError)))?;
    // The first messages are the cause; later ones are mostly its echoes.
    let first = tr(said.clone()).lines().take(MAX_COMPILER_LINES).join("\n");
    write_block(out, &first, MAX_COMPILER_LINES)?;
    write_habits(out, habits)
}

/// The report on a program whose logic passed every case.
pub fn passed(
    out: &mut dyn Write,
    program: Subject,
    tried: &Tried,
    habits: &[Habit],
) -> Result<()> {
    if let Some(verdict) = habits.iter().find_map(Habit::verdict) {
        let [failed, passed] = program.failed_by_habit(tried);
        writeln!(out, "{}: {}", paint(BAD, title(verdict)), tr(failed))?;
        write_paragraph(out, passed)?;
        write_habits(out, habits)?;
        return write_section(out, summary::after_habits());
    }
    writeln!(out, "{}: {}", paint(GOOD, title(Verdict::Accepted)), tr(program.passed(tried)))?;
    write_paragraph(out, program.used(tried))?;
    write_habits(out, habits)
}

/// The first part of a failure's report, which needs no diagnosis. `--watch` gives it a `number`.
pub fn counterexample(
    out: &mut dyn Write,
    program: Subject,
    failure: &Failure,
    number: Option<usize>,
    reproduce: &str,
) -> Result<()> {
    let run = &failure.shrunk;
    writeln!(out, "{}: {}", paint(BAD, title(run.verdict)), tr(program.failed(run)))?;
    writeln!(out, "{}", paint(DIM, summary::how_found(failure).map(tr).join(" ")))?;
    writeln!(out, "{}\n", paint(DIM, message!("reproduce", command = reproduce.to_owned())))?;
    write_run(out, run, number)
}

fn write_run(out: &mut dyn Write, run: &Run, number: Option<usize>) -> Result<()> {
    writeln!(out, "{}", paint(BOLD, summary::input_heading(number)))?;
    let max_lines = if is_long(run) { MAX_OUTPUT_LINES } else { MAX_INPUT_LINES };
    write_block(out, &run.case.input, max_lines)?;
    let most_lines = [MAX_OUTPUT_LINES, MAX_OUTPUT_LINES, MAX_STDERR_LINES];
    for ((heading, text), max_lines) in summary::outputs(run).into_iter().zip(most_lines) {
        // A plain answer needs no lines of its own.
        if text.len() <= SHORT_ANSWER && text.contains(|ch: char| ch.is_ascii_digit()) {
            let lines = text.trim().lines().map(printable).join(" / ");
            writeln!(out, "{}: {lines}", paint(BOLD, heading))?;
        } else {
            writeln!(out, "{}", paint(BOLD, heading))?;
            write_block(out, text, max_lines)?;
        }
    }
    Ok(())
}

/// The rest of a failure's report.
pub fn explanation(
    out: &mut dyn Write,
    puzzle: &PuzzleInfo,
    failure: &Failure,
    habits: &[Habit],
    saved: &[PathBuf],
) -> Result<()> {
    let run = &failure.shrunk;
    if matches!(run.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
        && (failure.hints.is_empty() || failure.diagnosis.is_some())
    {
        write_step(out, puzzle, failure)?;
    }
    let difference = failure.diagnosis.as_ref().and_then(|it| it.difference.as_ref());
    if let Some(grids) = difference.and_then(|it| it.grids.as_ref()) {
        write_side_by_side(out, grids)?;
    }
    write_habits(out, habits)?;
    write_section(out, summary::why(failure))?;
    let paths = saved.iter().map(|path| printable(&path.to_string_lossy()));
    let next = match saved {
        [] if is_long(run) => message!("next-save-long"),
        [] => message!("next-save"),
        _ => message!("next-saved", paths = Arg::joined(", ", paths)),
    };
    write_section(out, (message!("next-heading"), vec![next]))
}

/// The step that the diagnosis points at, or else the last, which shrinking could not do without.
fn write_step(out: &mut dyn Write, puzzle: &PuzzleInfo, failure: &Failure) -> Result<()> {
    let Some(instance) = failure.shrunk.case.instances.last() else { return Ok(()) };
    let wanted = failure.step();
    let steps = instance.steps(None)?.enumerate();
    let until_mark = steps.take_while_inclusive(|&(at, _)| wanted != Some(at));
    let Some((number, step)) = until_mark.last() else { return Ok(()) };
    let mut text = Vec::new();
    Text::new(&mut text, puzzle).step(number, &*step)?;
    let text = String::from_utf8_lossy(&text);
    let lines = text.lines().filter(|line| !line.is_empty()).collect_vec();
    if lines.len() <= MAX_STEP_LINES {
        writeln!(out, "\n{}\n{}", paint(BOLD, message!("trace-heading")), lines.join("\n"))?;
    }
    Ok(())
}

fn write_habits(out: &mut dyn Write, habits: &[Habit]) -> Result<()> {
    if !habits.is_empty() {
        writeln!(out, "\n{}", paint(BOLD, summary::habits_heading()))?;
    }
    for habit in habits {
        write_paragraph(out, habit.message())?;
        for line in summary::habit_lines(habit) {
            writeln!(out, "    {}", tr(line))?;
        }
    }
    Ok(())
}

fn write_section(out: &mut dyn Write, (heading, paragraphs): Section) -> Result<()> {
    let mut heading = Some(heading);
    for paragraph in paragraphs {
        writeln!(out)?;
        heading.take().map_or(Ok(()), |heading| writeln!(out, "{}", paint(BOLD, heading)))?;
        write_paragraph(out, paragraph)?;
    }
    Ok(())
}
