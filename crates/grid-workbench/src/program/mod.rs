//! The judged program: a command, or a source file that is built in a temporary folder.

mod build;
mod command;
mod java;
mod native;
mod own_files;
mod python;
mod sanitizer;
mod variables;
pub(crate) mod visual_studio;

use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, Path};
use std::process::Command;
use std::{env, fs, io};

use anyhow::Result;
use grid_core::text::printable;
use grid_judge::source::{Draft, Language};
use grid_judge::{Execution, Fault, Limits, OwnFiles, Run};
use grid_render::summary::Subject;
use tempfile::TempDir;

pub(crate) use self::build::Unready;
use self::build::{Launch, Source, new_workshop};
pub(crate) use self::command::files_named_in;
pub(crate) use self::native::preprocess;
use crate::platform;

pub(crate) struct Program {
    /// What the report calls it, safe to show.
    pub name: String,
    pub limits: Limits,
    pub origin: Origin,
    pub files: OwnFiles,
    /// Whether the user wants a process for each case.
    pub stays_cold: bool,
    launch: Launch,
    /// It holds the build and each job's files.
    workshop: TempDir,
}

#[derive(Clone)]
pub(crate) enum Origin {
    Command(String),
    File(Draft),
}

impl Program {
    pub(crate) fn from_command(command: &str, limits: Limits) -> Result<Self> {
        Ok(Self {
            name: format!("`{}`", printable(command)),
            limits,
            origin: Origin::Command(command.into()),
            files: OwnFiles::default(),
            stays_cold: false,
            launch: command::launch(command)?,
            workshop: new_workshop()?,
        })
    }

    pub(crate) fn build(draft: Draft, limits: Limits) -> Result<Self, Unready> {
        let spare = || TempDir::new_in(platform::spare_temporary_folder()?).ok();
        match Self::build_in(new_workshop()?, draft.clone(), limits) {
            Err(Unready::Trouble(_)) if let Some(spare) = spare() => {
                Self::build_in(spare, draft, limits)
            }
            built => built,
        }
    }

    fn build_in(workshop: TempDir, draft: Draft, limits: Limits) -> Result<Self, Unready> {
        let source = &Source::new(&draft, workshop.path());
        let launch = match draft.language {
            Language::Python => python::build(source),
            Language::Java => java::build(source, limits.memory),
            Language::Cpp => native::build(source, &native::CPP),
            Language::C => native::build(source, &native::C),
            Language::Rust => native::build(source, &native::RUST),
        };
        let launch = launch.map_err(|unready| match unready {
            Unready::CompileError(said) if said.id().is_none() => {
                Unready::CompileError(as_original(&said.to_string(), &draft, &workshop).into())
            }
            other => other,
        })?;
        let (name, files) = (draft.name.clone(), OwnFiles::default());
        Ok(Self {
            name,
            limits,
            origin: Origin::File(draft),
            files,
            stays_cold: false,
            launch,
            workshop,
        })
    }

    /// A C or C++ program built again to write its globals to a file as it ends, if it can be.
    pub(crate) fn build_copying_variables(&self) -> Result<Option<Self>, Unready> {
        let Origin::File(draft) = &self.origin else { return Ok(None) };
        variables::draft_that_copies(draft)?.map_or(Ok(None), |draft| self.rebuild(draft))
    }

    /// `draft` built with this program's limits and files, if it compiles.
    pub(crate) fn rebuild(&self, draft: Draft) -> Result<Option<Self>, Unready> {
        match Self::build(draft, self.limits) {
            Ok(program) => Ok(Some(Self { files: self.files.clone(), ..program })),
            Err(Unready::CompileError(_)) => Ok(None),
            Err(other) => Err(other),
        }
    }

    /// Another program that is started in the same way, with a workshop of its own.
    pub(crate) fn same_command(&self) -> Result<Self> {
        let (name, origin, launch) = (self.name.clone(), self.origin.clone(), self.launch.clone());
        let files = self.files.clone();
        Ok(Self {
            name,
            limits: self.limits,
            origin,
            files,
            stays_cold: false,
            launch,
            workshop: new_workshop()?,
        })
    }

