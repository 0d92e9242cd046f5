//! Says whether a change made a benchmark slower, by counting its instructions.
//!
//! Times on a shared machine vary by far more than the changes that matter, but a count is the same
//! in every run. It does not see cache misses or mispredicted branches, which criterion's times do.

mod callgrind;
mod counts;
mod table;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use benches::Stage;
use clap::Parser;
use regex_lite::Regex;

use self::counts::Counts;
use self::table::Table;

#[derive(Parser)]
enum Command {
    /// Count the benchmarks whose `PUZZLE/STAGE/INPUT` matches, and keep the counts in FILE
    Save { file: PathBuf, filter: Regex },
    /// Count them again and compare. The status is 1 if any has become slower
    Diff { file: PathBuf, filter: Regex },
    /// Run stages on standard input. This is the process that is counted
    #[command(hide = true)]
    Run { puzzle: String, stages: Vec<Stage> },
}

fn main() -> ExitCode {
    run(Command::parse()).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(2)
    })
}

fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Save { file, filter } => {
            let mut saved = if file.exists() { Counts::load(&file)? } else { Counts::default() };
            saved.0.extend(Counts::measure(&filter)?.0);
            saved.store(&file).with_context(|| file.display().to_string())?;
            println!("Saved. After a change, run `make bench-diff`.");
        }
        Command::Diff { file, filter } => {
            ensure!(file.exists(), "nothing is saved yet; run `make bench-save` before a change");
            let table = Table::new(&Counts::load(&file)?, &Counts::measure(&filter)?);
            println!("{table}");
            ensure!(!table.is_all_new(), "none of these was saved, so nothing was compared");
            return Ok(ExitCode::from(u8::from(table.regressions() > 0)));
        }
        Command::Run { puzzle, stages } => callgrind::run(&puzzle, &stages)?,
    }
    Ok(ExitCode::SUCCESS)
}
