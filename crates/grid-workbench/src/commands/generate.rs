//! `gen`: seeded inputs, on standard output or as pairs of files.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use grid_core::message;
use grid_judge::erased::{AnyPuzzle, Instance};
use grid_judge::{Plan, Sizes};

use super::status::Status;
use crate::files::{create_folder, is_taken, write_new};
use crate::terminal::{self, shown};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(default_value_t = 0)]
    seed: u64,
    #[arg(long, value_name = "NAME")]
    style: Option<String>,
    #[arg(long, value_name = "N", requires = "dir")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: Option<u32>,
    #[arg(long)]
    dir: Option<PathBuf>,
}

pub(super) fn run(puzzle: &dyn AnyPuzzle, args: &Args, sizes: &Sizes) -> Result<Status> {
    let (plan, styles) = (Plan::new(puzzle, args.seed), &puzzle.info().styles);
    let named = styles.iter().position(|style| args.style.as_deref() == Some(style.name));
    let chosen = named.or((!sizes.is_empty()).then_some(0));
    let make = |style: usize, index: usize| {
        let instance = plan.instance(style, index, sizes);
        ensure_sizes(puzzle, &instance, sizes, styles[style].name).map(|()| instance)
    };
    let Some(dir) = &args.dir else {
        // A loop over seeds should meet every style.
        let style = chosen.unwrap_or_else(|| plan.style((args.seed % 1000) as usize));
        io::stdout().write_all(make(style, 0)?.text().as_bytes())?;
        return Ok(Status::Success);
    };

    let count = args.count.unwrap_or(1) as usize;
    let style_at = |index| chosen.unwrap_or_else(|| plan.style(index));
    let path = |index: usize, extension: &str| {
        let style = styles[style_at(index)].name;
        dir.join(format!("{}-{:03}-{style}.{extension}", args.seed, index + 1))
    };
    let mut paths = (0..count).flat_map(|index| [path(index, "in"), path(index, "out")]);
    if let Some(taken) = paths.find(|path| is_taken(path)) {
        bail!(message!("gen-would-overwrite", path = shown(&taken)));
    }
    create_folder(dir)?;
    for index in 0..count {
        let instance = make(style_at(index), index)?;
        let answer = instance.solve(None)? + "\n";
        write_new(&path(index, "in"), instance.text().as_bytes())?;
        write_new(&path(index, "out"), answer.as_bytes())?;
    }
    terminal::say(message!("gen-wrote", count, folder = shown(dir)));
    Ok(Status::Success)
}

fn ensure_sizes(
    puzzle: &dyn AnyPuzzle,
    made: &Instance,
    sizes: &Sizes,
    style: &'static str,
) -> Result<()> {
    for (index, &(flag, limit)) in puzzle.info().sizes.iter().enumerate() {
        let Some(wanted) = sizes.get(limit) else { continue };
        let reached = made.measure(index);
        ensure!(reached == wanted, message!("size-does-not-fit", flag, wanted, style, reached));
    }
    Ok(())
}
