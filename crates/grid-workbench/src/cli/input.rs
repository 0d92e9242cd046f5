//! Reads a file or standard input, within a size limit.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};

use crate::case::Layout;
use crate::erased::{AnyPuzzle, Instance};
use crate::judge::Language;
use crate::terminal;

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
        let parsed = match layout {
            Layout::Single => puzzle.parse(&self.bytes).map(|instance| vec![instance]),
            Layout::Exam => puzzle.parse_cases(&self.bytes),
        };
        parsed.map_err(|mut error| {
            if Language::of(Path::new(&self.name)).is_ok() {
                let name = puzzle.catalogue().name;
                error =
                    error.with_help(format!("to test a program, use `{name} judge {}`", self.name));
            }
            anyhow!(error.report(&self.name))
        })
    }
}

pub(crate) fn name(path: &Path) -> String {
    if path == "-" { "<stdin>".into() } else { terminal::shown(path) }
}

/// `files`, or standard input if there are none.
pub(super) fn or_stdin(files: &[PathBuf]) -> Vec<&Path> {
    if files.is_empty() {
        vec![Path::new("-")]
    } else {
        files.iter().map(PathBuf::as_path).collect()
    }
}

fn read_stdin() -> Result<Vec<u8>> {
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        terminal::say(format_args!(
            "Waiting for input: paste it, then press {end} on a new line. (--help shows the usage.)"
        ));
    }
    read_limited(io::stdin().lock(), 0)
}

fn read_file(path: &Path) -> Result<Vec<u8>> {
    if path.is_dir() {
        bail!("this is a folder; expected a file");
    }
    let file = File::open(path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => anyhow!("there is no such file"),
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
    bail!("the input is longer than {MAX_MIB} MiB, which is the most that is read")
}
