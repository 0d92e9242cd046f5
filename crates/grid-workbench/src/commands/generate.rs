//! `gen`: seeded inputs, on standard output or as pairs of files.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use grid_core::message;
use grid_judge::erased::{AnyPuzzle, Instance};
use grid_judge::{Case, Layout, Plan, Sizes};
use itertools::Itertools;

use super::options::LayoutArg;
use super::status::Status;
use crate::files::{create_folder, is_taken, write_new};
use crate::terminal::{Terminal, shown};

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
    #[command(flatten)]
    layout: LayoutArg,
    #[arg(long, conflicts_with_all = ["seed", "style", "count"])]
    suite: bool,
}

pub(super) fn run(
    puzzle: &dyn AnyPuzzle,
    args: &Args,
    sizes: &Sizes,
    terminal: Terminal,
) -> Result<Status> {
    if args.suite {
        ensure!(sizes.is_empty(), message!("suite-is-fixed"));
        write_suite(puzzle, args, terminal)?;
        return Ok(Status::Success);
    }
    let (plan, styles) = (Plan::new(puzzle, args.seed), &puzzle.info().styles);
    let named = styles.iter().position(|style| args.style.as_deref() == Some(style.name));
    let (chosen, layout) = (named.or((!sizes.is_empty()).then_some(0)), args.layout.get());
    let make_one = |style: usize, index: usize| {
        let instance = plan.instance(style, index, sizes);
        ensure_sizes(puzzle, &instance, sizes, styles[style].name).map(|()| instance)
    };
    let make = |style: usize, index: usize| match layout {
        Layout::Single => Ok(vec![make_one(style, index)?]),
        Layout::Exam if chosen.is_none() => Ok(plan.exam(make_one(style, index)?, index)),
        Layout::Exam => {
            let first = index * Plan::INSTANCES_PER_EXAM;
            (first..first + Plan::INSTANCES_PER_EXAM).map(|at| make_one(style, at)).collect()
        }
    };
    if let Some(dir) = &args.dir {
        let style_at = |index| chosen.unwrap_or_else(|| plan.style(index));
        let name = |at: usize| format!("{}-{:03}-{}", args.seed, at + 1, styles[style_at(at)].name);
        let names = (0..args.count.unwrap_or(1) as usize).map(name).collect_vec();
        write_pairs(dir, &names, layout, terminal, |index| make(style_at(index), index))?;
    } else {
        // The seed also picks the default style, so that a loop over seeds covers every style.
        let style = chosen.unwrap_or_else(|| plan.style((args.seed % 1000) as usize));
        io::stdout().write_all(layout.input(&make(style, 0)?).as_bytes())?;
    }
    Ok(Status::Success)
}

fn write_suite(puzzle: &dyn AnyPuzzle, args: &Args, terminal: Terminal) -> Result<()> {
    let (names, instances): (Vec<_>, Vec<_>) = puzzle.suite().into_iter().unzip();
    let Some(dir) = &args.dir else {
        return Ok(io::stdout().write_all(Layout::Exam.input(&instances).as_bytes())?);
    };
    let names = (1..).zip(names).map(|(number, name)| format!("suite-{number:02}-{name}"));
    write_pairs(dir, &names.collect_vec(), args.layout.get(), terminal, |at| {
        Ok(vec![instances[at].clone()])
    })
}

/// Writes an input and its answer under each of `names`, unless any of those files exists.
fn write_pairs(
    dir: &Path,
    names: &[String],
    layout: Layout,
    terminal: Terminal,
    make: impl Fn(usize) -> Result<Vec<Instance>>,
) -> Result<()> {
    let paths = |name: &String| ["in", "out"].map(|it| dir.join(format!("{name}.{it}")));
    if let Some(taken) = names.iter().flat_map(paths).find(|path| is_taken(path)) {
        bail!(message!("gen-would-overwrite", path = shown(&taken)));
    }
    create_folder(dir)?;
    for (index, name) in names.iter().enumerate() {
        let case = Case::new(name.as_str().into(), layout, make(index)?)?;
        let [input, answer] = paths(name);
        write_new(&input, case.input.as_bytes())?;
        write_new(&answer, case.expected.as_bytes())?;
    }
    terminal.say(message!("gen-wrote", count = names.len(), folder = shown(dir)));
    Ok(())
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
