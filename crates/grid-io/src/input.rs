//! Reads a file or standard input, within a size limit.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Seek, SeekFrom};
use std::ops::Deref;
use std::path::{Path, PathBuf};

use grid_core::text::printable;
use grid_core::{Message, message};
use memmap2::{Mmap, MmapOptions};

use crate::{platform, system};

/// The size limit of an input. The largest that the solvers accept fits, even in UTF-16.
const MAX_MIB: u64 = 512;
/// The smallest file that is memory-mapped, in bytes. A smaller one is quicker to copy.
const SMALLEST_MAPPED: u64 = 1 << 18;

/// The whole of one file, or of standard input.
pub struct Input {
    /// The input's name in messages, with control characters escaped.
    pub name: String,
    pub bytes: Bytes,
}

pub enum Bytes {
    Copied(Vec<u8>),
    Mapped(Mmap),
}

impl Deref for Bytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match self {
            Self::Copied(bytes) => bytes,
            Self::Mapped(bytes) => bytes,
        }
    }
}

/// How long an [`Input`] is kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kept {
    /// Only while it is parsed, so a large file may be mapped, which takes a fraction of the time.
    Briefly,
    /// While other work is done too. The file could be rewritten meanwhile, so it is copied.
    Long,
}

impl Kept {
    /// How long solving keeps its input. In the exam format, cases are solved while the rest is
    /// still being parsed, so that input is kept long.
    pub fn to_solve(is_exam: bool) -> Self {
        if is_exam { Self::Long } else { Self::Briefly }
    }
}

impl Input {
    /// Reads `path`, where `-` is standard input. Before it waits for typing, it calls `prompt`.
    ///
    /// # Errors
    ///
    /// If the input cannot be read or is too long. The message names it.
    pub fn read(path: &Path, kept: Kept, prompt: impl FnOnce(Message)) -> Result<Self, Message> {
        let name = name(path);
        match if path == "-" { read_stdin(kept, prompt) } else { read_path(path, kept) } {
            Ok(bytes) => Ok(Self { name, bytes }),
            Err(fault) => Err(message!("in-file", file = name, fault)),
        }
    }

    /// An input that holds `text`, and is named as standard input is.
    pub fn typed(text: &str) -> Self {
        Self { name: name(Path::new("-")), bytes: Bytes::Copied(text.into()) }
    }

    /// The reader's `note` on this input, as a line for the terminal.
    pub fn note(&self, note: Message) -> Message {
        message!("note", file = self.name.clone(), note)
    }
}

/// What messages call the input at `path`.
pub fn name(path: &Path) -> String {
    if path == "-" { "<stdin>".into() } else { printable(&path.to_string_lossy()) }
}

/// `files`, or standard input if there are none.
pub fn or_stdin(files: &[PathBuf]) -> Vec<&Path> {
    if files.is_empty() {
        vec![Path::new("-")]
    } else {
        files.iter().map(PathBuf::as_path).collect()
    }
}

fn read_stdin(kept: Kept, prompt: impl FnOnce(Message)) -> Result<Bytes, Message> {
    if io::stdin().is_terminal() {
        prompt(message!("waiting-for-input", keys = platform::end_of_input_keys()));
    }
    match platform::stdin_file() {
        Some(file) => read_file(file, kept),
        None => copy(io::stdin().lock(), 0),
    }
}

fn read_path(path: &Path, kept: Kept) -> Result<Bytes, Message> {
    if path.is_dir() {
        return Err(message!("is-a-folder"));
    }
    let file = File::open(path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::InvalidFilename => message!("no-such-file"),
        _ => system::describe(&error),
    })?;
    read_file(file, kept)
}

fn read_file(mut file: File, kept: Kept) -> Result<Bytes, Message> {
    let size = file.metadata().map_or(0, |metadata| metadata.len());
    check_size(size)?;
    let is_worth_mapping = kept == Kept::Briefly && size >= SMALLEST_MAPPED;
    match is_worth_mapping.then(|| map(&mut file)) {
        Some(Ok(bytes)) => Ok(Bytes::Mapped(bytes)),
        _ => copy(file, size),
    }
}

/// Maps the rest of `file`, and moves to its end as reading would.
#[expect(unsafe_code, reason = "no mapping of a file is safe")]
fn map(file: &mut File) -> io::Result<Mmap> {
    let start = file.stream_position()?;
    // SAFETY: nobody may write to the file while it is mapped. We cannot enforce that, so as in
    // other tools that map their input, it is left to the user, and only for the time of one parse.
    let bytes = unsafe { MmapOptions::new().offset(start).populate().map(&*file) }?;
    file.seek(SeekFrom::End(0)).map(|_| bytes)
}

/// `expected_size` only guides the allocation: a file may grow or shrink while it is read.
fn copy(source: impl Read, expected_size: u64) -> Result<Bytes, Message> {
    let mut bytes = Vec::with_capacity((expected_size as usize).max(1 << 13));
    let read = source.take((MAX_MIB << 20) + 1).read_to_end(&mut bytes);
    check_size(read.map_err(|error| system::describe(&error))? as u64)?;
    Ok(Bytes::Copied(bytes))
}

fn check_size(size: u64) -> Result<(), Message> {
    if size <= MAX_MIB << 20 { Ok(()) } else { Err(message!("input-too-long", mib = MAX_MIB)) }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn a_file_is_read_from_its_position_to_its_end() {
        let text: Vec<u8> = (0..1 << 20).map(|at: u32| (at % 251) as u8).collect();
        for (kept, start) in [(Kept::Briefly, 0), (Kept::Briefly, 5000), (Kept::Long, 5000)] {
            let mut file = tempfile::tempfile().unwrap();
            file.write_all(&text).unwrap();
            file.seek(SeekFrom::Start(start as u64)).unwrap();
            let bytes = read_file(file.try_clone().unwrap(), kept).unwrap();
            assert_eq!(matches!(bytes, Bytes::Mapped(_)), kept == Kept::Briefly);
            assert!(*bytes == text[start..], "from {start}");
            assert_eq!(file.stream_position().unwrap(), text.len() as u64);
        }
    }
}
