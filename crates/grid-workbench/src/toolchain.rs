//! Lets the engine build, edit, run and observe a program on this machine.

use std::cell::OnceCell;
use std::path::PathBuf;
use std::{fs, panic, thread};

use grid_core::Message;
use grid_judge::internal::{Origin, Toolchain};
use grid_judge::source::Draft;
use grid_judge::{Executor, Fault, Halt, Limits, OwnFiles, Run, Submission};

use crate::executors::Pool;
use crate::program::{BuildError, Program, files_named_in, preprocess};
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
    /// A second build of a C or C++ program, which copies its variables.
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
        Ok(self.machine.finish(self.program.rebuild(origin))?.ok())
    }

    fn executor(&self) -> Result<impl Executor, Halt> {
        Ok(self.machine.pool(&self.program))
    }

    fn observer(&self) -> Result<Option<Box<dyn Executor + '_>>, Halt> {
        let program = &self.program;
        let copying = self.copying.get_or_init(|| program.build_copying_variables());
        let observed = copying.as_ref().or(program.has_harness().then_some(program));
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
            // If the sanitizers cannot be run, the report just omits the faulty line.
            fault => Ok(fault.ok().flatten()),
        }
    }
}
