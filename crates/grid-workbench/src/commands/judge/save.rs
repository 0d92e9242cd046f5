//! Saves a counterexample as files.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use grid_core::message;
use grid_judge::Failure;
use grid_judge::erased::PuzzleInfo;
use grid_render::trace::{self, ALL_STEPS, Counterexample, Html};

use crate::files::{create_folder, is_taken, write_new};
use crate::terminal::{Terminal, shown};

/// Makes `folder`, and checks that a file can be written in it.
pub(super) fn prepare(folder: &Path) -> Result<()> {
    create_folder(folder)?;
    let probe = tempfile::tempfile_in(folder).map_err(|error| io::Error::from(error.kind()));
    probe.map(drop).with_context(|| message!("cannot-write", path = shown(folder)))
}

/// Writes the files of the counterexample, and then those of any second bug.
pub(super) fn save(
    puzzle: Option<&PuzzleInfo>,
    failure: &Failure,
    folder: &Path,
    terminal: Terminal,
) -> Result<Vec<PathBuf>> {
    let mut paths = save_one(puzzle, &Counterexample::of(failure), folder, terminal)?;
    if let Some(second) = Counterexample::of_second_bug(failure) {
        paths.extend(save_one(puzzle, &second, folder, terminal)?);
    }
    Ok(paths)
}

/// Writes the input, the answer and the page under the first name that is free for all three.
fn save_one(
    puzzle: Option<&PuzzleInfo>,
    example: &Counterexample,
    folder: &Path,
    terminal: Terminal,
) -> Result<Vec<PathBuf>> {
    let paths = (1..u32::MAX)
        .map(|number| {
            ["in", "out", "html"].map(|it| folder.join(format!("counterexample-{number}.{it}")))
        })
        .find(|paths| paths.iter().all(|path| !is_taken(path)));
    let [input, answer, replay] = paths.with_context(|| message!("no-free-name"))?;
    let case = &example.run.case;
    write_new(&input, case.input.as_bytes())?;
    write_new(&answer, case.expected.as_bytes())?;
    let Some((puzzle, instance)) = puzzle.zip(example.instance()) else {
        return Ok(vec![input, answer]);
    };

    let (mut page, name) = (Vec::new(), shown(input.file_name().unwrap_or_default().as_ref()));
    let mut html = Html::on(terminal.screen(&mut page), puzzle, &name).with_report(example);
    trace::play(instance, &ALL_STEPS, None, &mut html)?;
    write_new(&replay, &page)?;
    Ok(vec![input, answer, replay])
}
