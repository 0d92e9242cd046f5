//! The cases of a judging: generated ones, a folder of them, or one file.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::{fs, thread};

use anyhow::{Context, Result, anyhow, bail, ensure};
use grid_core::{Message, message};
use grid_judge::erased::{AnyPuzzle, Instance};
use grid_judge::{Case, Layout, Plan, same_tokens};
use grid_render::locale;
use itertools::Itertools;

use crate::input::{self, Input};
use crate::terminal::{self, shown};

/// The most cases that are generated ahead of the runs.
const AHEAD: usize = 64;

/// They are laid out only once it is known what the program reads.
pub(super) enum Cases {
    /// That many, and then the fixed suite.
    Generated {
        seed: u64,
        count: usize,
    },
    Folder(Vec<Pair>),
    File(Input),
}

/// An input, and its answer file if it has one.
pub(super) struct Pair(Input, Option<Input>);

pub(super) type Stream<'a> = &'a mut dyn Iterator<Item = Result<Case, Message>>;

impl Cases {
    pub(super) fn in_folder(folder: &Path) -> Result<Self> {
        let listing =
            fs::read_dir(folder).with_context(|| message!("cannot-read", path = shown(folder)))?;
        let paths: Vec<PathBuf> = listing.map_ok(|entry| entry.path()).try_collect()?;
        // macOS leaves a `._NAME` of metadata beside each file that it copies or zips.
        let is_metadata = |name: &OsStr| name.as_encoded_bytes().starts_with(b"._");
        let files = paths.iter().filter(|path| !path.file_name().is_some_and(is_metadata));
        let inputs = files.filter(|path| path.extension().is_some_and(|it| it == "in")).sorted();
        let pairs: Vec<Pair> = inputs.map(|path| Pair::read(path)).try_collect()?;
        ensure!(!pairs.is_empty(), message!("no-inputs", folder = shown(folder)));
        Ok(Self::Folder(pairs))
    }

    /// Gives `work` the number of cases, and the cases in `layout`.
    pub(super) fn feed<T>(
        &self,
        puzzle: &dyn AnyPuzzle,
        layout: Layout,
        work: impl FnOnce(usize, Stream) -> T,
    ) -> Result<T> {
        let mut cases: Vec<Case> = match *self {
            Self::Generated { seed, count } => {
                let plan = Plan::new(puzzle, seed);
                let suite = plan.suite(layout).collect_vec();
                return Ok(thread::scope(|scope| {
                    // Generating on a thread of its own keeps the program's runs back to back.
                    let (sender, generated) = mpsc::sync_channel(AHEAD);
                    scope.spawn(move || {
                        (0..count).try_for_each(|at| sender.send(plan.case(at, layout)))
                    });
                    work(count + suite.len(), &mut generated.into_iter().chain(suite))
                }));
            }
            Self::Folder(ref pairs) => {
                pairs.iter().map(|it| it.case(puzzle, layout)).try_collect()?
            }
            Self::File(ref input) => vec![fair_case(input, puzzle, layout)?],
        };
        cases.sort_by_key(|case| case.input.len());
        Ok(work(cases.len(), &mut cases.into_iter().map(Ok)))
    }
}

/// The instances of `input`, and its own layout. A plain one will do for an exam of one case.
fn parse(input: &Input, puzzle: &dyn AnyPuzzle, layout: Layout) -> Result<(Vec<Instance>, Layout)> {
    let plain = || input::parse(input, puzzle, Layout::Single).map(|it| (it, Layout::Single));
    Ok(match layout {
        Layout::Single => plain(),
        Layout::Exam => match input::parse(input, puzzle, layout) {
            Ok(instances) => Ok((instances, layout)),
            Err(error) => plain().or(Err(error)),
        },
    }?)
}

fn fair_case(input: &Input, puzzle: &dyn AnyPuzzle, layout: Layout) -> Result<Case> {
    let (instances, own_layout) = parse(input, puzzle, layout)?;
    if let Some(violation) = own_layout.violations(&instances).next() {
        let (file, violation) = (input.name.clone(), violation.message().clone());
        bail!(message!("no-fair-test", file, violation));
    }
    Ok(Case::new(input.name.as_str().into(), layout, instances)?)
}

impl Pair {
    fn read(path: &Path) -> Result<Self> {
        // Beside an `.ans`, an `.out` is what the learner's program once printed.
        let answer =
            ["ans", "out"].map(|it| path.with_extension(it)).into_iter().find(|it| it.exists());
        Ok(Self(input::read(path)?, answer.as_deref().map(input::read).transpose()?))
    }

    /// The program gets the instance as a judge would lay it out, and must match the file's answer.
    fn case(&self, puzzle: &dyn AnyPuzzle, layout: Layout) -> Result<Case> {
        let (Self(input, answer), file) = (self, || self.0.name.clone());
        let (instances, own_layout) = parse(input, puzzle, layout)?;
        let mut case = Case::new(file().into(), layout, instances)?;
        if layout.violations(&case.instances).next().is_some() {
            terminal::say(message!("case-past-limits", file = file()));
            case.instances.clear();
        }
        let Some(answer) = answer else {
            terminal::say(message!("case-without-answer", file = file()));
            return Ok(case);
        };
        let expected = grid_core::text::plain_answer(&answer.bytes);
        let mut expected =
            expected.map_err(|error| anyhow!(error.report_in(&answer.name, locale::current())))?;
        if own_layout != layout && !expected.trim_start().starts_with('#') {
            let plain = std::mem::take(&mut expected);
            layout.push_answer(&mut expected, 0, plain.trim());
        }
        if !same_tokens(&expected, &case.expected) {
            let ours = case.expected.split_whitespace().take(12).join(" ");
            terminal::say(message!("case-disagrees", file = file(), ours));
            case.expected = expected.into();
            case.instances.clear();
        }
        Ok(case)
    }
}
