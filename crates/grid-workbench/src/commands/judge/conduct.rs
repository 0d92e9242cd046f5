//! Runs the judge on a program, and prints each section of the report as soon as it is ready.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::Result;
use grid_core::message;
use grid_judge::erased::AnyPuzzle;
use grid_judge::internal::{Event, Judge, Origin, Problem};
use grid_judge::{Halt, Layout, Limits, Report, Verdict};
use grid_render::internal::{Extras, Section, describe, json_report, sections};
use grid_render::summary::Subject;

use super::args::Common;
use super::save::save;
use crate::commands::status::Status;
use crate::progress::Progress;
use crate::terminal::{self, Terminal};
use crate::toolchain::Machine;
use crate::{input, platform};

/// A program to judge, and what to judge it on.
pub struct Request<'a> {
    /// The problem.
    pub problem: &'a dyn Problem,
    /// The program, and the user's options.
    pub args: &'a Common,
    /// The layout to give the program first.
    pub layout: Layout,
    /// What each run of the program may use.
    pub limits: Limits,
    /// A command that makes the same request.
    pub reproduce: String,
    /// Where messages go.
    pub terminal: Terminal,
}

/// A request, and the judge that remembers its counterexamples while `--watch` repeats it.
pub(super) struct Judging<'a> {
    pub judge: Judge,
    pub request: Request<'a>,
}

impl Judging<'_> {
    pub(super) fn conduct(&mut self) -> Result<Status> {
        let Request { problem, args, limits, terminal, .. } = self.request;
        let origin = match &args.source {
            Some(path) => Origin::File(input::source(path, terminal)?),
            None => Origin::Command(args.command.clone().unwrap_or_default()),
        };
        let (program, progress) = (Subject { name: &origin.name(), limits }, &Progress::default());
        let puzzle = problem.puzzle().map(AnyPuzzle::info);
        let reproduce = self.request.reproduce.clone();
        let mut extras = Extras { seed: args.seed, reproduce, ..Extras::default() };

        let (mut out, mut written) = (terminal::stdout(), 0);
        // `write` is called with the whole report so far, and prints only the new sections.
        let mut write = |report: &[Section]| {
            let new = &report[std::mem::replace(&mut written, report.len())..];
            if args.json { Ok(()) } else { terminal.screen(&mut out).report(new, puzzle) }
        };
        let (mut line, mut is_closed) = (None, false);
        let machine = Machine { limits, jobs: args.jobs(), progress };
        let outcome = self.judge.conduct(problem, &origin, &machine, &mut |event| {
            drop(line.take());
            let written = match event {
                Event::Stage(stage) => {
                    line = progress.show(terminal, Duration::ZERO, move |runs| stage.label(runs));
                    Ok(())
                }
                Event::Retried(fixed) => write(&[Section::Retried(fixed)]),
                Event::Counterexample(outcome) => {
                    let report = sections(outcome, program, Some(&extras));
                    let known = report.iter().take_while(|it| !matches!(it, Section::Advice(_)));
                    write(&report[..known.count()])
                }
            };
            is_closed = written.as_ref().is_err_and(terminal::is_closed_pipe);
            written.map_err(|error| Halt::Trouble(describe(&error)))
        });
        drop(line);
        let outcome = match outcome {
            Ok(outcome) => outcome,
            // The pipe closed mid-report. Only failures are reported early, so the program failed.
            Err(_) if is_closed => return Ok(Status::No),
            Err(Halt::Trouble(trouble)) if !platform::interrupted() => return Err(trouble.into()),
            Err(_) => {
                terminal.say(message!("interrupted"));
                return Ok(Status::Interrupted);
            }
        };

        // Save the counterexample first, so that an error while diagnosing it does not lose it.
        if let (Report::Failed(failure), Some(folder)) = (&outcome.judgement.report, &args.save) {
            extras.saved = save(puzzle, failure, folder, terminal)?;
        }
        outcome.trouble.clone().map_or(Ok(()), Err)?;
        let written = if args.json {
            extras.fixed.clone_from(&outcome.fixed);
            let json =
                json_report(&outcome.judgement, &outcome.notes, &extras, terminal.json_locale());
            writeln!(io::stdout(), "{json}").map_err(Into::into)
        } else {
            write(&sections(&outcome, program, Some(&extras)))
        };
        terminal::allow_closed_pipe(written)?;
        let is_accepted = outcome.judgement.verdict() == Verdict::Accepted;
        Ok(if is_accepted { Status::Success } else { Status::No })
    }
}
