//! Times the solvers beside the C++ baselines and beside bare reading, all as whole processes.

use std::fs::{self, File};
use std::iter;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Error, Result, ensure};
use benches::PUZZLES;
use clap::Parser;
use grid_fixtures::{Fixture, Recipe};
use itertools::Itertools;
use regex_lite::Regex;
use wait4::Wait4;

/// Each side runs for about this long on a workload, and at least three times.
const TIME_PER_WORKLOAD: Duration = Duration::from_millis(500);

#[derive(Parser)]
struct Args {
    /// The folder of the solvers, `read_input` and `print-input`
    ours: PathBuf,
    /// The folder of the compiled baselines
    baselines: PathBuf,
    /// Only the recipes whose `PUZZLE/NAME` matches this
    #[arg(default_value = "")]
    filter: Regex,
    /// Use this in place of each recipe's seed
    #[arg(long)]
    seed: Option<u64>,
    /// Multiply the area of each board, and its knights, runners and orders, by this
    #[arg(long, default_value_t = 1.0)]
    scale: f64,
}

struct Run {
    time: Duration,
    /// A child's peak memory starts at ours, so a figure near 2 MiB is only an upper bound.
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
    let puzzles = PUZZLES.iter().map(|puzzle| puzzle.name());
    for (puzzle, fixture) in puzzles.flat_map(|it| iter::repeat(it).zip(Fixture::all(it))) {
        let name = format!("{puzzle}/{}", fixture.name());
        let recipe = fixture.recipe().map_err(Error::msg)?;
        let Some(recipe) = recipe.filter(|_| args.filter.is_match(&name)) else { continue };
        let [baseline, solver] = [&args.baselines, &args.ours].map(|it| it.join(puzzle));
        let programs = [baseline, solver, args.ours.join("read_input")];
        generate(puzzle, recipe, &args, &input)?;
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

/// Writes the input of `recipe`, with the seed and the scale that `args` ask for.
///
/// A separate process generates it, since raising our own peak memory would inflate each child's.
fn generate(puzzle: &str, mut recipe: Recipe, args: &Args, input: &Path) -> Result<()> {
    for (name, value) in &mut recipe.values {
        let scaled = match name.as_str() {
            "side" | "rows" | "cols" => (value.parse::<f64>()? * args.scale.sqrt()).min(4096.0),
            "knights" | "orders" | "runners" => value.parse::<f64>()? * args.scale,
            "keep-off" => value.parse::<f64>()? * args.scale.sqrt().min(2.0),
            _ => continue,
        };
        *value = scaled.ceil().to_string();
    }
    recipe.values.extend(args.seed.map(|seed| ("seed".into(), seed.to_string())));
    let (folder, printer) = (input.with_file_name(puzzle), args.ours.join("print-input"));
    fs::create_dir_all(&folder)?;
    let lines = recipe.values.iter().map(|(name, value)| format!("{name} = {value}"));
    fs::write(folder.join("scaled.recipe"), lines.format("\n").to_string())?;
    let mut command = Command::new(&printer);
    let status = command.arg(folder.join("scaled.recipe")).stdout(File::create(input)?).status();
    ensure!(status.with_context(|| printer.display().to_string())?.success(), "no input was made");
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
