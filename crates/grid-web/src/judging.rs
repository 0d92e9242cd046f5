//! Judges a Python program with the engine, and reports progress to the page.

use std::cell::Cell;
use std::path::Path;

use anyhow::Result;
use grid_core::Locale;
use grid_judge::erased::AnyPuzzle;
use grid_judge::internal::{Event, Generated, Judge, Origin, Outcome, Stage};
use grid_judge::source::{Defaults, Draft};
use grid_judge::{Case, Halt, History, Report};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::host::Host;
use crate::python::Python;
use crate::ration::Rationed;
use crate::solving::{Reading, read};
use crate::view;

const FILE: &str = "solution.py";
/// How many earlier counterexamples are run again. Each costs a run and a line of the report.
const MOST_RETRIED: usize = 12;

#[derive(Deserialize)]
pub(crate) struct Job {
    source: String,
    /// The program's earlier counterexamples, oldest first.
    history: Vec<Kept>,
}

/// A counterexample, as the page stores it.
#[derive(Clone, Deserialize, Serialize)]
struct Kept {
    origin: String,
    input: String,
}

/// Returns the `Judged` of `site/worker/protocol.js`, or null if Python died before a verdict.
pub(crate) fn judge(
    puzzle: &dyn AnyPuzzle,
    job: &Job,
    host: &Host,
    locale: Locale,
) -> Result<Value> {
    let case = |kept: &Kept| {
        let Reading { instances, layout, .. } = read(puzzle, &kept.input).ok()?;
        Case::new(kept.origin.as_str().into(), layout, instances).ok()
    };
    // The oldest are not run, but they keep their numbers.
    let (retired, recent) = job.history.split_at(job.history.len().saturating_sub(MOST_RETRIED));
    let earlier: Vec<Case> = recent.iter().filter_map(case).collect();
    // The defaults are the command line's, so that both find the same counterexample.
    let mut judge = Judge { history: Some(History(earlier.clone())), ..Judge::default() };
    let problem =
        Rationed::new(Generated { puzzle, seed: judge.seed, count: Defaults::PYTHON.runs });
    let draft = Draft::new(Path::new(FILE), job.source.as_bytes())?;
    let judged = |outcome: &Outcome| {
        let reports = view::in_each_language(outcome, retired.len(), puzzle, &draft, locale);
        let history = [retired, &to_keep(&earlier, outcome)].concat();
        json!({ "history": history, "leftOut": problem.left_out(), "reports": reports })
    };

    let (stage, runs) = (Cell::new(Stage::Preparing), Cell::new(0));
    let python = Python {
        host,
        problem: &problem,
        on_run: &|| {
            runs.update(|runs| runs + 1);
            tell_progress(host, stage.get(), runs.get(), locale);
        },
    };
    let outcome = judge.conduct(&problem, &Origin::File(draft.clone()), &python, &mut |event| {
        match event {
            Event::Stage(next) => {
                stage.set(next);
                runs.set(0);
                tell_progress(host, next, 0, locale);
            }
            Event::Retried(_) => {}
            // Send the counterexample now, so that the page has it even if the worker is stopped.
            Event::Counterexample(outcome) => host.tell(&json!({ "judged": judged(outcome) })),
        }
        Ok(())
    });
    match outcome {
        Ok(Outcome { trouble: Some(trouble), .. }) | Err(Halt::Trouble(trouble)) => {
            Err(trouble.into())
        }
        Ok(outcome) => Ok(judged(&outcome)),
        Err(Halt::Interrupted) => Ok(Value::Null),
    }
}

/// The counterexamples to store: the `earlier` ones, and the one in `outcome` if it is new.
fn to_keep(earlier: &[Case], outcome: &Outcome) -> Vec<Kept> {
    let mut history = History(earlier.to_vec());
    if let Report::Failed(failure) = &outcome.judgement.report {
        history.remember(&failure.shrunk.case);
    }
    let keep = |case: Case| Kept { origin: case.origin.to_string(), input: case.input.to_string() };
    history.0.into_iter().map(keep).collect()
}

fn tell_progress(host: &Host, stage: Stage, runs: u64, locale: Locale) {
    let fraction = match stage {
        Stage::Judging { total } => Some(runs as f64 / total as f64),
        _ => None,
    };
    let label = stage.label(runs).render(locale);
    host.tell(&json!({ "progress": { "label": label, "fraction": fraction } }));
}
