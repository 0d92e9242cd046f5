//! The cases of `judge --dir`: pairs of files in a folder.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use grid_core::message;
use grid_judge::erased::AnyPuzzle;
use grid_judge::{Case, Layout, same_tokens};
use itertools::Itertools;

use crate::input::Input;
use crate::terminal::{self, shown};

/// The cases in `folder`, smallest first.
pub(super) fn read(puzzle: &dyn AnyPuzzle, folder: &Path, layout: Layout) -> Result<Vec<Case>> {
    let listing =
        fs::read_dir(folder).with_context(|| message!("cannot-read", path = shown(folder)))?;
    let paths: Vec<PathBuf> = listing.map_ok(|entry| entry.path()).try_collect()?;
    // macOS leaves a `._NAME` of metadata beside each file that it copies or zips.
    let is_metadata = |name: &OsStr| name.as_encoded_bytes().starts_with(b"._");
    let files = paths.iter().filter(|path| !path.file_name().is_some_and(is_metadata));
    let inputs = files.filter(|path| path.extension().is_some_and(|it| it == "in")).sorted();
    let mut cases: Vec<Case> = inputs.map(|path| read_pair(puzzle, path, layout)).try_collect()?;
    ensure!(!cases.is_empty(), message!("no-inputs", folder = shown(folder)));
    cases.sort_by_key(|case| case.input.len());
    Ok(cases)
}

/// The program gets the instance as a judge would lay it out, and must match the file's answer.
fn read_pair(puzzle: &dyn AnyPuzzle, path: &Path, layout: Layout) -> Result<Case> {
    let input = Input::read(path)?;
    let mut case = Case::new(input.name.as_str().into(), layout, input.parse(puzzle, layout)?)?;
    let file = || input.name.clone();
    if layout.violations(&case.instances).next().is_some() {
        terminal::say(message!("case-past-limits", file = file()));
        case.instances.clear();
    }
    // Beside an `.ans`, an `.out` is what the learner's program once printed.
    let Some(answers) =
        ["ans", "out"].map(|it| path.with_extension(it)).into_iter().find(|it| it.exists())
    else {
        terminal::say(message!("case-without-answer", file = file()));
        return Ok(case);
    };
    let answers = Input::read(&answers)?;
    let expected = grid_core::text::plain_answer(&answers.bytes);
    let expected = expected.map_err(|error| anyhow!(error.report(&answers.name)))?;
    if !same_tokens(&expected, &case.expected) {
        let ours = case.expected.split_whitespace().take(12).join(" ");
        terminal::say(message!("case-disagrees", file = file(), ours));
        case.expected = expected.into();
        case.instances.clear();
    }
    Ok(case)
}
