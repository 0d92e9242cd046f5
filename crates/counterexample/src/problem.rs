//! A problem that is made of programs, as the judge's engine sees it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Result, ensure};
use grid_core::{Arg, Message, message};
use grid_judge::internal::{Candidates, Cases, Problem};
use grid_judge::{Case, Layout, Report};
use grid_workbench::internal::{Terminal, interrupted};
use itertools::{Itertools, chain};
use rayon::prelude::*;

use crate::args::Args;
use crate::cases::{Inputs, Unusable};
use crate::files::{Files, Source};
use crate::jury::{Jury, Ruling};
use crate::program::{Builder, Fault, Program, Role, quote};
use crate::shrink::{Allowance, Shrinker};

pub(crate) struct AnyProblem {
    jury: Jury,
    inputs: Inputs,
    /// Notes on the programs that cannot be used at all.
    left_out: Vec<Message>,
    current: Mutex<Judging>,
}

/// What belongs to one judging. `--watch` makes many.
#[derive(Default)]
struct Judging {
    unusable: Vec<Unusable>,
    /// By input, how the checker failed on the learner's output.
    checker_faults: HashMap<Arc<str>, Fault>,
    /// Whether that happened on a case that is otherwise sound. The output may well be wrong then.
    has_unchecked_output: bool,
    allowance: Arc<Allowance>,
}

impl AnyProblem {
    /// Builds the programs among `files`, and tests them on the cases that have known answers.
    pub(crate) fn new(files: Files, args: &Args, terminal: Terminal) -> Result<Self> {
        let builder = Builder { files: &files, time_limit: args.common.time_limit, terminal };
        let singles =
            files.single_generators.iter().map(|(source, _)| source.clone()).collect_vec();
        let groups: [(Role, &[Source]); 5] = [
            (Role::Validator, files.validator.as_slice()),
            (Role::Checker, files.checker.as_slice()),
            (Role::Reference, &files.references),
            (Role::Generator, &files.generators),
            (Role::Generator, &singles),
        ];
        let mut built: [Vec<Result<Program, Fault>>; 5] = Default::default();
        built.par_iter_mut().zip(groups).for_each(|(built, (role, sources))| {
            *built = sources.par_iter().map(|source| builder.build(role, source)).collect();
        });
        let [mut validator, mut checker, references, generators, singles] = built;
        ensure!(!interrupted(), message!("interrupted"));

        // Without its validator or its checker, none of a problem's verdicts could be trusted.
        let mut jury = Jury {
            references: Vec::new(),
            validator: validator.pop().transpose().map_err(|it| it.message)?,
            checker: checker.pop().transpose().map_err(|it| it.message)?,
            is_proven: files.fixed.iter().any(|case| case.answer.is_some()),
        };
        jury.test_checker(&files.fixed).map_err(|it| it.message)?;
        let test = |it: Program| jury.test_reference(&it, &files.fixed).map(|()| it);
        let references: Vec<_> = references.into_par_iter().map(|it| it.and_then(test)).collect();

        let mut faults = Vec::new();
        jury.references = usable(references, &mut faults)?;
        let generators = usable(generators, &mut faults)?;
        let answers = files.single_generators.into_iter().map(|(_, answer)| answer);
        let singles = singles.into_iter().zip(answers).map(|(it, answer)| Ok((it?, answer)));
        let (single_generators, broken): (_, Vec<Fault>) = singles.partition_result();
        let faults = chain!(faults, broken).map(|it| message!("file-left-out", what = it.message));
        let mut left_out = faults.collect_vec();

        // A validator that refuses nothing would let shrinking make up illegal inputs.
        let accepts_junk = ["", "? ?\n"].iter().all(|it| matches!(jury.complaint(it), Ok(None)));
        let lax = jury.validator.take_if(|_| accepts_junk);
        left_out.extend(lax.map(|it| message!("validator-is-lax", file = it.name)));

        let (fixed, seed, runs) = (files.fixed, args.common.seed, args.runs());
        let inputs = Inputs { fixed, generators, single_generators, seed, runs };
        Ok(Self { jury, inputs, left_out, current: Mutex::default() })
    }

    fn current(&self) -> MutexGuard<'_, Judging> {
        self.current.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Keeps a fault for the report, unless it only means that the user has interrupted.
    fn set_aside(&self, unusable: Unusable) -> Result<(), Message> {
        if interrupted() {
            return Err(message!("interrupted"));
        }
        self.current().unusable.push(unusable);
        Ok(())
    }
}

