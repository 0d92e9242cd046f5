//! The report for a terminal. It is meant to fit one screen, and ends with the cause and what to do.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use grid_core::text::printable;
use grid_core::{Arg, Message, message};
use grid_judge::erased::PuzzleInfo;
use grid_judge::{Diagnosis, Failure, Habit, Run, Tried, Verdict};
use itertools::Itertools;

use super::grids::write_side_by_side;
use super::trace::{Sink, Text};
use crate::locale::tr;
use crate::process::Limits;
use crate::program::Program;
use crate::terminal::{BAD, BOLD, DIM, GOOD, paint, shown, write_block, write_paragraph};

/// An input that is longer than this is not read by eye, so only its ends are shown.
const MAX_INPUT_LINES: usize = 30;
const SHORT_ANSWER: usize = 24;
const MAX_OUTPUT_LINES: usize = 8;
const MAX_STDERR_LINES: usize = 12;
const MAX_COMPILER_LINES: usize = 30;
const MAX_STEP_LINES: usize = 30;
const MAX_HABIT_LINES: usize = 6;

/// Says which of the earlier counterexamples pass now.
pub(crate) fn fixed(out: &mut dyn Write, fixed: &[bool]) -> Result<()> {
    for (number, &is_fixed) in (1_usize..).zip(fixed) {
        let (style, news) = if is_fixed {
            (GOOD, message!("fixed", number))
        } else {
            (BAD, message!("not-fixed", number))
        };
        writeln!(out, "{}", paint(style, news))?;
    }
    Ok(out.flush()?)
}

pub(crate) fn compile_error(out: &mut dyn Write, said: &Message, habits: &[Habit]) -> Result<()> {
    writeln!(out, "{}", paint(BAD, title(Verdict::CompileError)))?;
    // The first messages are the cause; later ones are mostly its echoes.
    let first = tr(said.clone()).lines().take(MAX_COMPILER_LINES).join("\n");
    write_block(out, &first, MAX_COMPILER_LINES)?;
    write_habits(out, habits)
}

/// The report on a program whose logic passed every case.
pub(crate) fn passed(
    out: &mut dyn Write,
    program: &Program,
    tried: &Tried,
    habits: &[Habit],
) -> Result<()> {
    let (name, cases) = (program.name.clone(), tried.runs() + tried.suite_runs);
    if let Some(verdict) = habits.iter().find_map(Habit::verdict) {
        let what = message!("fails-by-habit", program = name);
        writeln!(out, "{}: {}", paint(BAD, title(verdict)), tr(what))?;
        write_paragraph(out, message!("passed-without-habits", cases))?;
        write_habits(out, habits)?;
        return write_section(out, message!("next-heading"), &[message!("next-habits")]);
    }
    let passed = message!("passed", program = name, cases);
    writeln!(out, "{}: {}", paint(GOOD, title(Verdict::Accepted)), tr(passed))?;
    let (slowest, seconds) =
        (format!("{:.3}", tried.slowest.as_secs_f64()), seconds(program.limits));
    let memory = rounded(program.limits.memory);
    let used = match tried.peak_memory {
        0 => message!("used-little", slowest, seconds, memory),
        peak => message!("used", slowest, seconds, peak = rounded(peak), memory),
    };
    write_paragraph(out, used)?;
    write_habits(out, habits)
}

/// The first part of a failure's report, which needs no diagnosis. `--watch` gives it a `number`.
pub(crate) fn counterexample(
    out: &mut dyn Write,
    program: &Program,
    failure: &Failure,
    number: Option<usize>,
    reproduce: &str,
) -> Result<()> {
    let (run, limits, program) = (&failure.shrunk, program.limits, program.name.clone());
    let what = match (run.verdict, run.crash) {
        (Verdict::TimeLimit, _) => message!("out-of-time", program, seconds = seconds(limits)),
        (Verdict::MemoryLimit, _) => {
            message!("out-of-memory", program, size = rounded(limits.memory))
        }
        (Verdict::OutputLimit, _) => {
            message!("too-much-output", program, size = rounded(limits.output))
        }
        (_, Some(crash)) => crash.message(program),
        (_, None) => message!("wrong-output", program),
    };
    writeln!(out, "{}: {}", paint(BAD, title(run.verdict)), tr(what))?;
    let (case, origin) = (failure.search_runs, run.case.origin.to_string());
    let [before, after] = [&failure.found, run].map(|run| run.case.input.lines().count());
    let found = match failure.shrink_runs {
        _ if before == after => message!("found", case, origin),
        runs => message!("found-and-shrunk", case, origin, before, after, runs),
    };
    let stopped = failure.interrupted.then(|| message!("best-so-far"));
    writeln!(out, "{}", paint(DIM, [found].into_iter().chain(stopped).map(tr).join(" ")))?;
    writeln!(out, "{}\n", paint(DIM, message!("reproduce", command = reproduce.to_owned())))?;
    write_run(out, run, number)
}

