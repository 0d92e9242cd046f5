//! Runs a program so that it writes its variables to a file when it ends.
//!
//! Python and Java do that in their harness. C and C++ need a build of their own.

use std::path::Path;
use std::{fs, io};

use grid_judge::Execution;

const VARIABLES_FILE: &str = "judge-variables.json";
const WATCHED_FILE: &str = "judge-watched.txt";
/// The environment variable that tells a harness to copy variables.
pub(super) const SWITCH: &str = "JUDGE_VARIABLES";

/// Writes the name of the `watched` variable to a job's `folder`, for the harness to read.
pub(super) fn prepare(folder: &Path, watched: Option<&str>) -> io::Result<()> {
    fs::write(folder.join(WATCHED_FILE), watched.unwrap_or_default())
}

/// Adds to `execution` the variables that the program wrote to `folder`, if any.
pub(super) fn collect(folder: &Path, execution: Execution) -> Execution {
    let file = folder.join(VARIABLES_FILE);
    // If the file cannot be removed, it may be left over from an earlier run, so it is not trusted.
    let copy = fs::read(&file).ok().filter(|_| fs::remove_file(&file).is_ok());
    execution.with_variables(&copy.unwrap_or_default())
}
