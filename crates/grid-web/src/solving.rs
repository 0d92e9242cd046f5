//! Reads, generates, solves and replays an input.

use anyhow::{Result, anyhow};
use grid_core::{Locale, Message, ParseError, text};
use grid_judge::erased::{AnyPuzzle, Instance};
use grid_judge::{Layout, Plan, Scale, Sizes};
use grid_render::internal::{Screen, describe};
use grid_render::legality::Legality;
use grid_render::trace::{ALL_STEPS, Counterexample, Html, play};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::host::Host;

/// A browser tab gets far less memory than a native process.
const MEMORY_BUDGET: Option<u64> = Some(512 << 20);

#[derive(Deserialize)]
pub(crate) struct Job {
    text: String,
    /// The index of the case to replay.
    case: usize,
}

/// Generates an input. `scale` is "small", "medium" or "large".
pub(crate) fn generate(puzzle: &dyn AnyPuzzle, scale: &str, seed: u64) -> Value {
    let scale = match scale {
        "small" => Scale::Small,
        "medium" => Scale::Medium,
        _ => Scale::Large,
    };
    let styles = puzzle.info().styles.iter().positions(|style| style.scale == scale).collect_vec();
    let style = styles[seed as usize % styles.len()];
    Plan::new(puzzle, seed).instance(style, 0, &Sizes::default()).text().into()
}

/// The text of a file, in whatever encoding Windows saved it.
pub(crate) fn decode(name: &str, bytes: &[u8], locale: Locale) -> Result<Value> {
    Ok(text::decode(bytes).map_err(|error| anyhow!(error.report_in(name, locale)))?.into())
}

/// Sends the answer to the host first, and then returns the replay, which may take longer.
pub(crate) fn solve(
    puzzle: &dyn AnyPuzzle,
    job: &Job,
    host: &Host,
    locale: Locale,
) -> Result<Value> {
    let tr = |message: &Message| message.render(locale);
    let Reading { instances, layout, note } = match read(puzzle, &job.text) {
        Ok(reading) => reading,
        Err(error) => {
            return Ok(json!({ "fault": {
                "line": error.line(),
                "column": error.column(),
                "message": tr(error.fault()),
                "help": error.help().map(tr),
            }}));
        }
    };
    let mut answer = String::new();
    for (index, instance) in instances.iter().enumerate() {
        layout.push_answer(&mut answer, index, &instance.solve(MEMORY_BUDGET)?);
    }
    let legality = Legality::of(job.text.as_bytes(), &instances, layout);
    host.tell(&json!({ "solution": {
        "answer": answer,
        "reading": note.as_ref().map(tr),
        "isLegal": legality.is_legal,
        "legality": tr(&legality.verdict()),
        "notes": legality.notes.iter().map(tr).collect_vec(),
        "input": layout.input(&instances),
        "cases": instances.len(),
    }}));
    Ok(
        match instances
            .get(job.case)
            .or(instances.last())
            .map(|it| replay(puzzle, it, None, locale))
        {
            Some(Ok(page)) => json!({ "page": page }),
            Some(Err(error)) => json!({ "refusal": tr(&describe(&error)) }),
            None => json!({}),
        },
    )
}

/// The result of parsing an input.
pub(crate) struct Reading {
    pub instances: Vec<Instance>,
    pub layout: Layout,
    /// A note for the user on how the input was read.
    note: Option<Message>,
}

/// The site has no option for the exam format, so it tries both layouts.
pub(crate) fn read(puzzle: &dyn AnyPuzzle, text: &str) -> Result<Reading, ParseError> {
    let read_as = |layout| {
        let mut instances = Vec::new();
        let note =
            puzzle.for_each_instance(text.as_bytes(), layout, &mut |it| instances.push(it))?;
        Ok::<_, ParseError>(Reading { instances, layout, note })
    };
    read_as(Layout::Single).or_else(|single| {
        // If both layouts fail, report the error of the one that got further.
        read_as(Layout::Exam)
            .map_err(|exam| if exam.line() > single.line() { exam } else { single })
    })
}

/// The page that the command line would write.
pub(crate) fn replay(
    puzzle: &dyn AnyPuzzle,
    instance: &Instance,
    counterexample: Option<&Counterexample>,
    locale: Locale,
) -> Result<String> {
    let mut page = Vec::new();
    let mut html = Html::on(Screen { out: &mut page, locale }, puzzle.info(), "");
    if let Some(counterexample) = counterexample {
        html = html.with_report(counterexample);
    }
    play(instance, &ALL_STEPS, MEMORY_BUDGET, &mut html)?;
    Ok(String::from_utf8(page)?)
}
