//! The report for a terminal.

use std::io::Write;

use anyhow::Result;
use grid_core::text::counted;
use itertools::{Itertools, chain};

use super::outcome::{Failure, Tried};
use super::process::Limits;
use super::program::Program;
use super::run::{Run, Verdict};
use crate::diagnose::Diagnosis;
use crate::erased::Catalogue;
use crate::terminal::{BAD, BOLD, DIM, GOOD, pack, paint, shown, write_block, write_paragraph};
use crate::trace::{self, Text};

const MAX_INPUT_LINES: usize = 180;
const MAX_ORIGINS: usize = 20;
const MAX_OUTPUT_LINES: usize = 16;
const MAX_COMPILER_LINES: usize = 40;
/// A longer trace would push the counterexample out of sight.
const MAX_TRACE_LINES: usize = 150;

pub(super) fn compile_error(out: &mut dyn Write, messages: &str) -> Result<()> {
    writeln!(out, "{}", paint(BAD, "Compile error"))?;
    // The first messages are the cause; later ones are mostly its echoes.
    let first = messages.lines().take(MAX_COMPILER_LINES).join("\n");
    Ok(write_block(out, &first, MAX_COMPILER_LINES)?)
}

pub(super) fn accepted(out: &mut dyn Write, program: &Program, tried: &Tried) -> Result<()> {
    let Limits { time, memory, .. } = program.limits;
    writeln!(
        out,
        "{}: {} passed {}.",
        paint(GOOD, "Accepted"),
        program.name,
        counted(tried.runs(), "case")
    )?;
    let origins = tried.origins.iter().map(|(origin, runs)| match runs {
        1 => origin.clone(),
        _ => format!("{origin} ({runs})"),
    });
    let more = tried.origins.len().saturating_sub(MAX_ORIGINS);
    let origins = origins.take(MAX_ORIGINS).chain((more > 0).then(|| format!("and {more} more")));
    let items = chain!(
        ["Tried:".into()],
        origins
            .with_position()
            .map(|(position, item)| { item + if position.is_last() { "." } else { "," } })
    );
    pack(items, " ").try_for_each(|line| writeln!(out, "  {line}"))?;
    let peak = match tried.peak_memory {
        0 => "too little to measure, out".into(),
        bytes => mib(bytes),
    };
    let (slowest, time) = (tried.slowest.as_secs_f64(), time.as_secs_f64());
    Ok(writeln!(
        out,
        "  Slowest run: {slowest:.3} s of {time} s. Peak memory: {peak} of {}.",
        mib(memory)
    )?)
}

/// The first part of a failure's report, which needs no diagnosis.
pub(super) fn counterexample(
    out: &mut dyn Write,
    program: &Program,
    failure: &Failure,
) -> Result<()> {
    let (run, Limits { time, memory, output }) = (&failure.shrunk, program.limits);
    let (title, what) = match run.verdict {
        Verdict::TimeLimit => ("Time limit", format!("ran for more than {} s", time.as_secs_f64())),
        Verdict::MemoryLimit => ("Memory limit", format!("ran out of its {}", mib(memory))),
        Verdict::OutputLimit => ("Output limit", format!("printed more than {}", mib(output))),
        Verdict::RuntimeError => ("Runtime error", run.crash.clone().unwrap_or_default()),
        _ => ("Wrong answer", "did not print the expected output".into()),
    };
    writeln!(out, "{}: {} {what}.", paint(BAD, title), program.name)?;
    let [before, after] = [&failure.found, run].map(|run| run.case.input.lines().count());
    let shrunk = match failure.shrink_runs {
        0 => String::new(),
        _ if run.case.input == failure.found.case.input => "; no smaller input was found".into(),
        runs => format!(", and cut from {before} lines to {after} in {}", counted(runs, "run")),
    };
    let stopped = if failure.interrupted { " Interrupted: this is the best so far." } else { "" };
    let found =
        format!("Found in case {} ({}){shrunk}.{stopped}", failure.search_runs, run.case.origin);
    writeln!(out, "{}\n", paint(DIM, found))?;
    write_run(out, run)
}

fn write_run(out: &mut dyn Write, run: &Run) -> Result<()> {
    let mut section = |title: &str, text: &str, max_lines| {
        writeln!(out, "{}", paint(BOLD, title))?;
        write_block(out, text, max_lines)
    };
    section("Input", &run.case.input, MAX_INPUT_LINES)?;
    section("Expected", &run.case.expected, MAX_OUTPUT_LINES)?;
    section("Your output", &run.stdout, MAX_OUTPUT_LINES)?;
    // An exception in a thread, which is how Python gets a deep stack, leaves the status at 0.
    if (run.crash.is_some() || run.stdout.trim().is_empty()) && !run.stderr.trim().is_empty() {
        section("Standard error", &run.stderr, MAX_OUTPUT_LINES)?;
    }
    Ok(writeln!(out)?)
}

/// The rest of a failure's report.
pub(super) fn explanation(
    out: &mut dyn Write,
    catalogue: &Catalogue,
    failure: &Failure,
) -> Result<()> {
    let mut reasons: Vec<String> = failure.hint.iter().map(|hint| hint.text.clone()).collect();
    reasons.extend(failure.diagnosis.iter().flat_map(Diagnosis::paragraphs));
    if failure.diagnosis.is_none() && failure.diagnosis_runs > 0 {
        reasons.push("Interrupted before a cause was found.".into());
    }
    if !reasons.is_empty() {
        writeln!(out, "{}", paint(BOLD, "Why"))?;
    }
    for reason in &reasons {
        write_paragraph(out, reason)?;
        writeln!(out)?;
    }
    if failure.hint.is_none() || failure.diagnosis.is_some() {
        correct_trace(out, catalogue, failure)?;
    }
    if let Some(Diagnosis { second_bug: Some((_, run)), .. }) = &failure.diagnosis {
        writeln!(out, "{}\n", paint(BAD, "A counterexample for the likely second bug"))?;
        write_run(out, run)?;
    }
    if !failure.saved.is_empty() {
        writeln!(out, "Saved {}", failure.saved.iter().map(|path| shown(path)).format(", "))?;
    }
    Ok(writeln!(
        out,
        "{}\n    {}",
        paint(BOLD, "To reproduce it, or to check a fix"),
        failure.reproduce
    )?)
}

fn correct_trace(out: &mut dyn Write, catalogue: &Catalogue, failure: &Failure) -> Result<()> {
    let Some(instance) = failure.shrunk.case.instances.last() else { return Ok(()) };
    let findings = failure.diagnosis.iter().flat_map(|diagnosis| &diagnosis.findings);
    let marks = findings.filter_map(|it| Some((it.step?, format!("Look here: {}.", it.when))));
    let marks = marks.take(1).collect_vec();
    let marked = marks.first().map(|&(step, _)| step.saturating_sub(1)..=step);
    for range in [Some(trace::ALL_STEPS), marked].into_iter().flatten() {
        let mut text = Vec::new();
        trace::play(
            instance,
            &range,
            None,
            &mut Text::new(&mut text, catalogue).with_marks(&marks),
        )?;
        let text = String::from_utf8_lossy(&text);
        if text.lines().count() <= MAX_TRACE_LINES {
            return Ok(writeln!(out, "{}\n{text}", paint(BOLD, "What should happen"))?);
        }
    }
    Ok(writeln!(out, "The correct trace is too long to show; --save DIR writes it as a page.\n")?)
}

fn mib(bytes: u64) -> String {
    if bytes < 1 << 20 { format!("{} KiB", bytes >> 10) } else { format!("{} MiB", bytes >> 20) }
}
