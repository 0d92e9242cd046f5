//! Runs cases in parallel, with results that do not depend on the number of jobs.
//!
//! Jobs run ahead, but only the runs up to the first one that stops a batch are kept, in order.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};

use super::Interrupted;
use super::platform;
use super::process::{Limits, Streams};
use super::program::Program;
use super::run::{Run, Verdict};
use crate::case::Case;

/// While exploring, a run this many times slower than any before counts as hung.
const PATIENCE: u32 = 10;
const LEAST_PATIENCE: Duration = Duration::from_millis(500);
/// A run that hits a limit spends one run of a budget for each of these in its time limit.
const TIME_PER_RUN: Duration = Duration::from_millis(60);

pub(crate) struct Runner<'a> {
    pub(super) program: &'a Program,
    /// Every run that counts, in a repeatable order.
    pub log: Vec<Run>,
    /// The time limit in force.
    time_limit: Duration,
    jobs: Vec<Streams>,
    progress: ProgressBar,
}

impl<'a> Runner<'a> {
    pub(super) fn new(program: &'a Program, jobs: usize, folder: &Path) -> Result<Self> {
        let jobs = (0..jobs).map(|_| Streams::new(folder)).collect::<Result<_, _>>()?;
        let (time_limit, progress) = (program.limits.time, ProgressBar::hidden());
        Ok(Self { program, log: Vec::new(), time_limit, jobs, progress })
    }

    /// Does `work` under a progress line, which only a terminal shows.
    pub(super) fn phase<T>(&mut self, label: &'static str, work: impl FnOnce(&mut Self) -> T) -> T {
        let style = ProgressStyle::with_template("{spinner} {msg}: run {pos}, {elapsed}");
        self.progress = ProgressBar::no_length().with_message(label);
        self.progress.set_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()));
        if !self.progress.is_hidden() {
            self.progress.enable_steady_tick(Duration::from_millis(100));
        }
        let result = work(self);
        self.progress.finish_and_clear();
        result
    }

    /// The first failure among `cases`, under the full limits. A time-out is confirmed alone.
    pub(super) fn first_failure(&mut self, mut cases: &[Case]) -> Result<Option<Run>> {
        let exploring = std::mem::replace(&mut self.time_limit, self.program.limits.time);
        while let Some(at) = self.run_until(cases, &Run::failed)? {
            if self.log.pop_if(|run| run.verdict == Verdict::TimeLimit).is_some() {
                self.run_until(&cases[at..=at], &Run::failed)?;
            }
            if let Some(failure) = self.log.last().filter(|run| run.failed()) {
                self.time_limit = exploring;
                return Ok(Some(failure.clone()));
            }
            cases = &cases[at + 1..];
        }
        self.time_limit = exploring;
        Ok(None)
    }

    /// Shortens the time limit for shrinking and diagnosis, so that an endless loop costs little.
    pub(super) fn lose_patience(&mut self) {
        let finished = self.log.iter().filter(|run| !run.hit_a_limit());
        let slowest = finished.map(|run| run.time).max().unwrap_or_default();
        self.time_limit = (slowest * PATIENCE).max(LEAST_PATIENCE).min(self.program.limits.time);
    }

    /// How much of a budget the runs from `first` on have spent.
    pub(crate) fn spent_since(&self, first: usize) -> usize {
        let slow = self.time_limit.div_duration_f64(TIME_PER_RUN).ceil() as usize;
        self.log[first..].iter().map(|run| if run.hit_a_limit() { slow } else { 1 }).sum()
    }

    /// Runs `cases` up to the first for which `stops` holds, and gives its index.
    pub(crate) fn run_until(
        &mut self,
        cases: &[Case],
        stops: &(dyn Fn(&Run) -> bool + Sync),
    ) -> Result<Option<usize>> {
        let (program, progress) = (self.program, &self.progress);
        let limits = Limits { time: self.time_limit, ..program.limits };
        let (next, stop) = (AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
        let work = |streams: &mut Streams| -> Result<Vec<(usize, Run)>> {
            let mut runs = Vec::new();
            loop {
                let at = next.fetch_add(1, Relaxed);
                let unwanted = || at > stop.load(Relaxed) || platform::interrupted();
                let Some(case) = cases.get(at).filter(|_| !unwanted()) else { return Ok(runs) };
                let execution =
                    streams.execute(program.command(), case.input.as_bytes(), limits, &unwanted);
                let execution =
                    execution.with_context(|| format!("cannot run {}", program.name))?;
                if let Some(run) = execution.map(|execution| Run::new(case.clone(), &execution)) {
                    if stops(&run) {
                        stop.fetch_min(at, Relaxed);
                    }
                    runs.push((at, run));
                    progress.inc(1);
                }
            }
        };
        let results: Vec<_> = thread::scope(|scope| {
            let jobs = self.jobs.iter_mut().take(cases.len());
            let jobs: Vec<_> = jobs.map(|streams| scope.spawn(|| work(streams))).collect();
            let joined = jobs.into_iter().map(thread::ScopedJoinHandle::join);
            joined.map(|job| job.unwrap_or_else(|panic| std::panic::resume_unwind(panic))).collect()
        });
        platform::end_strays();
        if platform::interrupted() {
            return Err(Interrupted.into());
        }
        let stop = stop.into_inner();
        let mut runs = results.into_iter().collect::<Result<Vec<_>>>()?.concat();
        runs.sort_by_key(|&(at, _)| at);
        self.log.extend(runs.into_iter().filter(|&(at, _)| at <= stop).map(|(_, run)| run));
        Ok((stop < cases.len()).then_some(stop))
    }
}
