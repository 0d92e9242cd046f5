//! Counts instructions by running this program again under Valgrind's Callgrind.

use std::io::{self, Read};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use benches::{PUZZLES, Stage};

/// Counts the instructions that each of `stages` executes on `input`.
///
/// Each input gets its own process, so that no count depends on which other inputs are measured.
pub(crate) fn count(puzzle: &str, stages: &[Stage], input: &[u8]) -> Result<Vec<u64>> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("input"), input)?;
    let mut valgrind = Command::new("valgrind");
    valgrind.args(["--quiet", "--tool=callgrind", "--callgrind-out-file=counts"]);
    valgrind.args(["toggle-collect", "dump-after"].map(|it| format!("--{it}=*callgrind::counted")));
    valgrind.arg(env::current_exe()?).args(["run", puzzle]).args(stages.iter().map(|it| it.name()));
    valgrind.current_dir(&folder).stdin(fs::File::open(folder.path().join("input"))?);
    let status = valgrind.status().context("cannot run `valgrind`; is it installed?")?;
    ensure!(status.success(), "the counted run failed");

    let read_dump = |number| {
        let dump = fs::read_to_string(folder.path().join(format!("counts.{number}"))).ok()?;
        let total = dump.lines().find_map(|line| line.strip_prefix("totals: "))?;
        total.parse().ok().filter(|&total| total > 0)
    };
    (1..=stages.len()).map(read_dump).collect::<Option<_>>().context("Callgrind counted nothing")
}

/// The body of the process that Callgrind measures.
pub(crate) fn run(puzzle: &str, stages: &[Stage]) -> Result<()> {
    let puzzle = PUZZLES.iter().find(|it| it.name() == puzzle).context("no such puzzle")?;
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input)?;
    // Earlier stages affect the heap, so all of them run, even those whose counts are not wanted.
    for &stage in stages {
        counted(&puzzle.prepare(stage, &input));
    }
    Ok(())
}

/// Callgrind counts only inside this function, which it knows by name.
#[inline(never)]
fn counted(work: &dyn Fn()) {
    work();
    // A tail call would leave this function before the work is done.
    std::hint::black_box(());
}
