//! Reads a file or standard input, within a size limit.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::ops::Deref;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use grid_core::message;
use grid_judge::Layout;
use grid_judge::erased::{AnyPuzzle, Instance};
use grid_judge::source::Language;
use grid_render::locale;

use crate::{platform, terminal};

/// Room for the largest input within the solver limits, even in UTF-16.
const MAX_MIB: u64 = 512;

pub(crate) struct Input {
    /// What messages call it, safe to show.
    pub name: String,
    pub bytes: Bytes,
}

/// The filled part of a buffer.
pub(crate) struct Bytes(Box<dyn Deref<Target = [u8]>>, usize);

impl Deref for Bytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0[..self.1]
    }
}

impl Input {
    /// Reads `path`, where `-` is standard input.
    pub(crate) fn read(path: &Path) -> Result<Self> {
        let name = name(path);
        let bytes = if path == "-" { read_stdin() } else { read_file(path) };
        Ok(Self { bytes: bytes.with_context(|| name.clone())?, name })
    }

    /// `text`, as if it had come on standard input.
    pub(crate) fn typed(text: &str) -> Self {
        let bytes = Bytes(Box::new(text.as_bytes().to_vec()), text.len());
        Self { name: name(Path::new("-")), bytes }
    }

    pub(crate) fn parse(&self, puzzle: &dyn AnyPuzzle, layout: Layout) -> Result<Vec<Instance>> {
        let mut instances = Vec::new();
        self.for_each(puzzle, layout, &mut |instance| instances.push(instance))?;
        Ok(instances)
    }

    /// Hands over each instance as it is read, and so before any fault further on is known.
    pub(crate) fn for_each(
        &self,
        puzzle: &dyn AnyPuzzle,
        layout: Layout,
        visit: &mut dyn FnMut(Instance),
    ) -> Result<()> {
        let parsed = match layout {
            Layout::Single => puzzle.parse(&self.bytes).map(visit),
            Layout::Exam => puzzle.for_each_case(&self.bytes, visit),
        };
        parsed.map_err(|mut error| {
            if Language::of(Path::new(&self.name)).is_ok() {
                let (binary, file) = (puzzle.info().name, self.name.clone());
                error = error.with_help(message!("judge-instead", binary, file));
            }
            anyhow!(error.report_in(&self.name, locale::current()))
        })
    }
}

pub(crate) fn name(path: &Path) -> String {
    if path == "-" { "<stdin>".into() } else { terminal::shown(path) }
}

/// `files`, or standard input if there are none.
pub(crate) fn or_stdin(files: &[PathBuf]) -> Vec<&Path> {
    if files.is_empty() {
        vec![Path::new("-")]
    } else {
        files.iter().map(PathBuf::as_path).collect()
    }
}

fn read_stdin() -> Result<Bytes> {
    if io::stdin().is_terminal() {
        terminal::say(message!("waiting-for-input", keys = platform::end_of_input_keys()));
    }
    read_limited(io::stdin().lock(), platform::stdin_size())
}

fn read_file(path: &Path) -> Result<Bytes> {
    if path.is_dir() {
        bail!(message!("is-a-folder"));
    }
    let file = File::open(path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::InvalidFilename => {
            anyhow!(message!("no-such-file"))
        }
        _ => error.into(),
    })?;
    let size = file.metadata()?.len();
    read_limited(file, size)
}

/// `expected_size` only guides the allocation: a file may grow or shrink while it is read.
fn read_limited(source: impl Read, expected_size: u64) -> Result<Bytes> {
    let limit = MAX_MIB << 20;
    let too_long = || message!("input-too-long", mib = MAX_MIB);
    ensure!(expected_size <= limit, too_long());
    let mut source = source.take(limit + 1);
    let mut bytes = match platform::huge_buffer(expected_size as usize + 1) {
        Some(mut buffer) => {
            let filled = fill(&mut source, &mut buffer)?;
            if filled < buffer.len() && filled as u64 <= limit {
                return Ok(Bytes(Box::new(buffer), filled));
            }
            buffer[..filled].to_vec()
        }
        None => Vec::with_capacity((expected_size as usize).max(1 << 13)),
    };
    source.read_to_end(&mut bytes)?;
    let len = bytes.len();
    ensure!(len as u64 <= limit, too_long());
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
