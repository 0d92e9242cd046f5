//! A program that belongs to a problem, such as its generator. It is built, limited and cleaned up
//! as a learner's is, but takes arguments, and may be run from several threads at once.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};
use grid_core::{Message, message};
use grid_judge::source::Draft;
use grid_judge::{Execution, Halt, Limits};
use tempfile::TempDir;

use super::build::{BuildError, CompilerOptions, Launch, new_build_folder};
use super::{as_original, compile, in_build_folder};
use crate::platform;
use crate::process::{Streams, printed_text};

/// The file in a tool's folder that says how to start it, and where that folder was at the time.
const LAUNCH_FILE: &str = "launch.json";

/// A built program.
pub struct Tool {
    draft: Draft,
    limits: Limits,
    launch: Launch,
    folder: TempDir,
}

impl Tool {
    /// What a run writes to the file of this name is added to its standard error.
    pub const RESULT_FILE: &str = "result.txt";

    /// Builds `draft`. The inner error is what the compiler said of a source that it refused.
    pub fn build(
        draft: &Draft,
        options: &CompilerOptions,
        limits: Limits,
    ) -> Result<Result<Self, Message>, Halt> {
        let built = in_build_folder(|folder| {
            let launch = compile(draft, options, folder, limits)?;
            let saved = serde_json::to_vec(&(folder.path().as_os_str(), &launch));
            fs::write(folder.path().join(LAUNCH_FILE), saved.map_err(anyhow::Error::from)?)?;
            Ok(launch)
        });
        let built =
            built.map(|(launch, folder)| Self { draft: draft.clone(), limits, launch, folder });
        BuildError::split(built)
    }

    /// The folder that holds the build. For a compiled language, a copy of it can be restored.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// The tool whose [`folder`](Self::folder) `unpack` copies into the folder that it is given.
    pub fn restore(
        draft: &Draft,
        limits: Limits,
        unpack: impl FnOnce(&Path) -> io::Result<()>,
    ) -> Result<Self> {
        let folder = new_build_folder()?;
        unpack(folder.path())?;
        let saved = fs::read(folder.path().join(LAUNCH_FILE))?;
        let (old_folder, mut launch): (OsString, Launch) = serde_json::from_slice(&saved)?;
        for word in &mut launch.words {
            if let Ok(inside) = PathBuf::from(&word).strip_prefix(&old_folder) {
                *word = folder.path().join(inside).into();
            }
        }
        // The `java` that it was built for may have been uninstalled since.
        which::which(&launch.words[0])?;
        Ok(Self { draft: draft.clone(), limits, launch, folder })
    }

    /// Runs it on `input`, in a new folder that holds `files`, each given as a name and a text.
    pub fn run(&self, args: &[&str], files: &[(&str, &str)], input: &str) -> Result<Execution> {
        let folder = TempDir::new_in(&self.folder)?;
        for (name, text) in files {
            fs::write(folder.path().join(name), text)?;
        }
        let mut command = self.launch.command(&self.launch.words);
        command.args(args).current_dir(&folder);
        let mut streams = Streams::new(self.folder())?;
        let execution = streams.execute(command, input.as_bytes(), self.limits, &|| false)?;
        let execution = execution.with_context(|| message!("interrupted"))?;
        let result = fs::read(folder.path().join(Self::RESULT_FILE)).map(printed_text);
        let stderr =
            as_original(&execution.stderr, &self.draft, &self.folder) + &result.unwrap_or_default();
        Ok(Execution { stderr, ..execution })
    }
}

/// Ends any process that a tool left behind. Call it only while no tool is running.
pub fn end_strays() {
    platform::end_strays();
}
