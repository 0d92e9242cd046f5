//! Lays out a report's sections as the `Report` of `site/worker/protocol.js`.

use grid_core::{Language, Locale, Message};
use grid_judge::erased::AnyPuzzle;
use grid_judge::internal::Outcome;
use grid_judge::source::{Defaults, Draft};
use grid_judge::{Judgement, Report, Verdict};
use grid_render::internal::{Section, sections};
use grid_render::summary::{self, Subject};
use grid_render::trace::Counterexample;
use itertools::{Itertools, chain};
use serde_json::{Value, json};

use crate::solving::replay;

/// The report under each language's code, so that changing the language needs no second judging.
/// Its counterexamples are numbered after the `retired` ones.
pub(crate) fn in_each_language(
    outcome: &Outcome,
    retired: usize,
    puzzle: &dyn AnyPuzzle,
    draft: &Draft,
    locale: Locale,
) -> Value {
    let program = Subject { name: &draft.name, limits: Defaults::PYTHON.limits() };
    let (sections, judgement) = (sections(outcome, program, None), &outcome.judgement);
    let report = |language| {
        let section = |it| section(it, retired, puzzle, Locale { language, ..locale });
        json!({
            "verdict": judgement.verdict(),
            "mayBeSlowHere": may_be_slow_here(&judgement.report),
            "sections": sections.iter().map(section).collect_vec(),
            "lines": lines_to_mark(judgement, draft),
        })
    };
    Language::ALL.iter().map(|&language| (language.code(), report(language))).collect()
}

fn section(section: &Section, retired: usize, puzzle: &dyn AnyPuzzle, locale: Locale) -> Value {
    let tr = |message: Message| message.render(locale);
    let tr_all = |messages: &[Message]| messages.iter().map(|it| it.render(locale)).collect_vec();
    match section {
        Section::Retried(fixed) => {
            let items = (retired + 1..).zip(*fixed).map(|(number, &is_fixed)| {
                json!({ "text": tr(summary::retried(number, is_fixed)), "isFixed": is_fixed })
            });
            json!({ "kind": "retried", "items": items.collect_vec() })
        }
        Section::Verdict { verdict, summary, asides } => {
            let sentences = [tr_all(summary), tr_all(asides)].concat();
            json!({ "kind": "verdict", "title": tr(summary::title(*verdict)), "sentences": sentences })
        }
        Section::CompilerOutput(said) => json!({ "kind": "compiler", "text": said.render(locale) }),
        Section::Counterexample(failure, number) => {
            let outputs = summary::all_outputs(failure)
                .into_iter()
                .map(|(heading, text)| (tr(heading), text));
            json!({
                "kind": "counterexample",
                "heading": tr(summary::input_heading(number.map(|it| retired + it))),
                "input": *failure.shrunk.case.input,
                "outputs": outputs.collect_vec(),
            })
        }
        Section::Replay(failure) => {
            let example = Counterexample::of(failure);
            let page =
                example.instance().and_then(|it| replay(puzzle, it, Some(&example), locale).ok());
            let (input, case) = (&*example.run.case.input, example.replayed());
            json!({ "kind": "replay", "input": input, "case": case, "page": page })
        }
        Section::Habits(habits) => {
            let items = habits.iter().map(|habit| {
                let lines = summary::habit_lines(habit).map(tr).collect_vec();
                json!({ "text": tr(habit.message()), "lines": lines })
            });
            let heading = tr(summary::habits_heading());
            json!({ "kind": "habits", "heading": heading, "items": items.collect_vec() })
        }
        Section::Advice((heading, paragraphs)) => {
            json!({ "kind": "advice", "heading": heading.render(locale), "paragraphs": tr_all(paragraphs) })
        }
    }
}

/// Whether a time-out may be due only to Python being slower in a browser.
fn may_be_slow_here(report: &Report) -> bool {
    matches!(report, Report::Failed(it) if it.shrunk.verdict == Verdict::TimeLimit && !it.is_stuck())
}

/// The lines that the report points at, the likeliest cause first.
fn lines_to_mark(judgement: &Judgement, draft: &Draft) -> Vec<usize> {
    let causes = match &judgement.report {
        Report::CompileError(said) => Vec::from_iter(draft.line_in(&said.to_string())),
        Report::Accepted(_) => Vec::new(),
        Report::Failed(failure) => failure.lines(),
    };
    let habits = judgement.habits.iter().flat_map(|habit| &habit.lines).map(|&(line, _)| line);
    chain!(causes, habits).unique().collect()
}
