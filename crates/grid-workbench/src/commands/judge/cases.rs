//! The cases that a program is judged on: generated ones, a folder of files, or one file.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use grid_core::{Message, message};
use grid_judge::erased::{AnyPuzzle, Instance};
use grid_judge::internal::{Cases, Problem};
use grid_judge::{Case, Layout, Plan, same_tokens};
use itertools::Itertools;

use crate::input::{self, Input};
use crate::terminal::{Terminal, shown};

/// The most cases that are generated ahead of the runs.
const AHEAD: usize = 64;

/// A puzzle, and the inputs that a program is judged on.
pub(super) struct PuzzleCases {
    pub puzzle: &'static dyn AnyPuzzle,
    pub inputs: Inputs,
    pub terminal: Terminal,
}

/// Where the inputs come from. They become cases once the program's input layout is known.
pub(super) enum Inputs {
    /// `count` generated cases, followed by the fixed suite.
    Generated {
        seed: u64,
        count: usize,
    },
    Folder(Vec<Pair>),
    File(Input),
}

/// An input, and its answer file if it has one.
pub(super) struct Pair(Input, Option<Input>);

impl Inputs {
    pub(super) fn in_folder(folder: &Path, terminal: Terminal) -> Result<Self> {
        let read = |path: PathBuf| input::read(&path, terminal);
        let pairs = case_files(folder)?
            .into_iter()
            .map(|(input, answer)| Ok(Pair(read(input)?, answer.map(read).transpose()?)));
        pairs.collect::<Result<_>>().map(Self::Folder)
    }
}

/// Each `NAME.in` in `folder`, with its answer file if it has one. There is at least one.
pub fn case_files(folder: &Path) -> Result<Vec<(PathBuf, Option<PathBuf>)>> {
    let listing =
        fs::read_dir(folder).with_context(|| message!("cannot-read", path = shown(folder)))?;
    let paths: Vec<PathBuf> = listing.map_ok(|entry| entry.path()).try_collect()?;
    // macOS leaves a `._NAME` of metadata beside each file that it copies or zips.
    let is_metadata = |name: &OsStr| name.as_encoded_bytes().starts_with(b"._");
    let files = paths.into_iter().filter(|path| !path.file_name().is_some_and(is_metadata));
    let inputs = files.filter(|path| path.extension().is_some_and(|it| it == "in")).sorted();
    let pairs = inputs.map(|input| {
        // Prefer `.ans`: if both exist, the `.out` is probably old output of the learner's program.
        let answers = ["ans", "out"].map(|it| input.with_extension(it));
        (input, answers.into_iter().find(|it| it.exists()))
    });
    let pairs = pairs.collect_vec();
    ensure!(!pairs.is_empty(), message!("no-inputs", folder = shown(folder)));
    Ok(pairs)
}

impl Problem for PuzzleCases {
    fn cases(&self, layout: Layout) -> Result<Cases<'_>, Message> {
        let mut cases: Vec<Case> = match self.inputs {
            Inputs::Generated { seed, count } => return Ok(self.generate(seed, count, layout)),
            Inputs::Folder(ref pairs) => {
                pairs.iter().map(|it| self.pair(it, layout)).try_collect()?
            }
            Inputs::File(ref input) => vec![self.legal_case(input, layout)?],
        };
        cases.sort_by_key(|case| case.input.len());
        Ok(Box::new(cases.into_iter().map(Ok)))
    }

    fn names_cases(&self) -> bool {
        matches!(self.inputs, Inputs::Folder(_))
    }

    fn puzzle(&self) -> Option<&dyn AnyPuzzle> {
        Some(self.puzzle)
    }
}

impl PuzzleCases {
    /// Generates cases on another thread, so that the program's runs never wait for one.
    fn generate(&self, seed: u64, count: usize, layout: Layout) -> Cases<'_> {
        let plan = Plan::new(self.puzzle, seed);
        let (suite, (sender, generated)) = (plan.suite(layout), mpsc::sync_channel(AHEAD));
        thread::spawn(move || (0..count).try_for_each(|at| sender.send(plan.case(at, layout))));
        let next = move |_| generated.recv().expect("the generator sends every case");
        Box::new((0..count).map(next).chain(suite))
    }

    /// The instances of `input`, and the layout that it is written in. For a program that reads the
    /// exam format, a plain input is taken too, as an exam of one case.
    fn parse(&self, input: &Input, layout: Layout) -> Result<(Vec<Instance>, Layout), Message> {
        let parse = |layout| Ok((input::parse(input, self.puzzle, layout, self.terminal)?, layout));
        match parse(layout) {
            Err(error) if layout == Layout::Exam => parse(Layout::Single).or(Err(error)),
            parsed => parsed,
        }
    }

    fn legal_case(&self, input: &Input, layout: Layout) -> Result<Case, Message> {
        let (instances, own_layout) = self.parse(input, layout)?;
        if let Some(violation) = own_layout.violations(&instances).next() {
            let (file, violation) = (input.name.clone(), violation.message().clone());
            return Err(message!("no-fair-test", file, violation));
        }
        Case::new(input.name.as_str().into(), layout, instances)
    }

    /// The case for an input file, rewritten in `layout`. The expected output comes from the answer
    /// file, if there is one.
    fn pair(&self, Pair(input, answer): &Pair, layout: Layout) -> Result<Case, Message> {
        let (terminal, file) = (self.terminal, || input.name.clone());
        let (instances, own_layout) = self.parse(input, layout)?;
        let mut case = Case::new(file().into(), layout, instances)?;
        if layout.violations(&case.instances).next().is_some() {
            terminal.say(message!("case-past-limits", file = file()));
            case.instances.clear();
        }
        let Some(answer) = answer else {
            terminal.say(message!("case-without-answer", file = file()));
            return Ok(case);
        };
        let expected = grid_core::text::plain_answer(&answer.bytes);
        let mut expected =
            expected.map_err(|error| error.report_in(&answer.name, terminal.locale()))?;
        if own_layout != layout && !expected.trim_start().starts_with('#') {
            let plain = std::mem::take(&mut expected);
            layout.push_answer(&mut expected, 0, plain.trim());
        }
        if !same_tokens(&expected, &case.expected) {
            let ours = case.expected.split_whitespace().take(12).join(" ");
            terminal.say(message!("case-disagrees", file = file(), ours));
            case.expected = expected.into();
            case.instances.clear();
        }
        Ok(case)
    }
}
