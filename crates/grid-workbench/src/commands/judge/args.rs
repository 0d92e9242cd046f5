//! The options of `judge` and `shrink`.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use grid_core::{Message, message};
use grid_io::args::parse_bytes;
use grid_judge::Limits;
use grid_judge::internal::Judge;
use grid_judge::source::{Defaults, Language};

use crate::commands::options::LayoutArg;

pub(crate) const MOST_DEFAULT_JOBS: usize = 8;
const SECONDS: RangeInclusive<f64> = 0.001..=3600.0;

#[derive(clap::Args)]
pub(crate) struct JudgeArgs {
    #[command(flatten)]
    pub(super) common: Common,
    #[command(flatten)]
    pub(super) layout: LayoutArg,
    #[arg(short, long, conflicts_with = "runs")]
    pub(super) dir: Option<PathBuf>,
    #[arg(long, value_name = "N")]
    pub(super) runs: Option<NonZeroUsize>,
}

#[derive(clap::Args)]
pub(crate) struct ShrinkArgs {
    pub(super) file: PathBuf,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub(super) stdin: Option<String>,
    #[command(flatten)]
    pub(super) common: Common,
    #[command(flatten)]
    pub(super) layout: LayoutArg,
}

// The options of every command that judges a program. A doc comment would become help text.
#[derive(clap::Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
#[allow(missing_docs, reason = "`help.rs` describes them")]
pub struct Common {
    #[arg(required_unless_present = "command")]
    pub source: Option<PathBuf>,
    #[arg(short, long, conflicts_with = "source")]
    pub command: Option<String>,
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub seed: u64,
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=64))]
    jobs: Option<u8>,
    #[arg(long, value_name = "N", default_value_t = Judge::SHRINK_RUNS)]
    pub shrink_runs: usize,
    #[arg(long)]
    pub no_diagnosis: bool,
    #[arg(long)]
    pub cold: bool,
    #[arg(long)]
    pub watch: bool,
    #[arg(long, value_name = "DIR")]
    pub save: Option<PathBuf>,
    #[arg(long)]
    pub json: bool,
    #[arg(short, long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub time_limit: Option<Duration>,
    #[arg(short, long, value_name = "SIZE", value_parser = parse_bytes)]
    pub memory_limit: Option<u64>,
    #[arg(long, value_name = "SIZE", value_parser = parse_bytes)]
    pub output_limit: Option<u64>,
}

impl Common {
    /// The language of the program, unless it is a command.
    pub fn language(&self) -> Result<Option<Language>, Message> {
        self.source.as_deref().map(Language::of).transpose()
    }

    /// The defaults for that language.
    pub fn defaults(&self) -> Result<Defaults, Message> {
        Ok(self.language()?.map_or(Defaults::COMMAND, Language::defaults))
    }

    /// How many runs may be made at once.
    pub fn jobs(&self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.jobs.map_or_else(|| cores().min(MOST_DEFAULT_JOBS), usize::from)
    }

    /// The `usual` limits, less those that an option overrides.
    pub fn limits(&self, usual: Limits) -> Limits {
        Limits {
            time: self.time_limit.unwrap_or(usual.time),
            memory: self.memory_limit.unwrap_or(usual.memory),
            output: self.output_limit.unwrap_or(usual.output),
        }
    }
}

fn parse_seconds(text: &str) -> Result<Duration, Message> {
    let seconds = text.parse().ok().filter(|seconds| SECONDS.contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| {
        message!(
            "expected-seconds",
            min = SECONDS.start().to_string(),
            max = SECONDS.end().to_string()
        )
    })
}
