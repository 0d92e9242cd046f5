//! Lets the engine build, edit, run and observe a program on this machine.

use std::cell::OnceCell;
use std::path::PathBuf;
use std::{fs, panic, thread};

use grid_core::Message;
use grid_judge::internal::{Origin, Toolchain};
use grid_judge::source::{Draft, Language};
use grid_judge::{Crash, Executor, Fault, Halt, Limits, OwnFiles, Run, Submission};

use crate::executors::Pool;
use crate::program::{BuildError, CompilerOptions, Program, files_named_in, preprocess};
use crate::progress::Progress;

/// The largest file, among those that a command mentions, that is searched for data file names.
const LARGEST_PROGRAM: u64 = 16 << 20;

/// This machine's compilers, and how the programs that they build are run.
#[derive(Clone, Copy)]
pub(crate) struct Machine<'a> {
    pub limits: Limits,
    pub jobs: usize,
    /// Counts the runs as they end.
    pub progress: &'a Progress,
}

/// A program that is ready to run.
pub(crate) struct Built<'a> {
    program: Program,
    machine: Machine<'a>,
    /// A second build of a program in C, C++ or Java, which copies its variables.
    copying: OnceCell<Option<Program>>,
}

impl<'a> Machine<'a> {
    fn finish(
        self,
        built: Result<Program, BuildError>,
    ) -> Result<Result<Built<'a>, Message>, Halt> {
        let built = BuildError::split(built)?;
        Ok(built.map(|program| Built { program, machine: self, copying: OnceCell::new() }))
    }

    fn pool(self, program: &'a Program) -> Pool<'a> {
        Pool::new(program, self.jobs, self.progress)
    }
}

impl<'a> Toolchain for Machine<'a> {
    type Program = Built<'a>;

    fn build(&self, origin: Origin) -> Result<Result<Built<'a>, Message>, Halt> {
        self.finish(Program::build(origin, self.limits))
    }

    fn preprocess(&self, draft: &Draft) -> Result<Option<String>, Halt> {
        Ok(BuildError::split(preprocess(draft))?.ok().flatten())
    }

    fn files_in_command(&self, command: &str) -> Vec<(PathBuf, Vec<u8>)> {
        let is_small = |file: &PathBuf| file.metadata().is_ok_and(|it| it.len() <= LARGEST_PROGRAM);
        let files = files_named_in(command).into_iter().filter(is_small);
        files.filter_map(|file| fs::read(&file).ok().map(|bytes| (file, bytes))).collect()
    }
}

impl Built<'_> {
    fn copying(&self) -> Option<&Program> {
        self.copying.get_or_init(|| self.program.build_copying_variables()).as_ref()
    }

    /// The line on which a C or C++ program crashes in `run`, from the build that follows its lines.
    fn crash_line(&self, run: &Run) -> Option<(Fault, usize)> {
        let is_native =
            self.draft().is_some_and(|it| matches!(it.language, Language::C | Language::Cpp));
        let crash = run.crash.filter(|_| is_native)?;
        let stderr = self.copying()?.run_once(&run.case.input).ok()??.stderr;
        let line =
            stderr.rsplit_once("@@crash ").and_then(|(_, rest)| rest.lines().next()?.parse().ok());
        let fault =
            if crash == Crash::DivisionByZero { Fault::DivisionByZero } else { Fault::Other };
        line.filter(|&line| line > 0).map(|line| (fault, line))
    }
}

impl Submission for Built<'_> {
    fn limits(&self) -> Limits {
        self.program.limits
    }

    fn draft(&self) -> Option<&Draft> {
        self.program.draft()
    }

    fn files(&mut self) -> &mut OwnFiles {
        &mut self.program.files
    }

    fn variant(&self, draft: Option<Draft>) -> Result<Option<Self>, Halt> {
        let origin = draft.map_or_else(|| self.program.origin.clone(), Origin::File);
        Ok(self.machine.finish(self.program.rebuild(origin, CompilerOptions::default()))?.ok())
    }

    fn lines_using_other_files(&self) -> Vec<usize> {
        self.program.lines_using_other_files().into()
    }

    fn probed(&self, draft: Draft) -> Result<Result<Self, Message>, Halt> {
        self.machine.finish(self.program.build_probed(draft))
    }

    fn executor(&self) -> Result<impl Executor, Halt> {
        Ok(self.machine.pool(&self.program))
    }

    fn observer(&self) -> Result<Option<Box<dyn Executor + '_>>, Halt> {
        let program = &self.program;
        let observed = self.copying().or(program.has_harness().then_some(program));
        Ok(observed.map(|it| Box::new(self.machine.pool(it).copying_variables()) as _))
    }

    fn inspect(&self, run: &Run, observes_next: bool) -> Result<Option<(Fault, usize)>, Halt> {
        let program = &self.program;
        let fault = thread::scope(|scope| {
            let copying = observes_next.then(|| scope.spawn(|| program.build_copying_variables()));
            let fault = program.inspect(run);
            if let Some(copying) = copying {
                let copying = copying.join().unwrap_or_else(|panic| panic::resume_unwind(panic));
                self.copying.get_or_init(|| copying);
            }
            fault
        });
        match fault {
            Err(BuildError::Interrupted) => Err(Halt::Interrupted),
            Ok(Some(fault)) => Ok(Some(fault)),
            // MinGW has no sanitizers, and elsewhere they may fail to build or to start.
            _ => Ok(self.crash_line(run)),
        }
    }
}
