//! A report as one JSON object. Scripts rely on these fields, which `docs/json.md` documents.

mod diagnosis;

use std::borrow::Cow;
use std::path::PathBuf;

use grid_core::{Locale, Message};
use grid_judge::internal::Fix;
use grid_judge::{Failure, Habit, Harm, Judgement, Report, Tried, Verdict};
use itertools::{Itertools, chain};
use serde::Serialize;
use serde_json::Value;

use self::diagnosis::{Counterexample, DiagnosisJson};

/// Increase this only for a change that could break a consumer. Adding a field does not count.
const FORMAT_VERSION: u32 = 1;

/// What the command line adds to a judgement.
#[derive(Default)]
pub struct Extras {
    /// The seed that the cases were generated from.
    pub seed: u64,
    /// A command that shows the failure again.
    pub reproduce: String,
    /// The files that the counterexample was written to.
    pub saved: Vec<PathBuf>,
    /// For each earlier counterexample, whether it passes now.
    pub fixed: Vec<bool>,
}

#[derive(Serialize)]
struct ReportJson<'a> {
    version: u32,
    verdict: Verdict,
    seed: u64,
    runs: usize,
    counterexample: Option<Counterexample<'a>>,
    diagnosis: Option<DiagnosisJson<'a>>,
    verdict_without_habits: Verdict,
    habits: Vec<HabitJson<'a>>,
    fixed: &'a [bool],
    notes: Vec<String>,
    line: Option<usize>,
    fix: Option<&'a Fix>,
    #[serde(flatten)]
    passed: Option<Passed>,
    #[serde(flatten)]
    failed: Option<Failed<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    compiler_output: Option<String>,
}

#[derive(Serialize)]
struct Passed {
    suite_runs: usize,
    tried: Value,
    slowest_seconds: f64,
    peak_memory_bytes: Option<u64>,
}

#[derive(Serialize)]
struct Failed<'a> {
    search_runs: usize,
    shrink_runs: usize,
    diagnosis_runs: usize,
    interrupted: bool,
    hints: Vec<HintJson>,
    reasons: Vec<String>,
    reproduce: &'a str,
    saved: Vec<Cow<'a, str>>,
}

#[derive(Serialize)]
struct HabitJson<'a> {
    id: &'static str,
    text: String,
    fails: bool,
    lines: Vec<Line<'a>>,
}

#[derive(Serialize)]
struct Line<'a> {
    line: usize,
    code: &'a str,
}

#[derive(Serialize)]
struct HintJson {
    id: &'static str,
    text: String,
}

/// The object, on one line, in the language of `locale`. The `notes` are about the problem itself.
#[expect(clippy::missing_panics_doc, reason = "these types always serialise")]
pub fn json_report(
    judgement: &Judgement,
    notes: &[Message],
    extras: &Extras,
    locale: Locale,
) -> String {
    let (tried, failure, compiler_output) = match &judgement.report {
        Report::CompileError(said) => (None, None, Some(said.render(locale))),
        Report::Accepted(tried) => (Some(tried), None, None),
        Report::Failed(failure) => (None, Some(&**failure), None),
    };
    // A verdict caused by a habit fills the same fields as any other verdict.
    let (run, compiler_output) = match judgement.deciding_habit() {
        Some(Habit { harm: Harm::Failure(run), .. }) => (Some(&**run), None),
        Some(habit) => (None, Some(habit_text(habit, locale))),
        None => (failure.map(|it| &it.shrunk), compiler_output),
    };
    let runs = match failure {
        Some(it) => [it.search_runs, it.shrink_runs, it.diagnosis_runs],
        None => [tried.map_or(0, Tried::runs), 0, 0],
    };
    let report = ReportJson {
        version: FORMAT_VERSION,
        verdict: judgement.verdict(),
        seed: extras.seed,
        runs: runs.iter().sum(),
        counterexample: run.map(Counterexample::of),
        diagnosis: failure.and_then(|it| Some(DiagnosisJson::of(it.diagnosis.as_ref()?, locale))),
        verdict_without_habits: judgement.report.verdict(),
        habits: judgement.habits.iter().map(|it| habit(it, locale)).collect(),
        fixed: &extras.fixed,
        notes: notes.iter().map(|it| it.render(locale)).collect(),
        line: failure.and_then(|it| it.lines().first().copied()),
        fix: failure.and_then(|it| it.fix.as_ref()),
        passed: tried.map(|tried| Passed {
            suite_runs: tried.suite_runs,
            tried: tried.origins.iter().cloned().collect(),
            slowest_seconds: tried.slowest.as_secs_f64(),
            peak_memory_bytes: (tried.peak_memory > 0).then_some(tried.peak_memory),
        }),
        failed: run.map(|_| Failed {
            search_runs: runs[0],
            shrink_runs: runs[1],
            diagnosis_runs: runs[2],
            interrupted: failure.is_some_and(|it| it.interrupted),
            hints: hints(&judgement.habits, failure, locale),
            reasons: failure
                .iter()
                .flat_map(|it| it.reasons())
                .map(|it| it.render(locale))
                .collect(),
            reproduce: &extras.reproduce,
            saved: extras.saved.iter().map(|path| path.to_string_lossy()).collect(),
        }),
        compiler_output,
    };
    // JSON allows DEL and the C1 control characters unescaped, but a terminal would act on them.
    let escape =
        |ch: char| if ch.is_control() { format!("\\u{:04x}", ch as u32) } else { ch.into() };
    serde_json::to_string(&report).expect("every key is a string").chars().map(escape).collect()
}

/// The habits that a real judge would fail, and then the hints.
fn hints(habits: &[Habit], failure: Option<&Failure>, locale: Locale) -> Vec<HintJson> {
    let harmful = habits.iter().filter(|habit| habit.verdict().is_some());
    let harmful = harmful.map(|it| HintJson { id: it.id(), text: habit_text(it, locale) });
    let hints = failure.iter().flat_map(|it| &it.hints);
    harmful
        .chain(hints.map(|it| HintJson { id: it.id(), text: it.message().render(locale) }))
        .collect()
}

fn habit<'a>(habit: &'a Habit, locale: Locale) -> HabitJson<'a> {
    HabitJson {
        id: habit.id(),
        text: habit.message().render(locale),
        fails: habit.verdict().is_some(),
        lines: habit.lines.iter().map(|(line, code)| Line { line: *line, code }).collect(),
    }
}

fn habit_text(habit: &Habit, locale: Locale) -> String {
    chain!([habit.message()], habit.line_messages()).map(|it| it.render(locale)).join("\n")
}
