//! Finds a problem in the user's copy of the testcase.ac repository, and remembers where that is.

use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use etcetera::BaseStrategy;
use grid_core::text::printable;
use grid_core::{Arg, message};
use grid_workbench::internal::shown;
use itertools::{Itertools, chain};

use crate::NAME;
use crate::folder::{METADATA, Metadata};

/// The repository's folder of problems.
const PROBLEMS: &str = "testcase";
const TESTLIB: &str = "third_party/testlib/testlib.h";
/// At most this many problems with similar titles are listed.
const MOST_LISTED: usize = 10;

/// The file that holds the path of the repository.
fn setting() -> Result<PathBuf> {
    Ok(etcetera::choose_base_strategy()?.config_dir().join(NAME).join("repository.txt"))
}

fn remembered() -> Option<PathBuf> {
    Some(fs::read_to_string(setting().ok()?).ok()?.trim_end_matches(['\r', '\n']).into())
}

/// Stores the path of the repository that `folder` is, or is in, and returns it.
pub(crate) fn remember(folder: &Path) -> Result<PathBuf> {
    let absolute = path::absolute(folder)?;
    let is_root = |root: &&Path| folder.is_dir() && root.join(PROBLEMS).is_dir();
    let root = absolute.ancestors().find(is_root);
    let root = root.with_context(|| message!("not-the-repository", path = shown(folder)))?;
    let setting = setting()?;
    let written = setting.parent().map_or(Ok(()), fs::create_dir_all);
    let written = written.and_then(|()| fs::write(&setting, root.as_os_str().as_encoded_bytes()));
    written.with_context(|| message!("cannot-write", path = shown(&setting)))?;
    Ok(root.into())
}

/// `testlib.h` in the repository that holds the problem's `folder`, or else in the remembered one.
pub(crate) fn testlib(folder: Option<&Path>) -> Option<PathBuf> {
    let folder = folder.and_then(|it| fs::canonicalize(it).ok());
    let roots =
        chain!(folder.iter().flat_map(|it| it.ancestors()).map(PathBuf::from), remembered());
    roots.map(|root| root.join(TESTLIB)).find(|it| it.exists())
}

/// The folder of the `problem` that is given by its path, by an id such as `boj/14503` or `14503`, or
/// by a part of its title.
pub(crate) fn find(problem: &Path) -> Result<PathBuf> {
    if problem.is_dir() {
        return Ok(problem.into());
    }
    let wanted = shown(problem);
    let root = remembered().with_context(|| message!("no-repository", wanted = wanted.clone()))?;
    let problems = root.join(PROBLEMS);
    ensure!(problems.is_dir(), message!("repository-moved", path = shown(&root)));
    let by_id = [problems.join(problem), problems.join("boj").join(problem)];
    match by_id.into_iter().find(|it| it.is_dir()) {
        Some(folder) => Ok(folder),
        None => find_by_title(&problems, wanted),
    }
}

fn find_by_title(problems: &Path, wanted: String) -> Result<PathBuf> {
    let plain = |title: &str| title.to_lowercase().replace(' ', "");
    let (part, folders) = (plain(&wanted), folders_under(problems));
    let titled = folders.into_iter().filter_map(|it| Some((Metadata::of(&it).ok()?.title, it)));
    let mut found: Vec<_> = titled.filter(|(title, _)| plain(title).contains(&part)).collect();
    if found.iter().any(|(title, _)| plain(title) == part) {
        found.retain(|(title, _)| plain(title) == part);
    }
    match &found[..] {
        [] => bail!(message!("no-such-problem", wanted)),
        [(_, folder)] => Ok(folder.clone()),
        _ => {
            let lines = found.iter().sorted().take(MOST_LISTED).map(|(title, folder)| {
                let id = shown(folder.strip_prefix(problems).unwrap_or(folder));
                format!("\n  {id}  {}", printable(title))
            });
            bail!(message!(
                "several-problems",
                wanted,
                count = found.len(),
                list = Arg::joined("", lines)
            ))
        }
    }
}

/// The folders with metadata, at any depth.
fn folders_under(folder: &Path) -> Vec<PathBuf> {
    if folder.join(METADATA).exists() {
        return vec![folder.into()];
    }
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let folders = entries.filter(|it| it.file_type().is_ok_and(|kind| kind.is_dir()));
    folders.flat_map(|it| folders_under(&it.path())).collect()
}