    /// What the learner wrote, or nothing for a command.
    pub(crate) fn source(&self) -> &str {
        match &self.origin {
            Origin::File(draft) => &draft.original,
            Origin::Command(_) => "",
        }
    }

    pub(crate) fn subject(&self) -> Subject<'_> {
        Subject { name: &self.name, limits: self.limits }
    }

    pub(crate) fn has_harness(&self) -> bool {
        self.launch.harness.is_some()
    }

    pub(crate) fn workshop(&self) -> &Path {
        self.workshop.path()
    }

    /// A working folder for one job.
    pub(crate) fn new_folder(&self) -> io::Result<TempDir> {
        let folder = TempDir::new_in(&self.workshop)?;
        if matches!(self.origin, Origin::Command(_)) && !self.runs_at_home() {
            own_files::mirror(&self.files, &env::current_dir()?, folder.path())?;
        }
        Ok(folder)
    }

    /// A command runs where the user is, unless it would use the user's files for its streams.
    fn runs_at_home(&self) -> bool {
        matches!(self.origin, Origin::Command(_)) && self.files.reserved.is_empty()
    }

    /// What starts one run for the job that has `folder`.
    pub(crate) fn command(&self, folder: &Path) -> Command {
        self.command_of(&self.launch.words, folder)
    }

    /// What starts that job's harness, if the program has one.
    pub(crate) fn harness_command(&self, folder: &Path) -> Option<Command> {
        Some(self.command_of(self.launch.harness.as_ref()?, folder))
    }

    fn command_of(&self, words: &[OsString], folder: &Path) -> Command {
        let mut command = self.launch.command(words);
        if !self.runs_at_home() {
            command.current_dir(folder);
        }
        command
    }

    /// Gets `folder` ready for a run on `input`.
    pub(crate) fn supply(&self, folder: &Path, input: &str) -> io::Result<()> {
        own_files::supply(&self.files, folder, input)
    }

    /// Adds the answer that a run on `input` left in `folder`, and names the learner's own file.
    pub(crate) fn complete(&self, mut run: Execution, folder: &Path, input: &str) -> Execution {
        let read =
            |file: &Path| Some(String::from_utf8_lossy(&fs::read(folder.join(file)).ok()?).into());
        run.stdout = self.files.output(input, run.stdout, read);
        if let Origin::File(draft) = &self.origin {
            run.stderr = as_original(&run.stderr, draft, &self.workshop);
        }
        run
    }

    /// Whether `execution` shows that no program was started at all.
    pub(crate) fn never_started(&self, execution: &Execution) -> bool {
        let Origin::Command(text) = &self.origin else { return false };
        self.runs_at_home() && command::is_mistyped(text, execution)
    }

    /// What goes wrong in a failed `run` and on which line, by its traceback or by sanitizers.
    pub(crate) fn inspect(&self, run: &Run) -> Result<Option<(Fault, usize)>, Unready> {
        let (Origin::File(draft), input) = (&self.origin, &run.case.input) else { return Ok(None) };
        let Some(recompile) = &self.launch.recompile else { return Ok(draft.exception_in(run)) };
        self.supply(self.workshop(), input)?;
        let source = Source::new(draft, self.workshop());
        sanitizer::inspect(&source, copy_name(draft.language), recompile, input, self.limits)
    }
}

/// The name of the copy that is built in place of the learner's file.
fn copy_name(language: Language) -> &'static str {
    match language {
        Language::Python => python::COPY,
        Language::Java => java::COPY,
        Language::Cpp => native::CPP.copy,
        Language::C => native::C.copy,
        Language::Rust => native::RUST.copy,
    }
}

/// `text` with the learner's own file named in place of its copy.
fn as_original(text: &str, draft: &Draft, workshop: &TempDir) -> String {
    let (copy, original) = (copy_name(draft.language), draft.file_name());
    let full = format!("{}{MAIN_SEPARATOR}{copy}", workshop.path().display());
    text.replace(&full, copy).replace(copy, &original)
}
