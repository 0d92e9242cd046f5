//! Runs a batch on several jobs at once.
//!
//! Jobs run ahead, but only the executions up to the first one that ends the batch are kept, in
//! order, so the number of jobs never changes a report.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{panic, thread};

use anyhow::anyhow;
use grid_core::message;
use grid_judge::{Batch, Execution, Executor, Halt};
use grid_render::locale::tr_error;
use itertools::Itertools;

use super::job::Job;
use crate::platform;
use crate::program::Program;
use crate::progress::Progress;
use crate::terminal::first_lines;

pub(crate) struct Pool<'a> {
    program: &'a Program,
    jobs: Vec<Job<'a>>,
    /// Counts the runs as they end.
    progress: &'a Progress,
}

impl<'a> Pool<'a> {
    pub(crate) fn new(
        program: &'a Program,
        jobs: usize,
        progress: &'a Progress,
    ) -> Result<Self, Halt> {
        let jobs = (0..jobs).map(|_| Job::new(program)).try_collect();
        Ok(Self { program, jobs: jobs.map_err(|error| cannot_run(program, error))?, progress })
    }

    /// The same pool, before any run, made to copy the program's variables out of each.
    pub(crate) fn copying_variables(mut self) -> Self {
        self.jobs.iter_mut().for_each(|job| job.copies_variables = true);
        self
    }
}

impl Executor for Pool<'_> {
    fn execute(&mut self, batch: &Batch) -> Result<Vec<Execution>, Halt> {
        let (program, progress) = (self.program, self.progress);
        let (next, last) = (AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
        let work = |job: &mut Job| -> Result<Vec<_>, Halt> {
            let mut done = Vec::new();
            loop {
                let at = next.fetch_add(1, Relaxed);
                let unwanted = || at > last.load(Relaxed) || platform::interrupted();
                let Some(input) = batch.inputs.get(at).filter(|_| !unwanted()) else {
                    return Ok(done);
                };
                let execution = job.run(batch, input, &unwanted);
                if let Some(execution) = execution.map_err(|error| cannot_run(program, error))? {
                    // Among others, it may have failed to start only because they clashed.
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
        // On a full disk a program's output is lost, and that must not pass for a wrong answer.
        if last < batch.inputs.len()
            && let Err(error) = self.jobs[0].check_disk()
        {
            return Err(Halt::Trouble(message!(
                "cannot-keep-output",
                cause = tr_error(&error.into())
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
        program = program.name.clone(),
        cause = tr_error(&cause.into())
    ))
}
