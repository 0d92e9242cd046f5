//! The judged program: a command, or a source file that is built in a temporary folder.

mod build;
mod command;
mod java;
mod native;
mod other_files;
mod own_files;
mod python;
mod sanitizer;
mod tool;
mod variables;
mod visual_studio;

use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, Path};
use std::process::Command;
use std::{env, fs, io};

use grid_judge::internal::Origin;
use grid_judge::source::{Draft, Language};
use grid_judge::{Execution, Fault, Limits, OwnFiles, Run};
use tempfile::TempDir;

pub(crate) use self::build::BuildError;
pub use self::build::CompilerOptions;
use self::build::{Launch, Source, machine_limit, new_build_folder};
pub(crate) use self::command::files_named_in;
pub(crate) use self::native::preprocess;
pub use self::tool::{Tool, end_strays};
use crate::platform;
use crate::process::{Streams, printed_text};

const PROBE: &str = include_str!("../../support/probe.c");

pub(crate) struct Program {
    pub limits: Limits,
    pub origin: Origin,
    pub files: OwnFiles,
    launch: Launch,
    /// The temporary folder that holds the build and each job's files.
    build_folder: TempDir,
}

impl Program {
    pub(crate) fn build(origin: Origin, limits: Limits) -> Result<Self, BuildError> {
        Self::build_with(origin, CompilerOptions::USUAL, limits)
    }

    fn build_with(
        origin: Origin,
        options: &CompilerOptions,
        limits: Limits,
    ) -> Result<Self, BuildError> {
        let (launch, build_folder) = in_build_folder(|folder| match &origin {
            Origin::Command(command) => Ok(command::launch(command)?),
            Origin::File(draft) => compile(draft, options, folder, limits),
        })?;
        Ok(Self { limits, origin, files: OwnFiles::default(), launch, build_folder })
    }

    /// Builds another program with the limits, the files and the language standard of this one.
    pub(crate) fn rebuild(
        &self,
        origin: Origin,
        options: CompilerOptions,
    ) -> Result<Self, BuildError> {
        let (standard, earlier_build) =
            (native::standard_of(&self.launch), Some(self.build_folder().into()));
        let options = &CompilerOptions { standard, earlier_build, ..options };
        Ok(Self { files: self.files.clone(), ..Self::build_with(origin, options, self.limits)? })
    }

    /// Builds a variant from a `draft` with the engine's probes in it.
    pub(crate) fn build_probed(&self, draft: Draft) -> Result<Self, BuildError> {
        // Its runs are short, so optimising would cost more time than it saves.
        let (flags, headers) = (&["-O0", "spare/probe.c"], vec![("probe.c", PROBE.into())]);
        let options =
            CompilerOptions { flags, headers, has_probes: true, ..CompilerOptions::default() };
        self.rebuild(Origin::File(draft), options)
    }

    /// Rebuilds a program in C, C++ or Java so that it writes its variables to a file, if possible.
    pub(crate) fn build_copying_variables(&self) -> Option<Self> {
        let mut drafts = variables::drafts_that_copy(self.draft()?).ok()?.into_iter();
        drafts.find_map(|draft| self.rebuild(Origin::File(draft), variables::options()).ok())
    }

    pub(crate) fn draft(&self) -> Option<&Draft> {
        match &self.origin {
            Origin::File(draft) => Some(draft),
            Origin::Command(_) => None,
        }
    }

    pub(crate) fn lines_using_other_files(&self) -> &[usize] {
        &self.launch.lines_using_other_files
    }

    pub(crate) fn has_harness(&self) -> bool {
        self.launch.harness.is_some()
    }

    pub(crate) fn build_folder(&self) -> &Path {
        self.build_folder.path()
    }

    /// A working folder for one job.
    pub(crate) fn new_folder(&self) -> io::Result<TempDir> {
        let folder = TempDir::new_in(&self.build_folder)?;
        if matches!(self.origin, Origin::Command(_)) && !self.runs_in_place() {
            own_files::mirror(&self.files, &env::current_dir()?, folder.path())?;
        }
        Ok(folder)
    }

    /// Whether the program runs in the user's current folder. Only a command does, and only if it
    /// uses no files that the judge must replace.
    fn runs_in_place(&self) -> bool {
        matches!(self.origin, Origin::Command(_)) && self.files.reserved.is_empty()
    }

    /// The command that starts one run for the job that has `folder`.
    pub(crate) fn command(&self, folder: &Path) -> Command {
        self.command_of(&self.launch.words, folder)
    }

