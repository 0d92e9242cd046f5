//! Compares the judge on one job with a bare loop that spawns the same program on the same inputs.
//!
//! Usage: `judge_rate SOLVER PROGRAM`, where the program answers correctly.

use std::fs::{self, File};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

const RUNS: &str = "1000";
const ROUNDS: usize = 7;

fn main() -> Result<()> {
    let [solver, program] =
        std::env::args().skip(1).collect_array().context("usage: judge_rate SOLVER PROGRAM")?;
    let folder = tempfile::tempdir()?;
    succeed(Command::new(&solver).args(["gen", "--count", RUNS, "--dir"]).arg(folder.path()))?;
    succeed(Command::new(&solver).args(["gen", "--suite", "--dir"]).arg(folder.path()))?;
    let files: Vec<_> = fs::read_dir(&folder)?.map_ok(|entry| entry.path()).try_collect()?;
    let inputs =
        files.iter().filter(|file| file.extension().is_some_and(|it| it == "in")).collect_vec();

    let spawn =
        || inputs.iter().try_for_each(|it| succeed(Command::new(&program).stdin(File::open(it)?)));
    let judge =
        || succeed(Command::new(&solver).args(["judge", "-j1", "--runs", RUNS, "-c", &program]));
    let mut rounds: Vec<_> =
        (0..ROUNDS).map(|_| anyhow::Ok([time(spawn)?, time(judge)?])).try_collect()?;
    let share = |[bare, judged]: &[Duration; 2]| bare.div_duration_f64(*judged);
    rounds.sort_by(|a, b| share(a).total_cmp(&share(b)));
    let [bare, judged] = rounds[ROUNDS / 2].map(|time| inputs.len() as f64 / time.as_secs_f64());
    println!(
        "{solver}: bare loop {bare:.0} runs/s, judge {judged:.0} runs/s ({:.0}%)",
        100.0 * judged / bare
    );
    Ok(())
}

fn time(work: impl Fn() -> Result<()>) -> Result<Duration> {
    let started = Instant::now();
    work().map(|()| started.elapsed())
}

fn succeed(command: &mut Command) -> Result<()> {
    ensure!(command.output()?.status.success(), "{command:?} failed");
    Ok(())
}