/// The `programs` that work. The others are added to `faults`, and are an error if they are all.
fn usable(programs: Vec<Result<Program, Fault>>, faults: &mut Vec<Fault>) -> Result<Vec<Program>> {
    let (working, broken): (Vec<_>, Vec<_>) = programs.into_iter().partition_result();
    let all = || Arg::joined("\n  ", broken.iter().map(|it| it.message.clone()));
    ensure!(!working.is_empty() || broken.is_empty(), message!("not-judged", all = all()));
    faults.extend(broken);
    Ok(working)
}

impl Problem for AnyProblem {
    fn cases(&self, _: Layout) -> Result<Cases<'_>, Message> {
        *self.current() = Judging::default();
        let cases = self.inputs.cases(&self.jury).filter_map(|case| match case {
            Ok(case) => Some(Ok(case)),
            Err(unusable) => self.set_aside(unusable).err().map(Err),
        });
        // This gives the iterator an upper size hint.
        Ok(Box::new(cases.take(self.inputs.count())))
    }

    fn accepts(&self, case: &Case, output: &str) -> Result<bool, Message> {
        let ruling = self.jury.ruling(case, output).unwrap_or_else(|fault| {
            // `vouches_for` is asked next, and sets the case aside.
            self.current().checker_faults.insert(case.input.clone(), fault);
            Ruling::Wrong(None)
        });
        Ok(matches!(ruling, Ruling::Right))
    }

    fn objection(&self, case: &Case, output: &str) -> Option<Message> {
        self.jury.checker.as_ref()?;
        let Ok(Ruling::Wrong(comment)) = self.jury.ruling(case, output) else { return None };
        let what = message!("checker-refuses");
        Some(comment.map_or(what.clone(), |said| message!("and-said", what, said)))
    }

    fn vouches_for(&self, case: &Case) -> Result<bool, Message> {
        let mut fault = self.jury.confirm(case).err();
        if fault.is_none() {
            let mut current = self.current();
            fault = current.checker_faults.get(&case.input).cloned();
            current.has_unchecked_output |= fault.is_some();
        }
        let Some(fault) = fault else { return Ok(true) };
        self.set_aside((fault, quote(&case.input)))?;
        Ok(false)
    }

    fn smaller(&self, case: &Case, pass: usize, first: usize) -> Option<Candidates<'_>> {
        let allowance = self.current().allowance.clone();
        Shrinker { jury: &self.jury, inputs: &self.inputs, allowance }.smaller(case, pass, first)
    }

    fn notes(&self, report: &Report) -> Result<Vec<Message>, Message> {
        let current = self.current();
        // They were set aside in whatever order the parallel runs ended.
        let unusable = current.unusable.iter().sorted_by_key(|(_, case)| case);
        let unusable = unusable.unique_by(|(_, case)| case);
        let counts = unusable.clone().counts_by(|(fault, _)| &fault.file);
        let faults = unusable.unique_by(|(fault, _)| &fault.file).map(|(fault, case)| {
            let (what, count) = (fault.message.clone(), counts[&fault.file]);
            message!("cases-left-out", what, count, case = case.clone())
        });
        let Inputs { generators, runs, .. } = &self.inputs;
        let on_report = match report {
            Report::Failed(_) if self.jury.validator.is_none() && !generators.is_empty() => {
                Some(message!("smallest-generated"))
            }
            Report::Accepted(tried)
                if *runs >= 2 * generators.len() && current.unusable.is_empty() =>
            {
                let made_one = |it: &&Program| tried.origins.contains(&(it.name.clone(), 1));
                generators
                    .iter()
                    .find(made_one)
                    .map(|it| message!("ignores-seed", file = it.name.clone()))
            }
            _ => None,
        };
        let notes = chain!(self.left_out.iter().cloned(), faults, on_report).collect_vec();
        let all = || Arg::joined("\n  ", notes.clone());
        match report {
            Report::Accepted(_) if current.has_unchecked_output => {
                Err(message!("unchecked-output", all = all()))
            }
            Report::Accepted(tried) if tried.runs() == 0 => {
                Err(message!("no-usable-case", all = all()))
            }
            _ => Ok(notes),
        }
    }
}
