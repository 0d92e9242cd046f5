//! Reads a file or standard input, within a size limit.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use grid_core::message;
use grid_judge::Layout;
use grid_judge::erased::{AnyPuzzle, Instance};

use crate::program::Language;
use crate::{platform, terminal};

/// Room for the largest input within the solver limits, even in UTF-16.
const MAX_MIB: u64 = 512;

pub(crate) struct Input {
    /// What messages call it, safe to show.
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Input {
    /// Reads `path`, where `-` is standard input.
    pub(crate) fn read(path: &Path) -> Result<Self> {
        let name = name(path);
        let bytes = if path == "-" { read_stdin() } else { read_file(path) };
        Ok(Self { bytes: bytes.with_context(|| name.clone())?, name })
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
            anyhow!(error.report(&self.name))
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

fn read_stdin() -> Result<Vec<u8>> {
    if io::stdin().is_terminal() {
        terminal::say(message!("waiting-for-input", keys = platform::end_of_input_keys()));
    }
    read_limited(io::stdin().lock(), 0)
}

fn read_file(path: &Path) -> Result<Vec<u8>> {
    if path.is_dir() {
        bail!(message!("is-a-folder"));
    }
    let file = File::open(path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => anyhow!(message!("no-such-file")),
        _ => error.into(),
    })?;
    let size = file.metadata()?.len();
    read_limited(file, size)
}

fn read_limited(source: impl Read, known_size: u64) -> Result<Vec<u8>> {
    let limit = MAX_MIB << 20;
    if known_size <= limit {
        let mut bytes = Vec::with_capacity((known_size as usize).max(1 << 13));
        if source.take(limit + 1).read_to_end(&mut bytes)? as u64 <= limit {
            return Ok(bytes);
        }
    }
    bail!(message!("input-too-long", mib = MAX_MIB))
}
