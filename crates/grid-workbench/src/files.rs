//! Finds files, and creates folders and files, never over an existing one.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use grid_core::message;
use grid_core::text::decode_lossy;
use itertools::Itertools;

use crate::platform;
use crate::terminal::shown;

/// The modules, headers and classes beside `source` that it mentions, and so may be built from.
pub fn files_beside(source: &Path) -> Vec<PathBuf> {
    const EXTENSIONS: [&str; 4] = ["py", "h", "hpp", "java"];
    let text = decode_lossy(&fs::read(source).unwrap_or_default());
    let folder = Path::new(".").join(source.parent().unwrap_or(source));
    let neighbours = fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path());
    let parts = neighbours.filter(|file| {
        file.extension().is_some_and(|it| EXTENSIONS.iter().any(|part| it == *part))
            && file.file_stem().is_some_and(|stem| text.contains(&*stem.to_string_lossy()))
    });
    parts.sorted().collect()
}

/// Repeats `action` for about a second, while an antivirus seems to hold the file that it needs.
pub(crate) fn retry_while_held<T>(mut action: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for _ in 0..20 {
        match action() {
            Err(error) if platform::is_file_held(&error) => {
                thread::sleep(Duration::from_millis(50));
            }
            result => return result,
        }
    }
    action()
}

pub(crate) fn create_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| message!("cannot-create", path = shown(folder)))
}

/// Whether anything exists at `path`, even a broken link.
pub(crate) fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

pub(crate) fn write_new(path: &Path, bytes: &[u8]) -> Result<()> {
    let written = File::create_new(path).and_then(|mut file| file.write_all(bytes));
    written.with_context(|| message!("cannot-write", path = shown(path)))
}
