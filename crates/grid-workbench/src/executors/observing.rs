//! Runs a program so that it leaves a copy of its variables.
//!
//! Python and Java do that in their harness. C and C++ need a build of their own.

use std::path::Path;
use std::{fs, io};

use grid_judge::Execution;
use serde_json::Value;

const VARIABLES_FILE: &str = "judge-variables.json";
const WATCHED_FILE: &str = "judge-watched.txt";
/// It tells a harness to copy.
pub(super) const SWITCH: &str = "JUDGE_VARIABLES";

/// Gets a job's `folder` ready for such a run.
pub(super) fn prepare(folder: &Path, watched: Option<&str>) -> io::Result<()> {
    fs::write(folder.join(WATCHED_FILE), watched.unwrap_or_default())
}

/// `execution` with the copy that it left in `folder`, if it left one.
pub(super) fn collect(folder: &Path, execution: Execution) -> Execution {
    let file = folder.join(VARIABLES_FILE);
    let variables = fs::read(&file).ok().and_then(|it| serde_json::from_slice::<Value>(&it).ok());
    // A copy that could not be taken away might pass for the next run's.
    let variables = variables.filter(|_| fs::remove_file(file).is_ok());
    let last_write = variables.as_ref().and_then(|it| it["@line"].as_u64()).map(|it| it as usize);
    Execution { variables, last_write, ..execution }
}
