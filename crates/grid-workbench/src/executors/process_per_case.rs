//! Starts a new process for each input, several at a time.
//!
//! Jobs run ahead, but only the executions up to the first one that ends the batch are kept, in
//! order, so the number of jobs never changes a report.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{io, panic, thread};

use grid_core::message;
use grid_judge::{Batch, Execution, Executor, Halt};
use indicatif::ProgressBar;
use itertools::Itertools;

use crate::platform;
use crate::process::{Limits, Streams};
use crate::program::Program;

pub(crate) struct ProcessPerCase<'a> {
    program: &'a Program,
    jobs: Vec<Streams>,
    /// Counts the runs as they end.
    pub progress: Option<ProgressBar>,
}

impl<'a> ProcessPerCase<'a> {
    pub(crate) fn new(program: &'a Program, jobs: usize, folder: &Path) -> io::Result<Self> {
        let jobs = (0..jobs).map(|_| Streams::new(folder)).try_collect()?;
        Ok(Self { program, jobs, progress: None })
    }
}

impl Executor for ProcessPerCase<'_> {
    fn execute(&mut self, batch: &Batch) -> Result<Vec<Execution>, Halt> {
        let (program, progress) = (self.program, &self.progress);
        let limits = Limits { time: batch.time_limit, ..program.limits };
        let (next, last) = (AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
        let work = |streams: &mut Streams| -> io::Result<Vec<(usize, Execution)>> {
            let mut done = Vec::new();
            loop {
                let at = next.fetch_add(1, Relaxed);
                let unwanted = || at > last.load(Relaxed) || platform::interrupted();
                let Some(input) = batch.inputs.get(at).filter(|_| !unwanted()) else {
                    return Ok(done);
                };
                if let Some(execution) =
                    streams.execute(program.command(), input.as_bytes(), limits, &unwanted)?
                {
                    if (batch.ends_with)(at, &execution) {
                        last.fetch_min(at, Relaxed);
                    }
                    done.push((at, execution));
                    progress.as_ref().inspect(|bar| bar.inc(1));
                }
            }
        };
        let results = thread::scope(|scope| {
            let jobs = self.jobs.iter_mut().take(batch.inputs.len());
            let jobs = jobs.map(|streams| scope.spawn(|| work(streams))).collect_vec();
            let joined = jobs.into_iter().map(thread::ScopedJoinHandle::join);
            joined.map(|job| job.unwrap_or_else(|panic| panic::resume_unwind(panic))).collect_vec()
        });
        platform::end_strays();
        if platform::interrupted() {
            return Err(Halt::Interrupted);
        }
        let done: Vec<_> = results.into_iter().flatten_ok().try_collect().map_err(|error| {
            let (program, cause) = (program.name.clone(), error.to_string());
            Halt::Trouble(message!("cannot-run", program, cause))
        })?;
        let last = last.into_inner();
        let wanted = done.into_iter().filter(|&(at, _)| at <= last).sorted_by_key(|&(at, _)| at);
        Ok(wanted.map(|(_, execution)| execution).collect())
    }
}
