//! Runs a batch on several jobs at once.
//!
//! Jobs may run past the input that ends the batch, but those executions are dropped and the rest
//! are kept in input order. So the number of jobs never changes a report.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{panic, thread};

use anyhow::anyhow;
use grid_core::message;
use grid_judge::{Batch, Execution, Executor, Halt};
use grid_render::internal::describe;
use itertools::Itertools;

use super::job::Job;
use crate::platform;
use crate::program::Program;
use crate::progress::Progress;
use crate::terminal::first_lines;

pub(crate) struct Pool<'a> {
    program: &'a Program,
    /// Jobs are made when they are first needed, up to `most_jobs`.
    jobs: Vec<Job<'a>>,
    most_jobs: usize,
    copies_variables: bool,
    /// Counts the runs as they end.
    progress: &'a Progress,
}

impl<'a> Pool<'a> {
    pub(crate) fn new(program: &'a Program, most_jobs: usize, progress: &'a Progress) -> Self {
        Self { program, jobs: Vec::new(), most_jobs, copies_variables: false, progress }
    }

    /// Makes this new pool copy the program's variables at the end of each run.
    pub(crate) fn copying_variables(mut self) -> Self {
        self.copies_variables = true;
        self
    }
}

impl Executor for Pool<'_> {
    fn execute(&mut self, batch: &Batch) -> Result<Vec<Execution>, Halt> {
        let (program, progress) = (self.program, self.progress);
        while self.jobs.len() < self.most_jobs.min(batch.inputs.len()) {
            let job = Job::new(program, self.copies_variables);
            self.jobs.push(job.map_err(|error| cannot_run(program, error))?);
        }
        let (next, last) = (AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
        let work = |job: &mut Job| -> Result<Vec<_>, Halt> {
            let mut done = Vec::new();
            loop {
                let at = next.fetch_add(1, Relaxed);
                let unwanted = || at > last.load(Relaxed) || platform::interrupted();
                if at >= batch.inputs.len() || unwanted() {
                    return Ok(done);
                }
                let execution = job.run(batch, at, &unwanted);
                if let Some(execution) = execution.map_err(|error| cannot_run(program, error))? {
                    // Blame the command only in a batch of one. Parallel runs can fail by clashing,
                    // for example when each compiles to the same file.
                    if batch.inputs.len() == 1 && program.never_started(&execution) {
                        return Err(cannot_run(program, anyhow!(first_lines(&execution.stderr))));
                    }
                    if (batch.ends_with)(at, &execution) {
                        last.fetch_min(at, Relaxed);
                    }
                    done.push((at, execution));
                    progress.step();
                }
            }
        };
        let results = thread::scope(|scope| {
            let jobs = self.jobs.iter_mut().take(batch.inputs.len());
            let jobs = jobs.map(|job| scope.spawn(|| work(job))).collect_vec();
            let joined = jobs.into_iter().map(thread::ScopedJoinHandle::join);
            joined.map(|job| job.unwrap_or_else(|panic| panic::resume_unwind(panic))).collect_vec()
        });
        platform::end_strays();
        if platform::interrupted() {
            return Err(Halt::Interrupted);
        }
        let done: Vec<_> = results.into_iter().flatten_ok().try_collect()?;
        let last = last.into_inner();
        // A full disk loses a program's output, which must not be reported as a wrong answer.
        if last < batch.inputs.len()
            && let Err(error) = self.jobs[0].check_disk()
        {
            return Err(Halt::Trouble(message!(
                "cannot-keep-output",
                cause = describe(&error.into())
            )));
        }
        let wanted = done.into_iter().filter(|&(at, _)| at <= last).sorted_by_key(|&(at, _)| at);
        Ok(wanted.map(|(_, execution)| execution).collect())
    }
}

impl Drop for Pool<'_> {
    fn drop(&mut self) {
        self.jobs.clear();
        platform::end_strays();
    }
}

fn cannot_run(program: &Program, cause: impl Into<anyhow::Error>) -> Halt {
    Halt::Trouble(message!(
        "cannot-run",
        program = program.origin.name(),
        cause = describe(&cause.into())
    ))
}
