//! Keeps compiled programs between judgings, one archive each.
//!
//! An archive appears by an atomic rename and never changes, and a judging runs its own unpacked copy.
//! So judgings at the same time need no lock, and any archive may be deleted at any moment. The cache
//! is only an optimisation: if it cannot be read or written, the program is compiled again.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::BaseStrategy;
use itertools::Itertools;
use tempfile::NamedTempFile;

use crate::NAME;

/// Past this many bytes, the archives that were used longest ago are deleted.
const CAPACITY: u64 = 256 << 20;

pub(crate) struct Cache {
    folder: PathBuf,
    capacity: u64,
}

impl Cache {
    /// The cache in the user's own folder for such things.
    pub(crate) fn of_user() -> Option<Self> {
        let folder = etcetera::choose_base_strategy().ok()?.cache_dir().join(NAME).join("programs");
        Some(Self { folder, capacity: CAPACITY })
    }

    /// Copies the files that are stored under `key` into `folder`.
    pub(crate) fn unpack(&self, key: u64, folder: &Path) -> io::Result<()> {
        let archive = File::options().read(true).write(true).open(self.path(key))?;
        archive.set_modified(SystemTime::now())?;
        tar::Archive::new(archive).unpack(folder)
    }

    /// Stores the files of `folder` under `key`.
    pub(crate) fn store(&self, key: u64, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let mut archive = tar::Builder::new(NamedTempFile::new_in(&self.folder)?);
        archive.append_dir_all("", folder)?;
        archive.into_inner()?.persist(self.path(key))?;
        self.trim()
    }

    fn trim(&self) -> io::Result<()> {
        let files = fs::read_dir(&self.folder)?.flatten();
        let files = files.filter_map(|file| Some((file.metadata().ok()?, file.path())));
        let mut total = 0;
        for (metadata, path) in files.sorted_by_key(|(it, _)| Reverse(it.modified().ok())) {
            total += metadata.len();
            if total > self.capacity {
                // Another judging may have deleted it first.
                let _ = fs::remove_file(path);
            }
        }
        Ok(())
    }

    fn path(&self, key: u64) -> PathBuf {
        self.folder.join(format!("{key:016x}.tar"))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tempfile::tempdir;

    use super::*;

    #[test]
    fn the_archive_that_was_used_longest_ago_makes_room() {
        let (home, build) = (tempdir().unwrap(), tempdir().unwrap());
        let cache = Cache { folder: home.path().join("cache"), capacity: 250_000 };
        let unpacked = |key| {
            let folder = tempdir().unwrap();
            cache.unpack(key, folder.path()).and_then(|()| fs::read(folder.path().join("program")))
        };
        for key in 1..=3 {
            fs::write(build.path().join("program"), vec![key; 100_000]).unwrap();
            cache.store(key.into(), build.path()).unwrap();
            let archive = File::options().write(true).open(cache.path(key.into())).unwrap();
            archive
                .set_modified(SystemTime::UNIX_EPOCH + Duration::from_hours(key.into()))
                .unwrap();
            assert_eq!(unpacked(1).unwrap(), vec![1; 100_000]);
        }
        assert!(unpacked(2).is_err());
        assert_eq!(unpacked(3).unwrap(), vec![3; 100_000]);
    }
}