fn title(verdict: Verdict) -> Message {
    match verdict {
        Verdict::Accepted => message!("accepted"),
        Verdict::CompileError => message!("compile-error"),
        Verdict::TimeLimit => message!("time-limit"),
        Verdict::MemoryLimit => message!("memory-limit"),
        Verdict::OutputLimit => message!("output-limit"),
        Verdict::RuntimeError => message!("runtime-error"),
        _ => message!("wrong-answer"),
    }
}

fn write_run(out: &mut dyn Write, run: &Run, number: Option<usize>) -> Result<()> {
    let heading =
        number.map_or(message!("input-heading"), |number| message!("numbered-heading", number));
    writeln!(out, "{}", paint(BOLD, heading))?;
    write_block(
        out,
        &run.case.input,
        if is_long(run) { MAX_OUTPUT_LINES } else { MAX_INPUT_LINES },
    )?;
    if run.verdict == Verdict::TimeLimit {
        return Ok(());
    }
    let mut section = |title: Message, text: &str, max_lines| {
        // A plain answer needs no lines of its own.
        if text.len() <= SHORT_ANSWER && text.contains(|ch: char| ch.is_ascii_digit()) {
            let lines = text.trim().lines().map(printable).join(" / ");
            return writeln!(out, "{}: {lines}", paint(BOLD, title));
        }
        writeln!(out, "{}", paint(BOLD, title))?;
        write_block(out, text, max_lines)
    };
    section(message!("expected-heading"), &run.case.expected, MAX_OUTPUT_LINES)?;
    let is_whole = run.answer == run.stdout;
    let heading = if is_whole { message!("output-heading") } else { message!("answer-heading") };
    section(heading, &run.answer, MAX_OUTPUT_LINES)?;
    // An exception in a thread, which is how Python gets a deep stack, leaves the status at 0.
    if (run.crash.is_some() || run.stdout.trim().is_empty()) && !run.stderr.trim().is_empty() {
        section(message!("stderr-heading"), &run.stderr, MAX_STDERR_LINES)?;
    }
    Ok(())
}

fn is_long(run: &Run) -> bool {
    run.case.input.lines().count() > MAX_INPUT_LINES
}

/// The rest of a failure's report.
pub(crate) fn explanation(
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
    let mut reasons = failure.reasons();
    if let Some(Diagnosis { second_bug: Some((_, run)), .. }) = &failure.diagnosis
        && !is_long(run)
    {
        let [input, expected] =
            [&run.case.input, &run.case.expected].map(|it| it.lines().join(" / "));
        reasons.push(message!("second-counterexample", input, expected));
    }
    write_section(out, message!("why-heading"), &reasons)?;
    let next = match saved {
        [] if is_long(run) => message!("next-save-long"),
        [] => message!("next-save"),
        _ => message!("next-saved", paths = Arg::joined(", ", saved.iter().map(|it| shown(it)))),
    };
    write_section(out, message!("next-heading"), &[next])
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
        writeln!(out, "\n{}", paint(BOLD, message!("habits-heading")))?;
    }
    for habit in habits {
        write_paragraph(out, habit.message())?;
        let more = habit.lines.len().saturating_sub(MAX_HABIT_LINES);
        let more = (more > 0).then(|| message!("and-more", count = more));
        for line in habit.line_messages().take(MAX_HABIT_LINES).chain(more) {
            writeln!(out, "    {}", tr(line))?;
        }
    }
    Ok(())
}

fn write_section(out: &mut dyn Write, heading: Message, paragraphs: &[Message]) -> Result<()> {
    let mut heading = Some(heading);
    for paragraph in paragraphs {
        writeln!(out)?;
        heading.take().map_or(Ok(()), |heading| writeln!(out, "{}", paint(BOLD, heading)))?;
        write_paragraph(out, paragraph.clone())?;
    }
    Ok(())
}

fn seconds(limits: Limits) -> String {
    limits.time.as_secs_f64().to_string()
}

fn rounded(bytes: u64) -> String {
    if bytes < 1 << 20 { format!("{} KiB", bytes >> 10) } else { format!("{} MiB", bytes >> 20) }
}
