//! A report as one JSON object. Every field here is promised to scripts.

use std::path::PathBuf;

use grid_judge::{Diagnosis, Failure, Finding, Report, Run};
use itertools::Itertools;
use serde_json::{Value, json};

/// Raised only by a change that could break a reader. New fields are no such change.
const FORMAT_VERSION: u32 = 1;

/// `reproduce` and `saved` are what was made of a failure, if there was one.
pub(crate) fn report(report: &Report, seed: u64, reproduce: &str, saved: &[PathBuf]) -> String {
    let mut object = json!({
        "version": FORMAT_VERSION,
        "verdict": report.verdict(),
        "seed": seed,
        "runs": 0,
        "counterexample": null,
        "diagnosis": null,
    });
    let details = match report {
        Report::CompileError(messages) => json!({ "compiler_output": messages.to_string() }),
        Report::Accepted(tried) => json!({
            "runs": tried.runs(),
            "tried": tried.origins.iter().cloned().collect::<Value>(),
            "slowest_seconds": tried.slowest.as_secs_f64(),
            "peak_memory_bytes": (tried.peak_memory > 0).then_some(tried.peak_memory),
        }),
        Report::Failed(failed) => failure(failed, reproduce, saved),
    };
    for (name, value) in details.as_object().into_iter().flatten() {
        object[name] = value.clone();
    }
    // JSON allows the controls from DEL on, but a terminal would obey them.
    let escape =
        |ch: char| if ch.is_control() { format!("\\u{:04x}", ch as u32) } else { ch.into() };
    object.to_string().chars().map(escape).collect()
}

fn failure(failure: &Failure, reproduce: &str, saved: &[PathBuf]) -> Value {
    let hints =
        failure.hints.iter().map(|it| json!({ "id": it.id(), "text": it.message().to_string() }));
    json!({
        "runs": failure.search_runs + failure.shrink_runs + failure.diagnosis_runs,
        "search_runs": failure.search_runs,
        "shrink_runs": failure.shrink_runs,
        "diagnosis_runs": failure.diagnosis_runs,
        "interrupted": failure.interrupted,
        "counterexample": counterexample(&failure.shrunk),
        "hints": hints.collect_vec(),
        "diagnosis": failure.diagnosis.as_ref().map(diagnosis),
        "reproduce": reproduce,
        "saved": saved.iter().map(|path| path.to_string_lossy()).collect_vec(),
    })
}

fn diagnosis(diagnosis: &Diagnosis) -> Value {
    let mistakes = diagnosis.mistake.iter().map(|named| named.mistake);
    let mistakes = mistakes.map(|it| json!({ "id": it.id, "text": it.text, "rule": it.rule }));
    let second_bug = diagnosis.second_bug.as_ref();
    let second_bug = second_bug
        .map(|(id, run)| json!({ "situation": id, "counterexample": counterexample(run) }));
    json!({
        "mistakes": mistakes.collect_vec(),
        "situations": diagnosis.findings.iter().map(finding).collect_vec(),
        "second_bug": second_bug,
    })
}

fn finding(finding: &Finding) -> Value {
    json!({
        "id": finding.situation.id,
        "text": finding.message().to_string(),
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
