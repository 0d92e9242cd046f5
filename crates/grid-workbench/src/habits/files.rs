//! The habit of reading the input from a file, or writing the answer to one.
//!
//! Every file that the program names is given the input, and searched for an answer. Then each is
//! taken away in turn, and only those whose loss changes a run are reported.

use std::path::PathBuf;

use grid_judge::{Habit, HabitKind, Halt, Harm, Run};
use itertools::Itertools;

use super::mentions::{Mention, mentions_in_command, rename_files};
use super::trial::Trial;
use crate::program::{Origin, OwnFiles, Program, Unready};

/// A program that takes its files from the judge, and what was found out about it.
pub(super) struct Redirected<'a> {
    pub program: Program,
    pub trial: Trial<'a>,
    pub habits: Vec<Habit>,
}

/// `None` means that the program does not depend on such files, or that they are out of reach.
pub(super) fn redirect<'a>(
    as_it_is: &Program,
    trial: Trial<'a>,
) -> Result<Option<Redirected<'a>>, Unready> {
    let (draft, mentions, source) = match &as_it_is.origin {
        Origin::File(draft) => {
            let (redirected, mentions) = rename_files(draft);
            (Some(redirected), mentions, draft.original.clone())
        }
        Origin::Command(command) => {
            let (mentions, source) = mentions_in_command(command);
            (None, mentions, source)
        }
    };
    let uses_streams = |run: &Run| run.read_input && !run.stdout.trim().is_empty();
    if mentions.is_empty() || trial.runs(as_it_is).next().transpose()?.iter().any(uses_streams) {
        return Ok(None);
    }
    let mut program = match draft.map(|draft| Program::build(draft, as_it_is.limits)) {
        Some(Err(Unready::CompileError(_))) => return Ok(None),
        Some(built) => built?,
        None => as_it_is.same_command()?,
    };
    let all = mentions.iter().map(|it| it.path.clone()).unique().collect_vec();
    program.files = OwnFiles { supplied: all.clone(), collected: all.clone(), reserved: all };

    let trial = trial.in_layout_of(&program)?;
    let baseline: Vec<Run> = trial.runs(&program).try_collect()?;
    let mut experiment = Experiment { program, trial, baseline };
    let outputs = experiment.needed(&mentions, |files| &mut files.collected)?;
    let inputs = experiment.needed(&mentions, |files| &mut files.supplied)?;
    if inputs.is_empty() && outputs.is_empty() {
        return Ok(None);
    }
    let Some(failure) = trial.failure(as_it_is)? else { return Ok(None) };
    let habits = [(HabitKind::InputFile, inputs), (HabitKind::OutputFile, outputs)];
    let habits = habits.into_iter().filter(|(_, mentions)| !mentions.is_empty());
    let habits = habits.map(|(kind, mentions)| {
        let habit = Habit::new(kind, Harm::Failure(Box::new(failure.clone())));
        habit.at(mentions.iter().filter_map(|it| it.line), &source)
    });
    Ok(Some(Redirected { program: experiment.program, trial, habits: habits.collect() }))
}

struct Experiment<'a> {
    program: Program,
    trial: Trial<'a>,
    /// The runs with every file in place.
    baseline: Vec<Run>,
}

type List = fn(&mut OwnFiles) -> &mut Vec<PathBuf>;

impl Experiment<'_> {
    /// The `mentions` that the program cannot do without in `list`.
    fn needed<'m>(
        &mut self,
        mentions: &'m [Mention],
        list: List,
    ) -> Result<Vec<&'m Mention>, Halt> {
        let mut needed = Vec::new();
        for name in mentions.iter().map(|it| &it.name).unique() {
            // A test for a file and its opening must go together, or the opening would seem needed.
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

    /// Whether some run goes otherwise with `mentions` left out of `list`.
    fn misses(&mut self, mentions: &[&Mention], list: List) -> Result<bool, Halt> {
        let whole = self.program.files.clone();
        list(&mut self.program.files).retain(|path| mentions.iter().all(|it| it.path != *path));
        let differs = |(run, before): (Run, &Run)| {
            !run.agrees_with(before) || run.crash.is_some() && run.stderr != before.stderr
        };
        let runs = self.trial.runs(&self.program);
        let misses = runs.process_results(|runs| runs.zip(&self.baseline).any(differs));
        self.program.files = whole;
        misses
    }
}
