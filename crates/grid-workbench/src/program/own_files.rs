//! Files that a program uses in place of its standard streams.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::platform;

/// Every path is relative, and stays within a job's folder.
#[derive(Clone, Default)]
pub(crate) struct OwnFiles {
    /// Each gets a copy of the input.
    pub supplied: Vec<PathBuf>,
    /// One of them holds the answer, if none is printed.
    pub collected: Vec<PathBuf>,
    /// All that it may use, in those lists or not. No run finds one left over from another.
    pub reserved: Vec<PathBuf>,
}

impl OwnFiles {
    /// Gets `folder` ready for a run on `input`.
    pub(crate) fn supply(&self, folder: &Path, input: &str) -> io::Result<()> {
        for file in &self.reserved {
            match fs::remove_file(folder.join(file)) {
                Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
                _ => {}
            }
        }
        self.supplied.iter().try_for_each(|file| fs::write(folder.join(file), input))
    }

    /// What a run on `input` wrote. A log is longer than an answer, so the shortest counts.
    pub(super) fn collect(&self, folder: &Path, input: &str) -> Option<String> {
        let contents = self.collected.iter().filter_map(|file| fs::read(folder.join(file)).ok());
        let written = contents.map(|bytes| {
            String::from_utf8_lossy(bytes.strip_prefix(input.as_bytes()).unwrap_or(&bytes)).into()
        });
        written.filter(|text: &String| !text.trim().is_empty()).min_by_key(String::len)
    }

    /// Makes the empty `folder` look like `home`, but with these files as its own.
    pub(super) fn mirror(&self, home: &Path, folder: &Path) -> io::Result<()> {
        // These come first, so that no link to a file of the user's can take their names.
        for file in self.reserved.iter().map(|file| folder.join(file)) {
            file.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::write(file, "")?;
        }
        link_the_rest(home, folder);
        Ok(())
    }
}

/// What cannot be linked is left out. A command that needs it then fails, and is judged as it is.
fn link_the_rest(home: &Path, folder: &Path) {
    for entry in fs::read_dir(home).into_iter().flatten().flatten() {
        let twin = folder.join(entry.file_name());
        if twin.symlink_metadata().is_ok_and(|it| it.is_dir()) {
            link_the_rest(&entry.path(), &twin);
        } else {
            let _ = platform::link(&entry.path(), &twin);
        }
    }
}
