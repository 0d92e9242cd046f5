//! Finds the files under `fixtures/`.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

/// The workspace's folder.
pub fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

/// `fixtures/<folder>`.
pub fn path(folder: &str) -> PathBuf {
    workspace().join("fixtures").join(folder)
}

/// The files in `fixtures/<folder>`, sorted. There must be some.
pub fn files(folder: &str) -> Vec<PathBuf> {
    let entries =
        fs::read_dir(path(folder)).unwrap_or_else(|error| panic!("fixtures/{folder}: {error}"));
    let files = entries.map(|entry| entry.unwrap().path()).sorted().collect_vec();
    assert!(!files.is_empty(), "fixtures/{folder} is empty");
    files
}

/// The name and the bytes of each `NAME.in` of a puzzle. Recipes are left out.
pub fn inputs(puzzle: &str) -> Vec<(String, Vec<u8>)> {
    let inputs =
        files(puzzle).into_iter().filter(|file| file.extension().is_some_and(|it| it == "in"));
    inputs.map(|file| (stem(&file), fs::read(&file).unwrap())).collect()
}

/// A file's name without its extension.
pub fn stem(file: &Path) -> String {
    file.file_stem().unwrap().to_string_lossy().into_owned()
}

/// The path of `file` from the workspace's folder, as messages show it.
pub fn relative(file: &Path) -> String {
    let file = file.strip_prefix(workspace()).unwrap_or(file);
    file.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}
