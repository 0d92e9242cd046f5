//! Looks for the first failure, among generated cases or the files of a folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use super::run::Run;
use super::runner::Runner;
use crate::case::{Case, Layout, same_tokens};
use crate::cli::input::Input;
use crate::erased::AnyPuzzle;
use crate::plan::Plan;
use crate::terminal::{self, shown};

/// The most cases that are generated ahead of the runs.
const AHEAD: usize = 64;

pub(super) fn generated(
    runner: &mut Runner,
    plan: &Plan,
    count: usize,
    layout: Layout,
) -> Result<Option<Run>> {
    thread::scope(|scope| {
        // Generating on a thread of its own keeps the program's runs back to back.
        let (sender, ready) = mpsc::sync_channel(AHEAD);
        scope.spawn(move || (0..count).all(|index| sender.send(plan.case(index, layout)).is_ok()));
        while let Ok(first) = ready.recv() {
            let cases: Vec<Case> =
                [first].into_iter().chain(ready.try_iter().take(AHEAD)).try_collect()?;
            if let Some(failure) = runner.first_failure(&cases)? {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    })
}

/// The cases in `folder`, smallest first.
pub(super) fn read_folder(
    puzzle: &dyn AnyPuzzle,
    folder: &Path,
    layout: Layout,
) -> Result<Vec<Case>> {
    let listing = fs::read_dir(folder).with_context(|| format!("cannot read {}", shown(folder)))?;
    let paths: Vec<PathBuf> = listing.map_ok(|entry| entry.path()).try_collect()?;
    let inputs = paths.iter().filter(|path| path.extension().is_some_and(|it| it == "in")).sorted();
    let mut cases: Vec<Case> = inputs.map(|path| read_pair(puzzle, path, layout)).try_collect()?;
    ensure!(!cases.is_empty(), "{} has no .in file", shown(folder));
    cases.sort_by_key(|case| case.input.len());
    Ok(cases)
}

/// The program gets the instance as a judge would lay it out, and must match the file's answer.
fn read_pair(puzzle: &dyn AnyPuzzle, path: &Path, layout: Layout) -> Result<Case> {
    let input = Input::read(path)?;
    let mut case = Case::new(input.name.as_str().into(), layout, input.parse(puzzle, layout)?)?;
    let warn = |what: &str| terminal::say(format_args!("warning: {} {what}", input.name));
    if !layout.violations(&case.instances).is_empty() {
        warn("is past the contest's limits, so a right program may fail it");
        case.instances.clear();
    }
    let Some(answers) =
        ["out", "ans"].map(|it| path.with_extension(it)).into_iter().find(|it| it.exists())
    else {
        warn("has no .out or .ans file, so this solver's answer is expected");
        return Ok(case);
    };
    let answers = Input::read(&answers)?;
    let expected = grid_core::text::decode(&answers.bytes);
    let expected = expected.map_err(|error| anyhow::anyhow!(error.report(&answers.name)))?;
    if !same_tokens(&expected, &case.expected) {
        let ours = case.expected.split_whitespace().take(12).join(" ");
        warn(&format!("has an answer file that disagrees with this solver's `{ours}`"));
        case = Case { expected: expected.into(), instances: Vec::new(), ..case };
    }
    Ok(case)
}
