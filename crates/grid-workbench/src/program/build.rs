//! The types and helpers for building a source file, shared by all languages.
//!
//! A compiler's error is blamed on the source only if that compiler can build a trivial program of
//! ours. Otherwise the toolchain is reported as broken, and there is no verdict.

use std::env::{self, JoinPathsError};
use std::ffi::OsString;
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::Context;
use grid_core::{Message, message};
use grid_judge::source::Draft;
use grid_judge::{End, Halt, Limits};
use grid_render::internal::describe;
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use crate::platform::{self, shell};
use crate::process::Streams;
use crate::terminal::{first_lines, shown};

const TOOL_LIMITS: Limits =
    Limits { time: Duration::from_mins(2), memory: 4 << 30, output: 8 << 20 };

/// A source to build. The build works on a copy, and never changes the learner's file.
pub(super) struct Source<'a> {
    pub text: &'a str,
    /// The learner's file, as an absolute path.
    pub path: &'a Path,
    /// An empty folder to build in.
    pub build_folder: &'a Path,
    /// Whether Visual Studio's functions and headers need stand-ins.
    pub is_for_visual_studio: bool,
    pub options: &'a CompilerOptions,
}

/// What a C or C++ source is compiled with, beyond the usual.
#[derive(Clone, Default, Hash)]
pub struct CompilerOptions {
    /// The `-std=` flag to try first.
    pub standard: Option<&'static str>,
    /// Flags that go after the usual ones.
    pub flags: &'static [&'static str],
    /// The name and the text of each header that it may include.
    pub headers: Vec<(&'static str, String)>,
    /// Whether it is a copy, with probes, of a source that has been built. Nothing else is then
    /// tried if it does not compile. This applies to Java too.
    pub has_probes: bool,
    /// The folder of an earlier build, from which Java's harness can be taken ready-made.
    pub earlier_build: Option<PathBuf>,
}

impl CompilerOptions {
    pub(super) const USUAL: &Self = &Self {
        standard: None,
        flags: &[],
        headers: Vec::new(),
        has_probes: false,
        earlier_build: None,
    };
}

/// How to start a program that has been built.
#[derive(Clone, Default, Deserialize, Serialize)]
pub(super) struct Launch {
    pub words: Vec<OsString>,
    /// A script for the shell, which is run instead of `words`.
    pub script: Option<String>,
    /// The command line of its harness, if it can run warm.
    pub harness: Option<Vec<OsString>>,
    pub env: Vec<(String, OsString)>,
    /// The command line that compiled it, without `-o`. It is kept only for a compiler with sanitizers.
    pub recompile: Option<Vec<OsString>>,
    /// The lines of the source that need another of the learner's files.
    #[serde(skip)]
    pub lines_using_other_files: Vec<usize>,
}

/// Why there is no program to run.
pub(crate) enum BuildError {
    /// The compiler rejected the source with this message.
    Compile(Message),
    Interrupted,
    /// An error that is not the source's fault.
    Trouble(anyhow::Error),
}

impl BuildError {
    /// Separates a compile error, which is a verdict, from the other errors, which halt the judging.
    pub(crate) fn split<T>(result: Result<T, Self>) -> Result<Result<T, Message>, Halt> {
        match result {
            Ok(value) => Ok(Ok(value)),
            Err(Self::Compile(said)) => Ok(Err(said)),
            Err(Self::Interrupted) => Err(Halt::Interrupted),
            Err(Self::Trouble(error)) => Err(Halt::Trouble(describe(&error))),
        }
    }
}

macro_rules! trouble_from {
    ($($error:ty),+) => {$(
        impl From<$error> for BuildError {
            fn from(error: $error) -> Self {
                Self::Trouble(error.into())
            }
        }
    )+};
}

trouble_from!(anyhow::Error, io::Error, JoinPathsError, Message, regex_lite::Error);

/// The result of running a compiler or another tool.
pub(super) struct Output {
    pub succeeded: bool,
    pub stdout: String,
    pub stderr: String,
}

impl<'a> Source<'a> {
    pub(super) fn new(draft: &'a Draft, build_folder: &'a Path) -> Self {
        let Draft { ref text, ref path, is_for_visual_studio, .. } = *draft;
        Self { text, path, build_folder, is_for_visual_studio, options: CompilerOptions::USUAL }
    }

