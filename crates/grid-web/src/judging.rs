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
use crate::solving::{Reading, read};
use crate::view;

const FILE: &str = "solution.py";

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
    let earlier: Vec<Case> = job.history.iter().filter_map(case).collect();
    let draft = Draft::new(Path::new(FILE), job.source.as_bytes())?;
    let judged = |outcome: &Outcome| {
        let reports = view::in_each_language(outcome, puzzle, &draft, locale);
        json!({ "history": to_keep(&earlier, outcome), "reports": reports })
    };

    let (stage, runs) = (Cell::new(Stage::Preparing), Cell::new(0));
    let python = Python {
        host,
        on_run: &|| {
            runs.update(|runs| runs + 1);
            tell_progress(host, stage.get(), runs.get(), locale);
        },
    };
    // The defaults are the command line's, so that both find the same counterexample.
    let mut judge = Judge { history: Some(History(earlier.clone())), ..Judge::default() };
    let problem = Generated { puzzle, seed: judge.seed, count: Defaults::PYTHON.runs };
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
