//! A judgement as the `Report` of `site/worker/protocol.js`, in the command line's own sentences.

use grid_core::Language;
use grid_judge::erased::AnyPuzzle;
use grid_judge::source::{Defaults, Draft};
use grid_judge::{Failure, Habit, Hint, Judgement, Report, Verdict};
use grid_render::locale::{self, tr};
use grid_render::summary::{self, Section, Subject};
use grid_render::trace::Counterexample;
use itertools::{Itertools, chain};
use serde_json::{Value, json};

use crate::solving::replay;

/// What a report needs besides its judgement.
pub(crate) struct Context<'a> {
    pub puzzle: &'a dyn AnyPuzzle,
    pub draft: &'a Draft,
    /// For each earlier counterexample, whether it passes now.
    pub fixed: &'a [bool],
    /// That of this counterexample.
    pub number: Option<usize>,
}

/// The report under each language's code, so that changing the language needs no second judging.
pub(crate) fn in_each_language(judgement: &Judgement, context: &Context) -> Value {
    let chosen = locale::current().language;
    let reports = Language::ALL.iter().map(|&language| {
        locale::choose(language);
        (language.code(), report(judgement, context))
    });
    let reports = reports.collect();
    locale::choose(chosen);
    reports
}

fn report(judgement: &Judgement, context: &Context) -> Value {
    let subject = Subject { name: &context.draft.name, limits: Defaults::PYTHON.limits() };
    let retried = (1..).zip(context.fixed).map(|(number, &is_fixed)| {
        json!({ "text": tr(summary::retried(number, is_fixed)), "isFixed": is_fixed })
    });
    let mut report = json!({
        "verdict": judgement.verdict(),
        "title": tr(summary::title(judgement.verdict())),
        "retried": retried.collect_vec(),
        "habitsHeading": tr(summary::habits_heading()),
        "habits": judgement.habits.iter().map(habit).collect_vec(),
        "lines": lines_to_mark(judgement, context.draft),
    });
    match &judgement.report {
        Report::CompileError(said) => report["compilerOutput"] = tr(said).into(),
        Report::Accepted(tried) if judgement.deciding_habit().is_some() => {
            report["summary"] = subject.failed_by_habit(tried).map(tr).into();
            report["advice"] = section(summary::after_habits());
        }
        Report::Accepted(tried) => report["summary"] = [tr(subject.passed(tried))].into(),
        Report::Failed(failure) => {
            let sentences = chain!([subject.failed(&failure.shrunk)], summary::how_found(failure));
            report["summary"] = sentences.map(tr).collect();
            report["mayBeSlowHere"] = may_be_slow_here(failure).into();
            report["counterexample"] = counterexample(failure, context);
            report["advice"] = section(summary::why(failure));
        }
    }
    report
}

fn counterexample(failure: &Failure, context: &Context) -> Value {
    let (run, example) = (&failure.shrunk, Counterexample::of(failure));
    let outputs = summary::outputs(run).into_iter();
    let page = example.instance().and_then(|it| replay(context.puzzle, it, Some(&example)).ok());
    json!({
        "heading": tr(summary::input_heading(context.number)),
        "input": *run.case.input,
        "outputs": outputs.map(|(heading, text)| (tr(heading), text)).collect_vec(),
        "case": example.replayed(),
        "page": page,
    })
}

/// Python is slower in a browser, so a time-out there shows a bug only if no speed would explain it.
fn may_be_slow_here(failure: &Failure) -> bool {
    failure.shrunk.verdict == Verdict::TimeLimit && !failure.is_stuck()
}

/// The lines that the report points at, the likeliest cause first.
fn lines_to_mark(judgement: &Judgement, draft: &Draft) -> Vec<usize> {
    let causes = match &judgement.report {
        Report::CompileError(said) => Vec::from_iter(draft.line_in(&said.to_string())),
        Report::Accepted(_) => Vec::new(),
        Report::Failed(failure) => {
            let faults = failure.hints.iter().filter_map(|hint| match hint {
                Hint::Fault { line, .. } => Some(*line),
                _ => None,
            });
            let difference = failure.diagnosis.as_ref().and_then(|it| it.difference.as_ref());
            chain!(difference.and_then(|it| Some(it.line.as_ref()?.0)), faults).collect()
        }
    };
    let habits = judgement.habits.iter().flat_map(|habit| &habit.lines).map(|&(line, _)| line);
    chain!(causes, habits).unique().collect()
}

fn habit(habit: &Habit) -> Value {
    json!({ "text": tr(habit.message()), "lines": summary::habit_lines(habit).map(tr).collect_vec() })
}

fn section((heading, paragraphs): Section) -> Value {
    json!({ "heading": tr(heading), "paragraphs": paragraphs.iter().map(tr).collect_vec() })
}