    /// The folder of the learner's file, where its own modules and headers lie.
    pub(super) fn home(&self) -> &Path {
        self.path.parent().unwrap_or(self.path)
    }

    pub(super) fn write(&self, name: &str, text: &str) -> anyhow::Result<PathBuf> {
        let path = self.build_folder.join(name);
        fs::write(&path, text).with_context(|| message!("cannot-write", path = shown(&path)))?;
        Ok(path)
    }

    /// A command that runs `tool` in the build folder.
    pub(super) fn tool(&self, tool: impl Into<OsString>) -> Command {
        let mut command = Command::new(tool.into());
        // Java cannot handle Korean file names under the C locale.
        command.current_dir(self.build_folder).env("LC_ALL", "C.UTF-8");
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.build_folder)));
        command
    }

    /// Runs a tool to its end. `None` means that there is no such tool.
    pub(super) fn run(&self, command: Command) -> Result<Option<Output>, BuildError> {
        let tool = shown(command.get_program().as_ref());
        let execution =
            match Streams::new(self.build_folder)?.execute(command, b"", TOOL_LIMITS, &|| false) {
                Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
                execution => execution?.ok_or(BuildError::Interrupted)?,
            };
        let succeeded = match execution.end {
            End::Finished => true,
            End::Crashed(_) => false,
            _ => return Err(BuildError::Compile(message!("compiler-stopped", tool))),
        };
        Ok(Some(Output { succeeded, stdout: execution.stdout, stderr: execution.stderr }))
    }
}

impl Launch {
    pub(super) fn command(&self, words: &[OsString]) -> Command {
        let mut command = match &self.script {
            Some(script) => shell::command(script),
            None => Command::new(&words[0]),
        };
        command.args(words.iter().skip(1));
        command.envs(self.env.iter().cloned()).env("ONLINE_JUDGE", "true");
        command
    }
}

impl Output {
    pub(super) fn into_compile_error(self) -> BuildError {
        BuildError::Compile((self.stdout + &self.stderr).into())
    }

    /// The error for a broken `tool`, which gave this output for a trivial program.
    /// It may be only a stub that the system ships, so the command to `install` it is given.
    pub(super) fn into_broken(self, tool: &'static str, install: &'static str) -> BuildError {
        let said = format!("\n    {}", first_lines(&(self.stdout + &self.stderr)));
        let path = which::which(tool).map(|it| dunce::canonicalize(&it).unwrap_or(it));
        match path {
            Ok(path) if ["g++", "gcc"].contains(&tool) && platform::breaks_linker(&path) => {
                message!("compiler-path", path = shown(&path), install, said).into()
            }
            _ => message!("broken-tool", tool, install, said).into(),
        }
    }
}

/// The error for a `tool` that is not installed, with the command to `install` it.
pub(super) fn missing(tool: &'static str, install: &'static str) -> BuildError {
    message!("no-compiler", tool, install).into()
}

/// The limit of this machine that stopped a compiler which `said` this, if one did.
pub(super) fn machine_limit(source: &Source, said: &Message) -> Option<Message> {
    /// A compiler may need this many bytes of disk, and deletes its files when it fails.
    const ROOM: usize = 8 << 20;
    const SIGNS: [&str; 5] = [
        "virtual memory exhausted",
        "out of memory allocating",
        "Cannot allocate memory",
        "Too many open files",
        "Resource temporarily unavailable",
    ];
    let probe =
        tempfile::tempfile_in(source.build_folder).and_then(|mut it| it.write_all(&vec![1; ROOM]));
    let cause = probe.err().map(|error| describe(&error.into())).or_else(|| {
        let said = said.to_string();
        SIGNS
            .into_iter()
            .find(|sign| said.contains(sign) && !source.text.contains(sign))
            .map(Into::into)
    })?;
    Some(message!("machine-limit", cause))
}

pub(super) fn new_build_folder() -> anyhow::Result<TempDir> {
    let folder = path::absolute(env::temp_dir()).and_then(TempDir::new_in);
    folder.with_context(|| message!("no-temporary-folder"))
}
