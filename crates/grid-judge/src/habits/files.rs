//! The habit of reading the input from a file, or writing the answer to one.
//!
//! Each file that the program names is filled with the input before a run, and searched for an
//! answer after it. Then each is left out in turn, and is reported only if that changes a run.

use std::path::PathBuf;

use itertools::Itertools;

use super::habit::{Habit, HabitKind, Harm};
use super::mentions::{Mention, NamedFiles};
use super::trial::Trial;
use crate::executor::Halt;
use crate::run::Run;
use crate::submission::{OwnFiles, Submission};

impl Trial<'_> {
    /// Works around the files that `program` uses, and finds the layout that it reads. Returns the
    /// program to judge, and this trial in that layout. Any habits found are added to `habits`.
    pub(crate) fn adapt<P: Submission>(
        self,
        program: P,
        named: NamedFiles,
        habits: &mut Vec<Habit>,
    ) -> Result<(P, Self), Halt> {
        let (program, trial) = if let Some(redirected) = self.redirect(&program, named, habits)? {
            redirected
        } else {
            let trial = self.in_layout_of(&program)?;
            (program, trial)
        };
        if trial.layout != self.layout {
            habits.push(Habit::new(HabitKind::ExamFormat, Harm::None));
        }
        Ok((program, trial))
    }

    /// The program with its files redirected to ours. `None` means that it does not depend on such
    /// files, or that redirecting them did not help.
    fn redirect<P: Submission>(
        self,
        unedited: &P,
        NamedFiles { mentions, source, renamed }: NamedFiles,
        habits: &mut Vec<Habit>,
    ) -> Result<Option<(P, Self)>, Halt> {
        let uses_streams = |run: &Run| run.read_input && !run.stdout.trim().is_empty();
        if mentions.is_empty() || self.runs(unedited)?.next().transpose()?.iter().any(uses_streams)
        {
            return Ok(None);
        }
        let Some(mut program) = unedited.variant(renamed)? else { return Ok(None) };
        let all = mentions.iter().map(|it| it.path.clone()).unique().collect_vec();
        *program.files() =
            OwnFiles { supplied: all.clone(), collected: all.clone(), reserved: all };

        let trial = self.in_layout_of(&program)?;
        let baseline: Vec<Run> = trial.runs(&program)?.try_collect()?;
        let mut experiment = Experiment { program, trial, baseline };
        let outputs = experiment.needed(&mentions, |files| &mut files.collected)?;
        let inputs = experiment.needed(&mentions, |files| &mut files.supplied)?;
        if inputs.is_empty() && outputs.is_empty() {
            return Ok(None);
        }
        let Some(failure) = trial.failure(unedited)? else { return Ok(None) };
        let found = [(HabitKind::InputFile, inputs), (HabitKind::OutputFile, outputs)];
        let found = found.into_iter().filter(|(_, mentions)| !mentions.is_empty());
        habits.extend(found.map(|(kind, mentions)| {
            let habit = Habit::new(kind, Harm::Failure(Box::new(failure.clone())));
            habit.at(mentions.iter().filter_map(|it| it.line), &source)
        }));
        Ok(Some((experiment.program, trial)))
    }
}

struct Experiment<'a, P> {
    program: P,
    trial: Trial<'a>,
    /// The runs with every file in place.
    baseline: Vec<Run>,
}

type List = fn(&mut OwnFiles) -> &mut Vec<PathBuf>;

impl<P: Submission> Experiment<'_, P> {
    /// The `mentions` whose removal from `list` changes the result of a run.
    fn needed<'m>(
        &mut self,
        mentions: &'m [Mention],
        list: List,
    ) -> Result<Vec<&'m Mention>, Halt> {
        let mut needed = Vec::new();
        for name in mentions.iter().map(|it| &it.name).unique() {
            // A program may test that a file exists, and then open it. Remove all mentions of the
            // name together first, or an optional file would seem to be needed.
            let alike = mentions.iter().filter(|it| it.name == *name).collect_vec();
            if !self.misses(&alike, list)? {
                continue;
            }
            for &mention in &alike {
                if alike.len() == 1 || self.misses(&[mention], list)? {
                    needed.push(mention);
                }
            }
        }
        Ok(needed)
    }

    /// Whether the result of some run changes with `mentions` left out of `list`.
    fn misses(&mut self, mentions: &[&Mention], list: List) -> Result<bool, Halt> {
        let whole = self.program.files().clone();
        list(self.program.files()).retain(|path| mentions.iter().all(|it| it.path != *path));
        let differs = |(run, before): (Run, &Run)| {
            !run.agrees_with(before) || run.crash.is_some() && run.stderr != before.stderr
        };
        let runs = self.trial.runs(&self.program)?;
        let misses = runs.process_results(|runs| runs.zip(&self.baseline).any(differs));
        *self.program.files() = whole;
        misses
    }
}
