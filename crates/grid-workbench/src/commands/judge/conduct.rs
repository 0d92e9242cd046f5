//! Runs the judge on a program, and prints each section of the report as soon as it is ready.

use std::io::{self, Write};
use std::path;
use std::time::Duration;

use anyhow::Result;
use grid_core::message;
use grid_judge::erased::AnyPuzzle;
use grid_judge::internal::{Event, Judge, Origin, Problem};
use grid_judge::source::Draft;
use grid_judge::{Halt, Report, Verdict};
use grid_render::internal::{Extras, Section, describe, json_report, sections};
use grid_render::summary::Subject;

use super::args::Common;
use super::save::save;
use crate::commands::status::Status;
use crate::input;
use crate::progress::Progress;
use crate::terminal::{self, Terminal};
use crate::toolchain::Machine;

/// One request to `judge` or `shrink`. `--watch` repeats it each time the program is saved.
pub(super) struct Judging<'a> {
    pub judge: Judge,
    pub problem: &'a dyn Problem,
    pub args: &'a Common,
    pub reproduce: String,
    pub terminal: Terminal,
}

impl Judging<'_> {
    pub(super) fn conduct(&mut self) -> Result<Status> {
        let Self { problem, args, terminal, .. } = *self;
        let (origin, limits) = (self.origin()?, args.limits(args.defaults()?));
        let (program, progress) = (Subject { name: &origin.name(), limits }, &Progress::default());
        let puzzle = problem.puzzle().map(AnyPuzzle::info);
        let reproduce = self.reproduce.clone();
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
                    let known = report.iter().take_while(|it| !matches!(it, Section::Replay(_)));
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
            Err(Halt::Trouble(trouble)) => return Err(trouble.into()),
            Err(Halt::Interrupted) => {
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
            let json = json_report(&outcome.judgement, &extras, terminal.json_locale());
            writeln!(io::stdout(), "{json}").map_err(Into::into)
        } else {
            write(&sections(&outcome, program, Some(&extras)))
        };
        terminal::allow_closed_pipe(written)?;
        let is_accepted = outcome.judgement.verdict() == Verdict::Accepted;
        Ok(if is_accepted { Status::Success } else { Status::No })
    }

    fn origin(&self) -> Result<Origin> {
        let Some(path) = &self.args.source else {
            return Ok(Origin::Command(self.args.command.clone().unwrap_or_default()));
        };
        let draft = Draft::new(path, &input::read(path, self.terminal)?.bytes)?;
        // Compilers run in other folders, so they need an absolute path.
        Ok(Origin::File(Draft { path: path::absolute(path)?, ..draft }))
    }
}
