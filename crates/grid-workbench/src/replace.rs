//! Writes an output file so that a failure or Ctrl-C leaves an existing one as it was.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use grid_core::message;

use crate::files::retry_while_held;
use crate::platform;
use crate::terminal::{shown, uncoloured};

pub(crate) fn replace(
    path: &Path,
    input: &Path,
    write: &dyn Fn(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    let cannot = || message!("cannot-write", path = shown(path));
    let existing = fs::metadata(path).ok();
    // Append to a stream such as `/dev/stdout`. Neither it nor a file behind it may be replaced.
    if platform::names_a_stream(path) || existing.as_ref().is_some_and(|it| !it.is_file()) {
        return write(&mut uncoloured(
            File::options().append(true).open(path).with_context(cannot)?,
        ));
    }
    if existing.is_some() {
        // Renaming would replace even a read-only file, so first check that it may be written.
        File::options().append(true).open(path).with_context(cannot)?;
    }
    let target = follow_links(path).with_context(cannot)?;
    let input = if input == "-" { Path::new(platform::STDIN_PATH) } else { input };
    if fs::canonicalize(input).is_ok_and(|input| input == target) {
        bail!(message!("output-is-input", path = shown(path)));
    }

    // The output is written to a file with no name first, so that Ctrl-C leaves nothing behind.
    let folder = target.parent().filter(|it| *it != "").unwrap_or(Path::new("."));
    let unnamed = tempfile::tempfile_in(folder).map_err(|error| io::Error::from(error.kind()));
    let mut unnamed = unnamed.with_context(cannot)?;
    write(&mut uncoloured(unnamed.try_clone()?))?;
    unnamed.rewind()?;
    // Unlike a temporary file, this one gets the usual permissions.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    io::copy(&mut unnamed, draft.as_file_mut()).with_context(cannot)?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    // Once it has been renamed, dropping this finds nothing to delete.
    let draft = draft.into_temp_path();
    retry_while_held(|| fs::rename(&draft, &target)).with_context(cannot)
}

/// The file that `path` leads to, even if that does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    match (fs::canonicalize(path), fs::read_link(path)) {
        (Err(error), Ok(link)) if error.kind() == io::ErrorKind::NotFound => {
            follow_links(&path.with_file_name(link))
        }
        (Err(error), _) if error.kind() == io::ErrorKind::NotFound => Ok(path.into()),
        (found, _) => found,
    }
}
