//! `judge` and `shrink`: find a failure, cut it down, and explain it.

mod args;
mod compile;
mod hints;
mod java;
mod outcome;
mod platform;
mod process;
mod program;
mod reduce;
mod report;
mod reproduce;
mod run;
mod runner;
mod save;
mod search;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::{fmt, slice, thread};

use anyhow::{Context, Result, bail};

use self::args::Common;
pub(crate) use self::args::{JudgeArgs, ShrinkArgs};
pub(crate) use self::compile::Language;
use self::outcome::{Failure, Outcome, Tried};
use self::program::Program;
use self::reduce::confirm_time_out;
pub(crate) use self::reduce::reduce;
pub(crate) use self::run::{Run, Verdict};
pub(crate) use self::runner::Runner;
use crate::case::Case;
use crate::cli::input::Input;
use crate::cli::{Status, is_closed_pipe};
use crate::diagnose::diagnose;
use crate::erased::AnyPuzzle;
use crate::files::create_folder;
use crate::plan::Plan;
use crate::terminal;

/// Ctrl-C arrived, and every program that was running has been ended.
#[derive(Debug)]
struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Interrupted before any failure was found.")
    }
}

impl std::error::Error for Interrupted {}

pub(crate) fn judge(puzzle: &dyn AnyPuzzle, args: &JudgeArgs) -> Result<Status> {
    let (common, layout) = (&args.common, args.common.layout.get());
    if let Some(folder) = &args.dir {
        let cases = search::read_folder(puzzle, folder, layout)?;
        return conduct(puzzle, common, &|runner| runner.first_failure(&cases));
    }
    let plan = Plan::new(puzzle, common.seed);
    conduct(puzzle, common, &|runner| {
        let count = args.runs.map_or(runner.program.runs, NonZeroUsize::get);
        search::generated(runner, &plan, count, layout)
    })
}

pub(crate) fn shrink(puzzle: &dyn AnyPuzzle, args: &ShrinkArgs) -> Result<Status> {
    let (input, layout) = (Input::read(&args.file)?, args.common.layout.get());
    let instances = input.parse(puzzle, layout)?;
    if let Some(violation) = layout.violations(&instances).first() {
        bail!(
            "{} is no fair test, since a program may rely on the limits: {violation}",
            input.name
        );
    }
    let case = Case::new(input.name.as_str().into(), layout, instances)?;
    conduct(puzzle, &args.common, &|runner| runner.first_failure(slice::from_ref(&case)))
}

/// Finds the first failure, if there is one.
type Search<'a> = dyn Fn(&mut Runner) -> Result<Option<Run>> + 'a;

fn conduct(puzzle: &dyn AnyPuzzle, args: &Common, search: &Search) -> Result<Status> {
    platform::prepare()?;
    let mut text: Box<dyn Write> =
        if args.json { Box::new(io::sink()) } else { Box::new(terminal::stdout()) };
    let outcome = match examine(puzzle, args, search, &mut text) {
        Err(error) if error.is::<Interrupted>() => {
            terminal::say(error);
            return Ok(Status::Interrupted);
        }
        // Only the report of a failure is written before it is complete.
        Err(error) if is_closed_pipe(&error) => return Ok(Status::No),
        outcome => outcome?,
    };
    let json = || writeln!(io::stdout(), "{}", outcome.to_json(args.seed));
    terminal::allow_closed_pipe(if args.json { json() } else { text.flush() })?;
    Ok(if outcome.verdict() == Verdict::Accepted { Status::Success } else { Status::No })
}

/// Writes each part of the report to `text` as soon as it is known.
fn examine(
    puzzle: &dyn AnyPuzzle,
    args: &Common,
    search: &Search,
    text: &mut dyn Write,
) -> Result<Outcome> {
    // Better to fail now than after the search.
    args.save.as_deref().map(create_folder).transpose()?;
    let folder = tempfile::tempdir().context("cannot create a temporary folder")?;
    let program = match Program::prepare(args, folder.path())? {
        Ok(program) => program,
        Err(messages) => {
            report::compile_error(text, &messages)?;
            return Ok(Outcome::CompileError(messages));
        }
    };
    let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get).min(8);
    let mut runner =
        Runner::new(&program, args.jobs.map_or_else(cores, usize::from), folder.path())?;
    let Some(found) = runner.phase("Judging", search)? else {
        let tried = Tried::new(&runner.log);
        report::accepted(text, &program, &tried)?;
        return Ok(Outcome::Accepted(tried));
    };

    let mut failure =
        runner.phase("Shrinking", |runner| cut_down(runner, found, args.shrink_runs))?;
    let catalogue = puzzle.catalogue();
    failure.reproduce = reproduce::command(catalogue.name, args, &failure.shrunk.case);
    report::counterexample(text, &program, &failure)?;
    text.flush()?;
    if let Some(folder) = &args.save {
        failure.saved = save::save(catalogue, &failure.shrunk.case, folder)?;
    }
    let has_passed = runner.log.iter().any(|run| !run.failed());
    let is_explained =
        failure.hint.as_ref().is_some_and(|hint| !(hint.may_be_a_symptom() && has_passed));
    if !args.no_diagnosis && !failure.interrupted && !is_explained {
        let before = runner.log.len();
        let work = |runner: &mut Runner| diagnose(puzzle, runner, &failure.shrunk, args.seed);
        failure.diagnosis = unless_interrupted(runner.phase("Looking for the cause", work))?;
        failure.interrupted = platform::interrupted();
        failure.diagnosis_runs = runner.log.len() - before;
    }
    report::explanation(text, catalogue, &failure)?;
    Ok(Outcome::Failed(Box::new(failure)))
}

fn cut_down(runner: &mut Runner, found: Run, budget: usize) -> Result<Failure> {
    let search_runs = runner.log.len();
    runner.lose_patience();
    let mut shrunk = reduce(runner, &found, budget, &|_| true)?;
    let mut hint = hints::find(runner, &shrunk);
    if found.verdict == Verdict::TimeLimit {
        let confirmed = unless_interrupted(confirm_time_out(runner, search_runs))?.flatten();
        let confirmed = confirmed.unwrap_or_else(|| found.clone());
        if confirmed.case.input != shrunk.case.input && !platform::interrupted() {
            hint = Some(hints::too_slow());
        }
        shrunk = confirmed;
    }
    Ok(Failure {
        found,
        shrunk,
        search_runs,
        shrink_runs: runner.log.len() - search_runs,
        diagnosis_runs: 0,
        interrupted: platform::interrupted(),
        hint,
        diagnosis: None,
        reproduce: String::new(),
        saved: Vec::new(),
    })
}

fn unless_interrupted<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.is::<Interrupted>() => Ok(None),
        result => result.map(Some),
    }
}
