//! Takes a program through the engine's stages, and writes each result as soon as it is known.

use std::io::{self, Write};
use std::path::{self, Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use grid_core::{Message, message};
use grid_judge::erased::AnyPuzzle;
use grid_judge::{Case, Halt, Judge, Report, Verdict};

use super::args::Common;
use super::{reproduce, save};
use crate::commands::status::Status;
use crate::executors::ProcessPerCase;
use crate::files::create_folder;
use crate::input::Input;
use crate::program::{Program, Unready};
use crate::progress::Progress;
use crate::render::{json, report};
use crate::{platform, terminal};

const AT_ONCE: Duration = Duration::ZERO;

/// A report, and what was made of its counterexample.
struct Outcome {
    report: Report,
    reproduce: String,
    saved: Vec<PathBuf>,
}

impl From<Report> for Outcome {
    fn from(report: Report) -> Self {
        Self { report, reproduce: String::new(), saved: Vec::new() }
    }
}

pub(super) fn conduct(
    puzzle: &dyn AnyPuzzle,
    args: &Common,
    cases: impl IntoIterator<Item = Result<Case, Message>>,
) -> Result<Status> {
    platform::prepare()?;
    let mut text: Box<dyn Write> =
        if args.json { Box::new(io::sink()) } else { Box::new(terminal::stdout()) };
    let Outcome { report, reproduce, saved } = match examine(puzzle, args, cases, &mut text) {
        Ok(Some(outcome)) => outcome,
        Ok(None) => {
            terminal::say(message!("interrupted"));
            return Ok(Status::Interrupted);
        }
        // Only the report of a failure is written before it is complete.
        Err(error) if terminal::is_closed_pipe(&error) => return Ok(Status::No),
        Err(error) => return Err(error),
    };
    let json =
        || writeln!(io::stdout(), "{}", json::report(&report, args.seed, &reproduce, &saved));
    terminal::allow_closed_pipe(if args.json { json() } else { text.flush() })?;
    Ok(if report.verdict() == Verdict::Accepted { Status::Success } else { Status::No })
}

/// `None` means that Ctrl-C came before there was a verdict.
fn examine(
    puzzle: &dyn AnyPuzzle,
    args: &Common,
    cases: impl IntoIterator<Item = Result<Case, Message>>,
    text: &mut dyn Write,
) -> Result<Option<Outcome>> {
    // Better to fail now than after the search.
    args.save.as_deref().map(save::prepare).transpose()?;
    let folder = tempfile::tempdir().with_context(|| message!("no-temporary-folder"))?;
    let program = match prepare(args, folder.path()) {
        Ok(program) => program,
        Err(Unready::Interrupted) => return Ok(None),
        Err(Unready::Trouble(error)) => return Err(error),
        Err(Unready::CompileError(messages)) => {
            report::compile_error(text, &messages)?;
            return Ok(Some(Report::CompileError(messages).into()));
        }
    };
    let progress = Progress::default();
    let executor = &mut ProcessPerCase::new(&program, args.jobs(), folder.path(), &progress)?;
    let mut judge = Judge::new(puzzle, program.limits.time);
    judge.source = &program.source;

    let label = |runs| message!("judging", runs);
    let search = match progress.show(AT_ONCE, label, || judge.search(executor, cases)) {
        Ok(search) => search,
        Err(Halt::Interrupted) => return Ok(None),
        Err(Halt::Trouble(trouble)) => return Err(trouble.into()),
    };
    let label = |runs| message!("shrinking", runs);
    let mut report =
        progress.show(AT_ONCE, label, || judge.shrink(executor, search, args.shrink_runs))?;
    if let Report::Accepted(tried) = &report {
        report::accepted(text, &program, tried)?;
    }
    let Report::Failed(failure) = &mut report else { return Ok(Some(report.into())) };

    report::counterexample(text, &program, failure)?;
    text.flush()?;
    let (info, case) = (puzzle.info(), &failure.shrunk.case);
    let reproduce = reproduce::command(info.name, args, case);
    let saved = args.save.as_ref().map_or(Ok(Vec::new()), |to| save::save(info, case, to))?;
    if failure.is_worth_inspecting() {
        let label = |_| message!("inspecting");
        match progress.show(AT_ONCE, label, || program.inspect(&failure.shrunk.case.input)) {
            Ok(Some((fault, line))) => failure.add_fault(fault, line, &program.source),
            Err(Unready::Interrupted) => failure.interrupted = true,
            // The verdict stands without it.
            _ => {}
        }
    }
    if !args.no_diagnosis {
        let label = |runs| message!("diagnosing", runs);
        progress.show(AT_ONCE, label, || judge.diagnose(executor, failure, args.seed))?;
    }
    report::explanation(text, info, failure, &reproduce, &saved)?;
    Ok(Some(Outcome { report, reproduce, saved }))
}

fn prepare(args: &Common, folder: &Path) -> Result<Program, Unready> {
    let limits = args.limits(args.defaults()?);
    let Some(source) = &args.source else {
        let command = args.command.as_deref().unwrap_or_default();
        return Ok(Program::from_command(command, limits)?);
    };
    let workshop = path::absolute(folder)?.join("build");
    create_folder(&workshop)?;
    Program::from_source(source, &Input::read(source)?.bytes, limits, &workshop)
}
