//! Chooses the sections of a report. The terminal and the site each lay out this one list.

use std::path::PathBuf;

use grid_core::text::printable;
use grid_core::{Arg, Message, message};
use grid_judge::internal::Outcome;
use grid_judge::{Failure, Habit, Judgement, Report, Tried, Verdict};
use itertools::chain;

use crate::json_report::Extras;
use crate::summary::{self, Subject};

/// One part of a report.
pub enum Section<'a> {
    /// For each earlier counterexample, whether it passes now.
    Retried(&'a [bool]),
    /// The verdict.
    Verdict {
        /// Which verdict.
        verdict: Verdict,
        /// What the program did. The first sentence is the headline.
        summary: Vec<Message>,
        /// Minor notes on where the counterexample came from.
        asides: Vec<Message>,
    },
    /// What the compiler said.
    CompilerOutput(&'a Message),
    /// The input and the outputs of a failed run, and its number if it will be run again.
    Counterexample(&'a Failure, Option<usize>),
    /// A replay of the correct run on the counterexample.
    Replay(&'a Failure),
    /// The program's habits, if it has any.
    Habits(&'a [Habit]),
    /// A heading, and the paragraphs under it, if there are any.
    Advice(summary::Section),
}

/// The report on `outcome`. Only the command line has `extras`.
pub fn sections<'a>(
    outcome: &'a Outcome,
    program: Subject,
    extras: Option<&Extras>,
) -> Vec<Section<'a>> {
    let Judgement { report, habits } = &outcome.judgement;
    let mut sections = vec![Section::Retried(&outcome.fixed)];
    match report {
        Report::CompileError(said) => sections.extend(compile_error(said, habits)),
        Report::Accepted(tried) => {
            sections.extend(passed(program, tried, habits, extras.is_some()));
        }
        Report::Failed(failure) => {
            let reproduce = extras.map(|it| &*it.reproduce);
            let (number, names_case) = (outcome.number, outcome.names_case);
            sections.extend(counterexample(program, failure, number, names_case, reproduce));
            sections.extend(explanation(failure, habits, extras.map(|it| &*it.saved)));
        }
    }
    if !outcome.notes.is_empty() {
        sections.push(Section::Advice((message!("notes-heading"), outcome.notes.clone())));
    }
    sections
}

pub(crate) fn compile_error<'a>(said: &'a Message, habits: &'a [Habit]) -> Vec<Section<'a>> {
    let verdict = verdict(Verdict::CompileError, Vec::new());
    vec![verdict, Section::CompilerOutput(said), Section::Habits(habits)]
}

/// The report on a program that passed. Time and memory are meaningful only if they were measured
/// with a process for each run.
pub(crate) fn passed<'a>(
    program: Subject,
    tried: &Tried,
    habits: &'a [Habit],
    shows_usage: bool,
) -> Vec<Section<'a>> {
    if let Some(failed) = habits.iter().find_map(Habit::verdict) {
        let verdict = verdict(failed, program.failed_by_habit(tried).into());
        return vec![verdict, Section::Habits(habits), Section::Advice(summary::after_habits())];
    }
    let summary = chain!([program.passed(tried)], shows_usage.then(|| program.used(tried)));
    vec![verdict(Verdict::Accepted, summary.collect()), Section::Habits(habits)]
}

/// The part of a failure's report that can be shown before the diagnosis is done.
pub(crate) fn counterexample<'a>(
    program: Subject,
    failure: &'a Failure,
    number: Option<usize>,
    names_case: bool,
    reproduce: Option<&str>,
) -> Vec<Section<'a>> {
    let run = &failure.shrunk;
    let reproduce = reproduce.map(|command| message!("reproduce", command = command.to_owned()));
    let origin = printable(&failure.found.case.origin);
    let asides = chain!(
        names_case.then(|| message!("found-in", origin)),
        failure.interrupted.then(|| message!("best-so-far")),
        reproduce
    )
    .collect();
    let verdict =
        Section::Verdict { verdict: run.verdict, summary: vec![program.failed(run)], asides };
    vec![verdict, Section::Counterexample(failure, number)]
}

/// The rest of a failure's report. `saved` is `None` where files cannot be saved.
pub(crate) fn explanation<'a>(
    failure: &'a Failure,
    habits: &'a [Habit],
    saved: Option<&[PathBuf]>,
) -> Vec<Section<'a>> {
    let next = saved.and_then(|saved| {
        if saved.is_empty() {
            return summary::is_long(&failure.shrunk).then(|| message!("next-save-long"));
        }
        let paths = saved.iter().map(|path| printable(&path.to_string_lossy()));
        Some(message!("next-saved", paths = Arg::joined(", ", paths)))
    });
    let next = next.map(|next| Section::Advice((message!("next-heading"), vec![next])));
    let why = Section::Advice(summary::why(failure));
    chain!([why, Section::Replay(failure), Section::Habits(habits)], next).collect()
}

fn verdict<'a>(verdict: Verdict, summary: Vec<Message>) -> Section<'a> {
    Section::Verdict { verdict, summary, asides: Vec::new() }
}
