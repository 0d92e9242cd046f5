//! The report for a terminal.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use grid_core::{Arg, Message, message};
use grid_judge::erased::PuzzleInfo;
use grid_judge::{Diagnosis, Failure, Run, Tried, Verdict};
use itertools::Itertools;

use super::trace::{self, Text};
use crate::process::Limits;
use crate::program::Program;
use crate::terminal::{BAD, BOLD, DIM, GOOD, pack, paint, shown, write_block, write_paragraph};

const MAX_INPUT_LINES: usize = 180;
const MAX_ORIGINS: usize = 20;
const MAX_OUTPUT_LINES: usize = 16;
const MAX_COMPILER_LINES: usize = 40;
/// A longer trace would push the counterexample out of sight.
const MAX_TRACE_LINES: usize = 150;

pub(crate) fn compile_error(out: &mut dyn Write, messages: &Message) -> Result<()> {
    writeln!(out, "{}", paint(BAD, title(Verdict::CompileError)))?;
    // The first messages are the cause; later ones are mostly its echoes.
    let first = messages.to_string().lines().take(MAX_COMPILER_LINES).join("\n");
    Ok(write_block(out, &first, MAX_COMPILER_LINES)?)
}

pub(crate) fn accepted(out: &mut dyn Write, program: &Program, tried: &Tried) -> Result<()> {
    let passed = message!("passed", program = program.name.clone(), cases = tried.runs());
    writeln!(out, "{}: {passed}", paint(GOOD, title(Verdict::Accepted)))?;
    let origins = tried.origins.iter().take(MAX_ORIGINS).map(|(origin, runs)| match runs {
        1 => origin.clone(),
        _ => format!("{origin} ({runs})"),
    });
    let more = tried.origins.len().saturating_sub(MAX_ORIGINS);
    let origins = origins.chain((more > 0).then(|| message!("and-more", count = more).to_string()));
    let items =
        origins.with_position().map(|(at, item)| item + if at.is_last() { "." } else { "," });
    let items = [message!("tried-heading").to_string()].into_iter().chain(items);
    pack(items, " ").try_for_each(|line| writeln!(out, "  {line}"))?;

    let (slowest, seconds) =
        (format!("{:.3}", tried.slowest.as_secs_f64()), seconds(program.limits));
    let memory = rounded(program.limits.memory);
    let used = match tried.peak_memory {
        0 => message!("used-little", slowest, seconds, memory),
        peak => message!("used", slowest, seconds, peak = rounded(peak), memory),
    };
    Ok(writeln!(out, "  {used}")?)
}

/// The first part of a failure's report, which needs no diagnosis.
pub(crate) fn counterexample(
    out: &mut dyn Write,
    program: &Program,
    failure: &Failure,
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
    writeln!(out, "{}: {what}", paint(BAD, title(run.verdict)))?;
    let (case, origin) = (failure.search_runs, run.case.origin.to_string());
    let [before, after] = [&failure.found, run].map(|run| run.case.input.lines().count());
    let found = match failure.shrink_runs {
        0 => message!("found", case, origin),
        _ if run.case.input == failure.found.case.input => message!("found-smallest", case, origin),
        runs => message!("found-and-shrunk", case, origin, before, after, runs),
    };
    let stopped = failure.interrupted.then(|| message!("best-so-far"));
    writeln!(out, "{}\n", paint(DIM, [found].into_iter().chain(stopped).join(" ")))?;
    write_run(out, run)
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

fn write_run(out: &mut dyn Write, run: &Run) -> Result<()> {
    let mut section = |title: Message, text: &str, max_lines| {
        writeln!(out, "{}", paint(BOLD, title))?;
        write_block(out, text, max_lines)
    };
    section(message!("input-heading"), &run.case.input, MAX_INPUT_LINES)?;
    section(message!("expected-heading"), &run.case.expected, MAX_OUTPUT_LINES)?;
    section(message!("output-heading"), &run.stdout, MAX_OUTPUT_LINES)?;
    // An exception in a thread, which is how Python gets a deep stack, leaves the status at 0.
    if (run.crash.is_some() || run.stdout.trim().is_empty()) && !run.stderr.trim().is_empty() {
        section(message!("stderr-heading"), &run.stderr, MAX_OUTPUT_LINES)?;
    }
    Ok(writeln!(out)?)
}

/// The rest of a failure's report.
pub(crate) fn explanation(
    out: &mut dyn Write,
    puzzle: &PuzzleInfo,
    failure: &Failure,
    reproduce: &str,
    saved: &[PathBuf],
) -> Result<()> {
    let reasons = failure.reasons();
    if !reasons.is_empty() {
        writeln!(out, "{}", paint(BOLD, message!("why-heading")))?;
    }
    for reason in &reasons {
        write_paragraph(out, reason)?;
        writeln!(out)?;
    }
    if failure.hints.is_empty() || failure.diagnosis.is_some() {
        correct_trace(out, puzzle, failure)?;
    }
    if let Some(Diagnosis { second_bug: Some((_, run)), .. }) = &failure.diagnosis {
        writeln!(out, "{}\n", paint(BAD, message!("second-bug-heading")))?;
        write_run(out, run)?;
    }
    if !saved.is_empty() {
        let paths = Arg::joined(", ", saved.iter().map(|path| shown(path)));
        writeln!(out, "{}", message!("saved", paths))?;
    }
    Ok(writeln!(out, "{}\n    {reproduce}", paint(BOLD, message!("reproduce-heading")))?)
}

fn correct_trace(out: &mut dyn Write, puzzle: &PuzzleInfo, failure: &Failure) -> Result<()> {
    let Some(instance) = failure.shrunk.case.instances.last() else { return Ok(()) };
    let mut findings = failure.diagnosis.iter().flat_map(|diagnosis| &diagnosis.findings);
    let mark =
        findings.find_map(|it| Some((it.step?, message!("look-here", when = it.situation.when))));
    let marked = mark.as_ref().map(|&(step, _)| step.saturating_sub(1)..=step);
    for range in [Some(trace::ALL_STEPS), marked].into_iter().flatten() {
        let mut text = Vec::new();
        let mut sink = Text::new(&mut text, puzzle).with_marks(mark.as_slice());
        trace::play(instance, &range, None, &mut sink)?;
        let text = String::from_utf8_lossy(&text);
        if text.lines().count() <= MAX_TRACE_LINES {
            return Ok(writeln!(out, "{}\n{text}", paint(BOLD, message!("trace-heading")))?);
        }
    }
    Ok(writeln!(out, "{}\n", message!("trace-too-long"))?)
}

fn seconds(limits: Limits) -> String {
    limits.time.as_secs_f64().to_string()
}

fn rounded(bytes: u64) -> String {
    if bytes < 1 << 20 { format!("{} KiB", bytes >> 10) } else { format!("{} MiB", bytes >> 20) }
}
