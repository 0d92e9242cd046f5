//! Times the judge on a correct program: with warm runs, and with a new process for each case.
//!
//! Usage: `warm_rate BIN_DIR PUZZLE...`, from the workspace's root. Times are of the whole command.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use itertools::{Itertools, iproduct};

const ROUNDS: usize = 3;

fn main() -> Result<()> {
    let args = std::env::args().skip(1).collect_vec();
    let (bin_dir, puzzles) = args.split_first().context("usage: warm_rate BIN_DIR PUZZLE...")?;
    println!("| Program | Warm | Cold | Share |\n| --- | --: | --: | --: |");
    for (puzzle, file) in iproduct!(puzzles, ["solution.py", "Solution.java"]) {
        let seconds = |flags: &[&str]| {
            let mut judge = Command::new(Path::new(bin_dir).join(puzzle));
            judge
                .arg("judge")
                .arg(format!("fixtures/programs/{puzzle}/correct/{file}"))
                .args(flags);
            let started = Instant::now();
            ensure!(judge.output()?.status.success(), "{judge:?} failed");
            Ok(started.elapsed().as_secs_f64())
        };
        let round = |_| anyhow::Ok([seconds(&[])?, seconds(&["--cold"])?]);
        let mut rounds: Vec<_> = (0..ROUNDS).map(round).try_collect()?;
        rounds.sort_by(|a, b| (a[0] / a[1]).total_cmp(&(b[0] / b[1])));
        let [warm, cold] = rounds[ROUNDS / 2];
        println!("| {puzzle}, {file} | {warm:.1} s | {cold:.1} s | {:.0}% |", 100.0 * warm / cold);
    }
    Ok(())
}
