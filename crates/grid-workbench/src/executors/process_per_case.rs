//! Starts a new process for each input, several at a time.
//!
//! Jobs run ahead, but only the executions up to the first one that ends the batch are kept, in
//! order, so the number of jobs never changes a report.

use std::io::Write;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{io, panic, thread};

use grid_core::{Message, message};
use grid_judge::{Batch, Execution, Executor, Halt};
use itertools::Itertools;
use tempfile::TempDir;

use crate::platform;
use crate::process::{Limits, Streams};
use crate::program::Program;
use crate::progress::Progress;
use crate::terminal::first_lines;

pub(crate) struct ProcessPerCase<'a> {
    program: &'a Program,
    /// Each has a working folder of its own, so that the files of two runs cannot meet.
    jobs: Vec<(Streams, TempDir)>,
    /// Counts the runs as they end.
    progress: &'a Progress,
}

impl<'a> ProcessPerCase<'a> {
    pub(crate) fn new(
        program: &'a Program,
        jobs: usize,
        folder: &Path,
        progress: &'a Progress,
    ) -> io::Result<Self> {
        let job = |_| io::Result::Ok((Streams::new(folder)?, TempDir::new_in(folder)?));
        Ok(Self { program, jobs: (0..jobs).map(job).try_collect()?, progress })
    }

    /// On a full disk a program's output is lost, and that must not pass for a wrong answer.
    fn check_disk(&self) -> Result<(), Message> {
        let probe =
            tempfile::tempfile_in(&self.jobs[0].1).and_then(|mut file| file.write_all(b"?"));
        probe.map_err(|error| message!("cannot-keep-output", cause = error.to_string()))
    }
}

impl Executor for ProcessPerCase<'_> {
    fn execute(&mut self, batch: &Batch) -> Result<Vec<Execution>, Halt> {
        let (program, progress) = (self.program, self.progress);
        let limits = Limits { time: batch.time_limit, ..program.limits };
        let (next, last) = (AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
        let work = |(streams, folder): &mut (Streams, TempDir)| -> Result<Vec<_>, String> {
            let mut done = Vec::new();
            loop {
                let at = next.fetch_add(1, Relaxed);
                let unwanted = || at > last.load(Relaxed) || platform::interrupted();
                let Some(input) = batch.inputs.get(at).filter(|_| !unwanted()) else {
                    return Ok(done);
                };
                let command = program.command(folder.path());
                let execution = streams.execute(command, input.as_bytes(), limits, &unwanted);
                if let Some(execution) = execution.map_err(|error| error.to_string())? {
                    // Among others, it may have failed to start only because they clashed.
                    if batch.inputs.len() == 1 && program.never_started(&execution) {
                        return Err(first_lines(&execution.stderr));
                    }
                    let stderr = program.in_learners_terms(execution.stderr);
                    let execution = Execution { stderr, ..execution };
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
        let done: Vec<_> = results.into_iter().flatten_ok().try_collect().map_err(|cause| {
            Halt::Trouble(message!("cannot-run", program = program.name.clone(), cause))
        })?;
        let last = last.into_inner();
        if last < batch.inputs.len() {
            self.check_disk().map_err(Halt::Trouble)?;
        }
        let wanted = done.into_iter().filter(|&(at, _)| at <= last).sorted_by_key(|&(at, _)| at);
        Ok(wanted.map(|(_, execution)| execution).collect())
    }
}