    /// The command that starts a harness for the job with `folder`, if the program has one.
    pub(crate) fn harness_command(&self, folder: &Path) -> Option<Command> {
        Some(self.command_of(self.launch.harness.as_ref()?, folder))
    }

    fn command_of(&self, words: &[OsString], folder: &Path) -> Command {
        let mut command = self.launch.command(words);
        if !self.runs_in_place() {
            command.current_dir(folder);
        }
        command
    }

    /// Removes what earlier runs left in a job's `folder`. A command's holds the user's own files.
    pub(crate) fn clear(&self, folder: &Path) -> io::Result<()> {
        for entry in fs::read_dir(folder)?.flatten().filter(|_| self.draft().is_some()) {
            // On Windows a warm program may still have the file open.
            let _ = fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path()));
        }
        Ok(())
    }

    /// Gets `folder` ready for a run on `input`.
    pub(crate) fn supply(&self, folder: &Path, input: &str) -> io::Result<()> {
        own_files::supply(&self.files, folder, input)
    }

    /// Completes a `run` on `input`: takes its output from any answer file in `folder`, and
    /// replaces our copy's name in its standard error with the learner's file name.
    pub(crate) fn complete(&self, mut run: Execution, folder: &Path, input: &str) -> Execution {
        let read = |file: &Path| fs::read(folder.join(file)).ok().map(printed_text);
        run.stdout = self.files.output(input, run.stdout, read);
        if let Origin::File(draft) = &self.origin {
            run.stderr = as_original(&run.stderr, draft, &self.build_folder);
        }
        run
    }

    /// Whether `execution` shows that no program was started at all.
    pub(crate) fn never_started(&self, execution: &Execution) -> bool {
        let Origin::Command(text) = &self.origin else { return false };
        self.runs_in_place() && command::is_mistyped(text, execution)
    }

    /// Runs the program on `input` in its build folder. `None` means that it was interrupted.
    pub(crate) fn run_once(&self, input: &str) -> io::Result<Option<Execution>> {
        let folder = self.build_folder();
        self.supply(folder, input)?;
        Streams::new(folder)?
            .execute(self.command(folder), input.as_bytes(), self.limits, &|| false)
    }

    /// Finds the fault in a failed `run` and its line, from the traceback or with sanitizers.
    pub(crate) fn inspect(&self, run: &Run) -> Result<Option<(Fault, usize)>, BuildError> {
        let (Origin::File(draft), input) = (&self.origin, &run.case.input) else { return Ok(None) };
        let Some(recompile) = &self.launch.recompile else { return Ok(draft.exception_in(run)) };
        self.supply(self.build_folder(), input)?;
        let source = Source::new(draft, self.build_folder());
        sanitizer::inspect(&source, copy_name(draft.language), recompile, input, self.limits)
    }
}

/// Calls `build` with a new temporary folder, or with a spare one if the compilers cannot work there.
fn in_build_folder(
    build: impl Fn(&TempDir) -> Result<Launch, BuildError>,
) -> Result<(Launch, TempDir), BuildError> {
    let build_in = |folder: TempDir| Ok((build(&folder)?, folder));
    let spare = || TempDir::new_in(platform::spare_temporary_folder()?).ok();
    match build_in(new_build_folder()?) {
        Err(BuildError::Trouble(_)) if let Some(spare) = spare() => build_in(spare),
        built => built,
    }
}

fn compile(
    draft: &Draft,
    options: &CompilerOptions,
    build_folder: &TempDir,
    limits: Limits,
) -> Result<Launch, BuildError> {
    let source = &Source { options, ..Source::new(draft, build_folder.path()) };
    let launch = match draft.language {
        Language::Python => python::build(source),
        Language::Java => java::build(source, limits.memory),
        Language::Cpp => native::build(source, &native::CPP),
        Language::C => native::build(source, &native::C),
        Language::Rust => native::build(source, &native::RUST),
    };
    launch.map_err(|error| match error {
        BuildError::Compile(said) if let Some(limit) = machine_limit(source, &said) => limit.into(),
        BuildError::Compile(said) if said.id().is_none() => {
            BuildError::Compile(as_original(&said.to_string(), draft, build_folder).into())
        }
        other => other,
    })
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

/// Replaces the name of our copy in `text` with the name of the learner's file.
fn as_original(text: &str, draft: &Draft, build_folder: &TempDir) -> String {
    let (copy, original) = (copy_name(draft.language), draft.file_name());
    let full = format!("{}{MAIN_SEPARATOR}{copy}", build_folder.path().display());
    text.replace(&full, copy).replace(copy, &original)
}
