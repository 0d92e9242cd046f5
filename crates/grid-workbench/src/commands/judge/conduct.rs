//! Takes a program through the engine's stages, and writes each result as soon as it is known.

use std::io::{self, Write};
use std::path;

use anyhow::Result;
use grid_core::message;
use grid_judge::erased::AnyPuzzle;
use grid_judge::source::Draft;
use grid_judge::{Habit, History, Judge, Judgement, Layout, Report, Verdict, locate_debug_prints};
use grid_render::json::{self, Extras};
use grid_render::report;
use grid_render::stage::Stage;

use super::args::Common;
use super::cases::Cases;
use super::explain::explain;
use super::save::save;
use crate::commands::status::Status;
use crate::executors::Pool;
use crate::input;
use crate::program::{Origin, Program, Unready};
use crate::progress::Progress;
use crate::{habits, terminal};

/// What `judge` or `shrink` was asked to do, which `--watch` does again and again.
pub(super) struct Judging<'a> {
    pub puzzle: &'a dyn AnyPuzzle,
    pub args: &'a Common,
    pub cases: Cases,
    pub reproduce: String,
    pub history: History,
}

impl Judging<'_> {
    pub(super) fn conduct(&mut self) -> Result<Status> {
        let mut text: Box<dyn Write> =
            if self.args.json { Box::new(io::sink()) } else { Box::new(terminal::stdout()) };
        let (mut habits, reproduce) = (Vec::new(), self.reproduce.clone());
        let mut extras = Extras { seed: self.args.seed, reproduce, ..Extras::default() };
        let judgement = match self.examine(&mut habits, &mut extras, &mut text) {
            Ok(report) => Judgement { report, habits },
            Err(Unready::CompileError(said)) => {
                report::compile_error(&mut text, &said, &habits)?;
                Judgement { report: Report::CompileError(said), habits }
            }
            Err(Unready::Interrupted) => {
                terminal::say(message!("interrupted"));
                return Ok(Status::Interrupted);
            }
            // Only the report of a failure is written before it is complete.
            Err(Unready::Trouble(error)) if terminal::is_closed_pipe(&error) => {
                return Ok(Status::No);
            }
            Err(Unready::Trouble(error)) => return Err(error),
        };
        let json = || writeln!(io::stdout(), "{}", json::report(&judgement, &extras));
        terminal::allow_closed_pipe(if self.args.json { json() } else { text.flush() })?;
        Ok(if judgement.verdict() == Verdict::Accepted { Status::Success } else { Status::No })
    }

    fn examine(
        &mut self,
        habits: &mut Vec<Habit>,
        extras: &mut Extras,
        text: &mut dyn Write,
    ) -> Result<Report, Unready> {
        let (puzzle, args, progress) = (self.puzzle, self.args, &Progress::default());
        let (program, layout) = progress.during(Stage::Preparing, || self.prepare(habits))?;
        let pool = &mut Pool::new(&program, args.jobs(), progress)?;
        let mut judge = Judge::new(puzzle, program.limits.time);
        (judge.shrink_runs, judge.source) = (args.shrink_runs, program.source());

        let unfixed;
        (extras.fixed, unfixed) = self.history.retry(&judge, pool, layout)?;
        report::fixed(text, &extras.fixed)?;
        let search = self.cases.feed(puzzle, layout, |count, cases| {
            let total = count + unfixed.len();
            let cases = unfixed.into_iter().map(Ok).chain(cases);
            progress.during(Stage::Judging { total }, || judge.search(pool, cases))
        })??;
        habits.extend(search.habits());
        let mut report = progress.during(Stage::Shrinking, || judge.shrink(pool, search))?;

        if let Report::Failed(failure) = &mut report {
            let number = args.watch.then(|| self.history.remember(&failure.shrunk.case));
            report::counterexample(text, program.subject(), failure, number, &self.reproduce)?;
            text.flush()?;
            let explained = explain(args, &judge, pool, &program, failure, progress);
            // The counterexample is kept even if its explanation ran into trouble.
            if let Some(folder) = &args.save {
                extras.saved = save(puzzle.info(), failure, folder)?;
            }
            explained?;
        }
        locate_debug_prints(&program, habits);
        match &report {
            Report::Failed(failure) => {
                report::explanation(text, puzzle.info(), failure, habits, &extras.saved)?;
            }
            Report::Accepted(tried) => report::passed(text, program.subject(), tried, habits)?,
            Report::CompileError(_) => {}
        }
        Ok(report)
    }

    fn prepare(&self, habits: &mut Vec<Habit>) -> Result<(Program, Layout), Unready> {
        let args = self.args;
        let limits = args.limits(args.defaults()?);
        let origin = match &args.source {
            Some(path) => {
                let draft = Draft::new(path, &input::read(path)?.bytes)?;
                // Tools run in other folders.
                Origin::File(Draft { path: path::absolute(path)?, ..draft })
            }
            None => Origin::Command(args.command.clone().unwrap_or_default()),
        };
        let (mut program, layout) =
            habits::see_past(self.puzzle, origin, limits, args.layout.get(), habits)?;
        program.stays_cold = args.cold;
        Ok((program, layout))
    }
}
