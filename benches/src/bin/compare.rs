//! Times the solvers beside the C++ baselines and beside bare reading, all as whole processes.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use benches::{Source, WORKLOADS, Workload};
use clap::Parser;
use itertools::Itertools;
use wait4::Wait4;

/// Each side runs for about this long on a workload, and at least three times.
const TIME_PER_WORKLOAD: Duration = Duration::from_millis(500);

#[derive(Parser)]
struct Args {
    /// The folder of the solvers and of `read_input`
    ours: PathBuf,
    /// The folder of the compiled baselines
    baselines: PathBuf,
    /// Only workloads whose `PUZZLE/NAME` holds this
    #[arg(default_value = "")]
    filter: String,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Multiply the area of each board, and its knights, runners and orders, by this
    #[arg(long, default_value_t = 1.0)]
    scale: f64,
}

struct Run {
    time: Duration,
    /// A child starts from this process's peak, so a figure near 2 MiB is only a bound.
    memory: u64,
    output: String,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let folder = tempfile::tempdir()?;
    let (input, output) = (folder.path().join("input"), folder.path().join("output"));
    let columns =
        ["Input MiB", "C++ ms", "Ours ms", "Times faster", "Times reading", "C++ MiB", "Ours MiB"];
    println!("| Workload | {} |\n| --- |{}", columns.join(" | "), " --: |".repeat(columns.len()));
    for workload in WORKLOADS {
        let name = format!("{}/{}", workload.puzzle, workload.name);
        if !name.contains(&args.filter) {
            continue;
        }
        let [baseline, solver] = [&args.baselines, &args.ours].map(|it| it.join(workload.puzzle));
        let programs = [baseline, solver, args.ours.join("read_input")];
        generate(&programs[1], workload, &args, &input)?;
        let (started, mut runs) = (Instant::now(), [Vec::new(), Vec::new(), Vec::new()]);
        while runs[0].len() < 3 || started.elapsed() < 2 * TIME_PER_WORKLOAD {
            for (program, runs) in programs.iter().zip(&mut runs) {
                runs.push(run(program, &input, &output)?);
            }
        }
        ensure!(
            runs[..2].iter().flatten().map(|run| &run.output).all_equal(),
            "{name}: the answers differ"
        );
        let [theirs, ours, reading] = runs.map(|mut runs| {
            runs.sort_by_key(|run| run.time);
            runs.swap_remove(runs.len() / 2)
        });
        let mib = |bytes: u64| bytes as f64 / f64::from(1 << 20);
        println!(
            "| {name} | {:.1} | {:.2} | {:.2} | {:.1} | {:.1} | {:.1} | {:.1} |",
            mib(fs::metadata(&input)?.len()),
            theirs.time.as_secs_f64() * 1e3,
            ours.time.as_secs_f64() * 1e3,
            theirs.time.div_duration_f64(ours.time),
            ours.time.div_duration_f64(reading.time),
            mib(theirs.memory),
            mib(ours.memory),
        );
    }
    Ok(())
}

fn generate(solver: &Path, workload: &Workload, args: &Args, input: &Path) -> Result<()> {
    let (style, sizes) = match workload.source {
        Source::Gen(style, sizes) => (style, sizes),
        Source::Written(write) => {
            let mut file = BufWriter::new(File::create(input)?);
            return Ok(write(&mut file).and_then(|()| file.flush())?);
        }
    };
    let sizes = sizes.iter().map(|&(flag, value)| {
        let scaled = match flag {
            "side" | "rows" | "cols" => (value as f64 * args.scale.sqrt()).min(4096.0),
            "keys" | "seconds" => value as f64,
            _ => value as f64 * args.scale,
        };
        format!("--{flag}={}", scaled.ceil())
    });
    let mut command = Command::new(solver);
    command.args(["gen", &args.seed.to_string(), "--style", style]).args(sizes);
    let status = command.stdout(File::create(input)?).status();
    ensure!(status.with_context(|| solver.display().to_string())?.success(), "gen failed");
    Ok(())
}

fn run(program: &Path, input: &Path, output: &Path) -> Result<Run> {
    let mut command = Command::new(program);
    command.stdin(File::open(input)?).stdout(File::create(output)?);
    let started = Instant::now();
    let end = command.spawn().with_context(|| program.display().to_string())?.wait4()?;
    let time = started.elapsed();
    ensure!(end.status.success(), "{} failed", program.display());
    Ok(Run { time, memory: end.rusage.maxrss, output: fs::read_to_string(output)? })
}
