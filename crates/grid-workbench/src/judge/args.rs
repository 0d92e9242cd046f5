//! The options of `judge` and `shrink`.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use crate::cli::{LayoutArg, parse_bytes};

#[derive(clap::Args)]
pub(crate) struct JudgeArgs {
    #[command(flatten)]
    pub(super) common: Common,
    /// Judge on this folder's NAME.in files, with NAME.out or NAME.ans, instead of generated cases
    #[arg(short, long, conflicts_with = "runs")]
    pub(super) dir: Option<PathBuf>,
    /// How many generated cases to try [default: 2000 for C, C++ and Rust, 300 for Java, else 500]
    #[arg(long, value_name = "N")]
    pub(super) runs: Option<NonZeroUsize>,
}

#[derive(clap::Args)]
pub(crate) struct ShrinkArgs {
    /// An input on which the program fails; `-` means standard input
    pub(super) file: PathBuf,
    #[command(flatten)]
    pub(super) common: Common,
}

#[derive(clap::Args)]
pub(super) struct Common {
    /// Your program: a .py, .cpp, .c, .java or .rs file. It runs with your rights, in no sandbox
    #[arg(required_unless_present = "command")]
    pub source: Option<PathBuf>,
    /// Run this command instead of a source file
    #[arg(short, long, conflicts_with = "source")]
    pub command: Option<String>,
    #[command(flatten)]
    pub layout: LayoutArg,
    /// The same seed gives the same cases and the same report
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub seed: u64,
    /// How many runs at once [default: one a core, up to 8]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=64))]
    pub jobs: Option<u8>,
    /// The most runs to spend on shrinking; 0 turns it off
    #[arg(long, value_name = "N", default_value_t = 250)]
    pub shrink_runs: usize,
    /// Do not look for the cause of a failure
    #[arg(long)]
    pub no_diagnosis: bool,
    /// Write the counterexample, its answer and its replay page here, never over an existing file
    #[arg(long, value_name = "DIR")]
    pub save: Option<PathBuf>,
    /// Print the report as one JSON object
    #[arg(long)]
    pub json: bool,
    /// Time for one run [default: 2 for C, C++ and Rust, 4 for Java, else 5]
    #[arg(short, long, value_name = "SECONDS", value_parser = parse_seconds, help_heading = "Limits")]
    pub time_limit: Option<Duration>,
    /// Memory for one run [default: 256MiB for C, C++ and Rust, 512MiB for Python, else 1GiB]
    #[arg(short, long, value_name = "SIZE", value_parser = parse_bytes, help_heading = "Limits")]
    pub memory_limit: Option<u64>,
    /// Output of one run [default: 8MiB]
    #[arg(long, value_name = "SIZE", value_parser = parse_bytes, help_heading = "Limits")]
    pub output_limit: Option<u64>,
}

fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| "expected seconds in 0.001..3600".into())
}
