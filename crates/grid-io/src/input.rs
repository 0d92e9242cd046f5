//! Reads a file or standard input, within a size limit.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::ops::Deref;
use std::path::{Path, PathBuf};

use grid_core::text::printable;
use grid_core::{Message, message};

use crate::{platform, system};

/// Room for the largest input within the solver limits, even in UTF-16.
const MAX_MIB: u64 = 512;

/// The whole of one file, or of standard input.
pub struct Input {
    /// What messages call it, safe to show.
    pub name: String,
    pub bytes: Bytes,
}

/// The filled part of a buffer.
pub struct Bytes(Box<dyn Deref<Target = [u8]>>, usize);

impl Deref for Bytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0[..self.1]
    }
}

impl Input {
    /// Reads `path`, where `-` is standard input. Before it waits for typing, it calls `prompt`.
    ///
    /// # Errors
    ///
    /// If the input cannot be read or is too long. The message names it.
    pub fn read(path: &Path, prompt: impl FnOnce(Message)) -> Result<Self, Message> {
        let name = name(path);
        match if path == "-" { read_stdin(prompt) } else { read_file(path) } {
            Ok(bytes) => Ok(Self { name, bytes }),
            Err(fault) => Err(message!("in-file", file = name, fault)),
        }
    }

    /// `text`, as if it had come on standard input.
    pub fn typed(text: &str) -> Self {
        let bytes = Bytes(Box::new(text.as_bytes().to_vec()), text.len());
        Self { name: name(Path::new("-")), bytes }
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

fn read_stdin(prompt: impl FnOnce(Message)) -> Result<Bytes, Message> {
    if io::stdin().is_terminal() {
        prompt(message!("waiting-for-input", keys = platform::end_of_input_keys()));
    }
    read_limited(io::stdin().lock(), platform::stdin_size())
}

fn read_file(path: &Path) -> Result<Bytes, Message> {
    if path.is_dir() {
        return Err(message!("is-a-folder"));
    }
    let file = File::open(path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::InvalidFilename => message!("no-such-file"),
        _ => system::describe(&error),
    })?;
    let size = file.metadata().map_or(0, |metadata| metadata.len());
    read_limited(file, size)
}

fn read_limited(source: impl Read, expected_size: u64) -> Result<Bytes, Message> {
    let limit = MAX_MIB << 20;
    if expected_size <= limit {
        let bytes = read_all(source.take(limit + 1), expected_size as usize);
        let bytes = bytes.map_err(|error| system::describe(&error))?;
        if bytes.len() as u64 <= limit {
            return Ok(bytes);
        }
    }
    Err(message!("input-too-long", mib = MAX_MIB))
}

/// `expected_size` only guides the allocation: a file may grow or shrink while it is read.
fn read_all(mut source: impl Read, expected_size: usize) -> io::Result<Bytes> {
    let mut bytes = match platform::huge_buffer(expected_size + 1) {
        Some(mut buffer) => {
            let filled = fill(&mut source, &mut buffer)?;
            if filled < buffer.len() {
                return Ok(Bytes(Box::new(buffer), filled));
            }
            buffer.to_vec()
        }
        None => Vec::with_capacity(expected_size.max(1 << 13)),
    };
    source.read_to_end(&mut bytes)?;
    let len = bytes.len();
    Ok(Bytes(Box::new(bytes), len))
}

/// Reads until `source` ends or `buffer` is full, and says how much that was.
fn fill(source: &mut impl Read, buffer: &mut [u8]) -> io::Result<usize> {
    let mut filled = 0;
    loop {
        match source.read(&mut buffer[filled..]) {
            Ok(0) => return Ok(filled),
            Ok(count) => filled += count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_input_is_read_whole_whatever_size_was_expected() {
        let text: Vec<u8> = (0..5 << 20).map(|at: u32| (at % 251) as u8).collect();
        for (len, expected) in [(9, 0), (9, 3 << 20), (2 << 20, 2 << 20), (text.len(), 1 << 20)] {
            assert!(*read_limited(&text[..len], expected).unwrap() == text[..len], "{len} bytes");
        }
    }
}
