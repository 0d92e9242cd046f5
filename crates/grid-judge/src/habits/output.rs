//! The habits that show in what a program prints: debug prints, and a byte order mark.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::habit::{Habit, HabitKind, Harm};
use crate::answer::{has_shape, is_number};
use crate::run::Run;

/// The most runs with debug prints that are kept, to find the lines that print them.
const SAMPLES: usize = 8;

type Shows = fn(&Run) -> bool;

const IN_OUTPUT: [(HabitKind, Shows); 2] =
    [(HabitKind::DebugPrints, Run::has_extra_words), (HabitKind::OutputBom, Run::has_bom)];

/// For each output habit in `runs`, the index of the run with the smallest case that shows it.
pub(crate) fn smallest_showing(runs: &[Run]) -> impl Iterator<Item = usize> {
    IN_OUTPUT.into_iter().filter_map(|(_, shows)| {
        runs.iter().positions(shows).min_by_key(|&at| runs[at].case.size())
    })
}

/// The habits that show in what `runs` printed.
pub(crate) fn habits(runs: &[&Run]) -> Vec<Habit> {
    let habit = |(kind, shows): (HabitKind, Shows)| {
        let showing = runs.iter().copied().filter(|run| shows(run));
        let smallest = showing.clone().min_by_key(|run| (run.warm, run.case.size()))?;
        // Runs with different words are likely to have reached different print statements.
        let words = |run: &&Run| -> BTreeSet<String> {
            run.stdout.split(|ch: char| !ch.is_alphabetic()).map(String::from).collect()
        };
        let longest = showing.clone().max_by_key(|run| run.stdout.len());
        let samples = showing.unique_by(words).take(SAMPLES).chain(longest);
        let line_count = |text: &str| text.lines().filter(|it| !it.trim().is_empty()).count();
        let is_label = kind == HabitKind::DebugPrints
            && runs.iter().filter(|run| run.finished()).all(|run| {
                run.has_extra_words() && line_count(&run.stdout) <= line_count(&run.case.expected)
            });
        let kind = if is_label { HabitKind::AnswerLabel } else { kind };
        Some(Habit {
            samples: samples.map(|run| run.case.clone()).collect(),
            ..Habit::new(kind, Harm::Failure(Box::new(smallest.clone().strictly())))
        })
    };
    IN_OUTPUT.into_iter().filter_map(habit).collect()
}

/// Whether the extra output of every run looks like a second answer, and not like a debug print.
pub(crate) fn has_two_answers<'a>(runs: impl Iterator<Item = &'a Run>) -> bool {
    let (long, plain): (Vec<_>, Vec<_>) =
        runs.filter(|run| run.finished()).partition(|run| run.has_extra_words());
    // Extra output on every input is probably a debug print, unless it follows the answer.
    let is_occasional = !plain.is_empty();
    long.iter().all(|Run { stdout, case, .. }| {
        let (words, expected) = (stdout.split_whitespace(), case.expected.split_whitespace());
        let starts_right = words.clone().zip(expected.clone()).all(|(word, right)| word == right);
        let is_double = words.clone().all(is_number) && words.count() == 2 * expected.count();
        let mut lines = stdout.lines().zip(case.expected.lines().cycle());
        let are_answers = lines.all(|(line, model)| has_shape(line, model));
        is_double && (starts_right || is_occasional) || are_answers && starts_right && is_occasional
    })
}
