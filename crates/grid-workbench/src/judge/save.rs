//! Keeps a counterexample as files.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::case::Case;
use crate::erased::Catalogue;
use crate::files::{is_taken, write_new};
use crate::terminal::shown;
use crate::trace::{self, ALL_STEPS, Html};

/// Writes the input, the answer and the replay under the first name that is free for all three.
pub(super) fn save(catalogue: &Catalogue, case: &Case, folder: &Path) -> Result<Vec<PathBuf>> {
    let paths = (1..u32::MAX)
        .map(|number| {
            ["in", "out", "html"].map(|it| folder.join(format!("counterexample-{number}.{it}")))
        })
        .find(|paths| paths.iter().all(|path| !is_taken(path)));
    let [input, answer, replay] = paths.context("no file name is free")?;
    write_new(&input, case.input.as_bytes())?;
    write_new(&answer, case.expected.as_bytes())?;
    let Some(instance) = case.instances.last() else { return Ok(vec![input, answer]) };

    let (mut page, name) = (Vec::new(), shown(input.file_name().unwrap_or_default().as_ref()));
    trace::play(instance, &ALL_STEPS, None, &mut Html::new(&mut page, catalogue, &name))?;
    write_new(&replay, &page)?;
    Ok(vec![input, answer, replay])
}
