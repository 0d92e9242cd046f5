//! Takes a Python program through the engine's stages, and tells the page of each.

use std::cell::Cell;
use std::path::Path;

use anyhow::Result;
use grid_judge::erased::AnyPuzzle;
use grid_judge::source::{Defaults, Draft};
use grid_judge::{
    Case, Habit, Halt, History, Judge, Judgement, Layout, NamedFiles, Plan, Report, Submission,
    Trial, locate_debug_prints, with_plain_spaces,
};
use grid_render::locale::tr;
use grid_render::stage::Stage;
use itertools::{Itertools, chain};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::host::Host;
use crate::python::Program;
use crate::solving::{Reading, read};
use crate::view::{Context, in_each_language};

const FILE: &str = "solution.py";
/// The command line's default, so that both find the same counterexample.
const SEED: u64 = 0;

#[derive(Deserialize)]
pub(crate) struct Job {
    source: String,
    history: Vec<Kept>,
}

/// A counterexample, as the page stores it.
#[derive(Deserialize, Serialize)]
struct Kept {
    origin: String,
    input: String,
}

struct Judging<'a> {
    puzzle: &'a dyn AnyPuzzle,
    host: &'a Host,
    draft: Draft,
    history: History,
    /// For each counterexample in it before this judging, whether it passes now.
    fixed: Vec<bool>,
}

/// The `Judged` of `site/worker/protocol.js`, or null if Python gave out before there was a verdict.
pub(crate) fn judge(puzzle: &dyn AnyPuzzle, job: &Job, host: &Host) -> Result<Value> {
    let case = |kept: &Kept| {
        let Reading { instances, layout, .. } = read(puzzle, &kept.input).ok()?;
        Case::new(kept.origin.as_str().into(), layout, instances).ok()
    };
    let history = History(job.history.iter().filter_map(case).collect());
    let draft = Draft::new(Path::new(FILE), job.source.as_bytes())?;
    let mut judging = Judging { puzzle, host, draft, history, fixed: Vec::new() };
    match judging.conduct() {
        Ok(judgement) => Ok(judging.judged(&judgement)),
        Err(Halt::Interrupted) => Ok(Value::Null),
        Err(Halt::Trouble(trouble)) => Err(trouble.into()),
    }
}

impl Judging<'_> {
    fn conduct(&mut self) -> Result<Judgement, Halt> {
        let (puzzle, host, mut habits) = (self.puzzle, self.host, Vec::<Habit>::new());
        progress(host, Stage::Preparing)();
        let mut built = Program::build(host, self.draft.clone())?;
        if let (Err(_), Some((plain, habit))) = (&built, with_plain_spaces(&self.draft)) {
            habits.push(habit);
            built = Program::build(host, plain)?;
        }
        let program = match built {
            Ok(program) => program,
            Err(said) => {
                return Ok(Judgement { report: Report::CompileError(said.into()), habits });
            }
        };
        let (trial, named) =
            (Trial { puzzle, layout: Layout::Single }, NamedFiles::in_source(&program.draft));
        let (program, Trial { layout, .. }) = trial.see_past(program, named, &mut habits)?;
        let mut judge = Judge::new(puzzle, program.limits().time);
        judge.source = &program.draft.original;

        let unfixed;
        (self.fixed, unfixed) = self.history.retry(&judge, &mut program.executor()?, layout)?;
        let plan = Plan::new(puzzle, SEED);
        let (count, suite) = (Defaults::PYTHON.runs, plan.suite(layout).collect_vec());
        let step = progress(host, Stage::Judging { total: unfixed.len() + count + suite.len() });
        let generated = (0..count).map(|index| plan.case(index, layout));
        let cases = chain!(unfixed.into_iter().map(Ok), generated, suite);
        let search = judge.search(&mut program.runs(&step), cases)?;
        habits.extend(search.habits());
        let step = progress(host, Stage::Shrinking);
        let report = judge.shrink(&mut program.runs(&step), search).map_err(Halt::Trouble)?;

        let mut judgement = Judgement { report, habits };
        // The counterexample outlives a worker that is stopped while it looks for the cause.
        if matches!(judgement.report, Report::Failed(_)) {
            host.tell(&json!({ "judged": self.judged(&judgement) }));
        }
        if let Report::Failed(failure) = &mut judgement.report {
            let exception = program.draft.exception_in(&failure.shrunk);
            if let Some((fault, line)) = exception.filter(|_| failure.is_worth_inspecting()) {
                failure.add_fault(fault, line, judge.source);
            }
            let step = progress(host, Stage::Diagnosing);
            judge.diagnose(&mut program.runs(&step), failure, SEED).map_err(Halt::Trouble)?;
            let copying = &mut program.runs(&step).copying_variables();
            judge.compare_variables(copying, failure).map_err(Halt::Trouble)?;
        }
        locate_debug_prints(&program, &mut judgement.habits);
        Ok(judgement)
    }

    /// Remembers any counterexample, and gives all that the page shows and stores.
    fn judged(&mut self, judgement: &Judgement) -> Value {
        let number = match &judgement.report {
            Report::Failed(failure) => Some(self.history.remember(&failure.shrunk.case)),
            _ => None,
        };
        let keep =
            |case: &Case| Kept { origin: case.origin.to_string(), input: case.input.to_string() };
        let context =
            Context { puzzle: self.puzzle, draft: &self.draft, fixed: &self.fixed, number };
        json!({
            "history": self.history.0.iter().map(keep).collect_vec(),
            "reports": in_each_language(judgement, &context),
        })
    }
}

/// A function to call before each run of `stage`.
fn progress(host: &Host, stage: Stage) -> impl Fn() {
    let runs = Cell::new(0);
    move || {
        runs.update(|runs| runs + 1);
        let fraction = match stage {
            Stage::Judging { total } => Some(runs.get() as f64 / total as f64),
            _ => None,
        };
        let label = tr(stage.label(runs.get()));
        host.tell(&json!({ "progress": { "label": label, "fraction": fraction } }));
    }
}
