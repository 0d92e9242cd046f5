//! Passes files to and from a run that copies its variables, or has probes.
//!
//! Python and Java copy variables in their harness. C and C++ need a build of their own.

use std::path::Path;
use std::{fs, io};

use grid_judge::Execution;
use grid_judge::source::pattern;
use itertools::Itertools;
use serde_json::{Map, Value};

const VARIABLES_FILE: &str = "judge-variables.json";
const WATCHED_FILE: &str = "judge-watched.txt";
/// For each change of the watched variable, a line: the source's line, a space, and a copy in JSON.
const HISTORY_FILE: &str = "judge-history.txt";
const SETTING_FILE: &str = "judge-setting.txt";
/// The environment variable that tells a harness to copy variables.
pub(super) const SWITCH: &str = "JUDGE_VARIABLES";

/// Writes the `setting` of a program's probes to a job's `folder`.
pub(super) fn set_probes(folder: &Path, setting: &str) -> io::Result<()> {
    fs::write(folder.join(SETTING_FILE), setting)
}

/// Writes the name of the `watched` variable to a job's `folder`, for the harness to read.
pub(super) fn prepare(folder: &Path, watched: Option<&str>) -> io::Result<()> {
    fs::write(folder.join(WATCHED_FILE), watched.unwrap_or_default())
}

/// Adds to `execution` what the program wrote to `folder` of its variables, and of the `watched` one.
pub(super) fn collect(folder: &Path, watched: Option<&str>, execution: Execution) -> Execution {
    // If a file cannot be removed, it may be left over from an earlier run, so it is not trusted.
    let take = |file: &Path| fs::read(file).ok().filter(|_| fs::remove_file(file).is_ok());
    let execution =
        execution.with_variables(&take(&folder.join(VARIABLES_FILE)).unwrap_or_default());
    let logged = watched.and_then(|watched| {
        last_write(&String::from_utf8_lossy(&take(&folder.join(HISTORY_FILE))?), watched)
    });
    Execution { last_write: execution.last_write.or(logged), ..execution }
}

/// The line that last changed the element `watched`, according to the `history` of its variable.
fn last_write(history: &str, watched: &str) -> Option<usize> {
    let entries = history.lines().filter_map(|entry| {
        let (line, copy) = entry.split_once(' ')?;
        Some((line.parse().ok()?, element(&serde_json::from_str(copy).ok()?, watched)))
    });
    let changes = entries.dedup_by(|(_, before), (_, after)| before == after).skip(1);
    changes.last().map(|(line, _)| line)
}

/// The value in a `copy` of some variables that `watched` names, as in `knights[2].row@main`.
fn element(copy: &Map<String, Value>, watched: &str) -> Option<Value> {
    let (expression, function) = watched.rsplit_once('@')?;
    let measured = expression.strip_prefix("len(").and_then(|it| it.strip_suffix(')'));
    let accessor = pattern(r"\.[^.\[]+|\[(\d*)[^\]]*\]");
    let value = copy.iter().find_map(|(key, value)| {
        let (name, owner) = key.split_once('@').unwrap_or((key, ""));
        let rest =
            measured.unwrap_or(expression).strip_prefix(name).filter(|_| owner == function)?;
        let is_whole_name = rest.is_empty() || rest.starts_with(['.', '[']);
        accessor.captures_iter(rest).try_fold(is_whole_name.then_some(value)?, |outer, access| {
            outer
                .get(&access[0])
                .or_else(|| outer.get(access.get(1)?.as_str().parse::<usize>().ok()?))
        })
    })?;
    if measured.is_some() { Some(value.as_array()?.len().into()) } else { Some(value.clone()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_change_of_one_element_is_found() {
        let history = r#"0 {"k":0,"ks@main":[{".r":0},{".r":0}]}
7 {"k":1,"ks@main":[{".r":0},{".r":5}]}
9 {"k":1,"ks@main":[{".r":3},{".r":5}]}
4 {"k":1,"ks@main":[{".r":3},{".r":5},null]}"#;
        let lines = ["ks[1].r@main", "ks[0].r@main", "len(ks)@main", "k@", "ks[1].r@"];
        let lines = lines.map(|watched| last_write(history, watched));
        assert_eq!(lines, [Some(7), Some(9), Some(4), Some(7), None]);
    }
}
