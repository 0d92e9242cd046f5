//! A report as one JSON object. Every field here is promised to scripts.

use std::path::PathBuf;

use grid_core::Message;
use grid_judge::{Diagnosis, Difference, Failure, Finding, Habit, Harm, Judgement, Report, Run};
use itertools::Itertools;
use serde_json::{Value, json};

use crate::locale;

/// Raised only by a change that could break a reader. New fields are no such change.
const FORMAT_VERSION: u32 = 1;

/// What the command line adds to a judgement.
#[derive(Default)]
pub struct Extras {
    /// That of the generated cases.
    pub seed: u64,
    /// A command that shows the failure again.
    pub reproduce: String,
    /// The files that the counterexample was written to.
    pub saved: Vec<PathBuf>,
    /// For each earlier counterexample, whether it passes now.
    pub fixed: Vec<bool>,
}

/// The object, on one line.
pub fn report(judgement: &Judgement, extras: &Extras) -> String {
    let mut object = json!({
        "version": FORMAT_VERSION,
        "verdict": judgement.verdict(),
        "seed": extras.seed,
        "runs": 0,
        "counterexample": null,
        "diagnosis": null,
        "verdict_without_habits": judgement.report.verdict(),
        "habits": judgement.habits.iter().map(habit).collect_vec(),
        "fixed": extras.fixed,
    });
    let mut add = |details: Value| {
        for (name, value) in details.as_object().into_iter().flatten() {
            object[name] = value.clone();
        }
    };
    add(match &judgement.report {
        Report::CompileError(messages) => json!({ "compiler_output": text(messages) }),
        Report::Accepted(tried) => json!({
            "runs": tried.runs(),
            "suite_runs": tried.suite_runs,
            "tried": tried.origins.iter().cloned().collect::<Value>(),
            "slowest_seconds": tried.slowest.as_secs_f64(),
            "peak_memory_bytes": (tried.peak_memory > 0).then_some(tried.peak_memory),
        }),
        Report::Failed(it) => failure(&it.shrunk, Some(it), judgement, extras),
    });
    // A verdict that a habit earns comes with the same fields as any other.
    match judgement.deciding_habit().map(|habit| (habit, &habit.harm)) {
        Some((_, Harm::Failure(run))) => add(failure(run, None, judgement, extras)),
        Some((habit, _)) => add(json!({ "compiler_output": habit_text(habit) })),
        None => {}
    }
    // JSON allows the controls from DEL on, but a terminal would obey them.
    let escape =
        |ch: char| if ch.is_control() { format!("\\u{:04x}", ch as u32) } else { ch.into() };
    object.to_string().chars().map(escape).collect()
}

/// The fields of a failed `run`. It has no `failure` if only a habit made it fail.
fn failure(run: &Run, failure: Option<&Failure>, judgement: &Judgement, extras: &Extras) -> Value {
    let harmful = judgement.habits.iter().filter(|habit| habit.verdict().is_some());
    let habits = harmful.map(|it| json!({ "id": it.id(), "text": habit_text(it) }));
    let hints = failure.iter().flat_map(|it| &it.hints);
    let hints = hints.map(|it| json!({ "id": it.id(), "text": text(&it.message()) }));
    let runs = match &judgement.report {
        Report::Failed(it) => [it.search_runs, it.shrink_runs, it.diagnosis_runs],
        Report::Accepted(tried) => [tried.runs(), 0, 0],
        Report::CompileError(_) => [0; 3],
    };
    json!({
        "runs": runs.iter().sum::<usize>(),
        "search_runs": runs[0],
        "shrink_runs": runs[1],
        "diagnosis_runs": runs[2],
        "interrupted": failure.is_some_and(|it| it.interrupted),
        "counterexample": counterexample(run),
        "hints": habits.chain(hints).collect_vec(),
        "diagnosis": failure.and_then(|it| it.diagnosis.as_ref()).map(diagnosis),
        "reasons": failure.iter().flat_map(|it| it.reasons()).map(|it| text(&it)).collect_vec(),
        "reproduce": extras.reproduce,
        "saved": extras.saved.iter().map(|path| path.to_string_lossy()).collect_vec(),
    })
}

fn habit(habit: &Habit) -> Value {
    let lines = habit.lines.iter().map(|(line, code)| json!({ "line": line, "code": code }));
    json!({
        "id": habit.id(),
        "text": text(&habit.message()),
        "fails": habit.verdict().is_some(),
        "lines": lines.collect_vec(),
    })
}

fn habit_text(habit: &Habit) -> String {
    [habit.message()].into_iter().chain(habit.line_messages()).map(|it| text(&it)).join("\n")
}

fn diagnosis(diagnosis: &Diagnosis) -> Value {
    let phrase = |english| locale::for_json().phrase(english);
    let mistakes = diagnosis.mistake.iter().map(|named| named.mistake);
    let mistakes =
        mistakes.map(|it| json!({ "id": it.id, "text": phrase(it.text), "rule": phrase(it.rule) }));
    let second_bug = diagnosis.second_bug.as_ref();
    let second_bug = second_bug
        .map(|(id, run)| json!({ "situation": id, "counterexample": counterexample(run) }));
    json!({
        "mistakes": mistakes.collect_vec(),
        "situations": diagnosis.findings.iter().map(finding).collect_vec(),
        "second_bug": second_bug,
        "difference": diagnosis.difference.as_ref().map(difference),
    })
}

fn difference(difference: &Difference) -> Value {
    json!({
        "step": difference.step,
        "fact": difference.fact,
        "variable": difference.variable,
        "yours": difference.yours,
        "right": difference.right,
        "line": difference.line.as_ref().map(|(line, _)| line),
    })
}

fn finding(finding: &Finding) -> Value {
    json!({
        "id": finding.situation.id,
        "text": text(&finding.message()),
        "failed_with": finding.counts.failed_with,
        "runs_with": finding.counts.runs_with,
        "failed_without": finding.counts.failed_without,
        "runs_without": finding.counts.runs_without,
        "step": finding.step,
    })
}

fn counterexample(run: &Run) -> Value {
    json!({
        "input": *run.case.input,
        "expected": *run.case.expected,
        "actual": run.stdout,
        "stderr": run.stderr,
        "origin": *run.case.origin,
    })
}

fn text(message: &Message) -> String {
    message.render(locale::for_json())
}
