//! Prepares the files that a program uses in place of its standard streams.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use grid_judge::OwnFiles;

use crate::platform;

/// Gets `folder` ready for a run on `input`.
pub(super) fn supply(files: &OwnFiles, folder: &Path, input: &str) -> io::Result<()> {
    for file in &files.reserved {
        match fs::remove_file(folder.join(file)) {
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            _ => {}
        }
    }
    files.supplied.iter().try_for_each(|file| fs::write(folder.join(file), input))
}

/// Fills the empty `folder` with links to everything in `home`, but creates `files` as empty files.
pub(super) fn mirror(files: &OwnFiles, home: &Path, folder: &Path) -> io::Result<()> {
    // Create these first, so that none becomes a link through which a run overwrites a user's file.
    for file in files.reserved.iter().map(|file| folder.join(file)) {
        file.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(file, "")?;
    }
    link_the_rest(home, folder);
    Ok(())
}

/// Skips what cannot be linked. A command that needs such a file fails, and is judged unchanged.
fn link_the_rest(home: &Path, folder: &Path) {
    for entry in fs::read_dir(home).into_iter().flatten().flatten() {
        let target = folder.join(entry.file_name());
        if target.symlink_metadata().is_ok_and(|it| it.is_dir()) {
            link_the_rest(&entry.path(), &target);
        } else {
            let _ = platform::link(&entry.path(), &target);
        }
    }
}
