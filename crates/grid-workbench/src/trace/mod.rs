//! `trace`: what happens, as text, as JSON Lines, or as a replay page.

mod board;
mod html;
mod jsonl;
mod replace;
mod text;

use std::ffi::OsStr;
use std::io::{self, BufWriter, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

pub(crate) use self::html::Html;
pub(crate) use self::text::Text;
use crate::Ending;
use crate::case::Layout;
use crate::cli::input::Input;
use crate::cli::{Status, parse_bytes};
use crate::erased::{AnyPuzzle, AnyStep, Instance};
use crate::terminal;

pub(crate) const ALL_STEPS: RangeInclusive<usize> = 0..=usize::MAX;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The input; `-` means standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// What to write [default: by the extension of -o, or text]
    #[arg(long)]
    format: Option<Format>,
    /// Write to this file, which is replaced only if the trace succeeds
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Show only these steps, both ends included; the start is step 0
    #[arg(long, value_name = "FROM..TO", value_parser = parse_steps)]
    steps: Option<RangeInclusive<usize>>,
    /// The most memory that the search may use [default: 2GiB]
    #[arg(long, value_name = "SIZE", value_parser = parse_bytes)]
    max_memory: Option<u64>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// Boards and sentences
    Text,
    /// One JSON object a step
    Jsonl,
    /// A page that plays the steps, and works offline
    Html,
}

fn parse_steps(text: &str) -> Result<RangeInclusive<usize>, String> {
    let (from, to) = text.split_once("..").unwrap_or((text, text));
    let end = |text: &str, open| if text.is_empty() { Ok(open) } else { text.parse() };
    match (end(from, 0), end(to, usize::MAX)) {
        (Ok(from), Ok(to)) if from <= to => Ok(from..=to),
        (Ok(_), Ok(_)) => Err("the range ends before it starts".into()),
        _ => Err("expected step numbers, as in 3..7, 3.., ..7 or 3".into()),
    }
}

/// One of the formats.
pub(crate) trait Sink {
    fn step(&mut self, number: usize, step: &dyn AnyStep) -> Result<()>;
    fn end(&mut self, ending: &Ending) -> Result<()>;
}

pub(crate) fn run(puzzle: &dyn AnyPuzzle, args: &Args) -> Result<Status> {
    let (name, instance) = {
        let input = Input::read(&args.file)?;
        let instance = input.parse(puzzle, Layout::Single)?.remove(0);
        (input.name, instance)
    };
    let extension = args.output.as_deref().and_then(Path::extension).map(OsStr::to_ascii_lowercase);
    let format = args.format.unwrap_or(match extension.as_ref().and_then(|it| it.to_str()) {
        Some("html" | "htm") => Format::Html,
        Some("jsonl") => Format::Jsonl,
        _ => Format::Text,
    });
    let (catalogue, range) = (puzzle.catalogue(), args.steps.clone().unwrap_or(ALL_STEPS));
    let write = |out: &mut dyn Write| {
        let play = |sink: &mut dyn Sink| play(&instance, &range, args.max_memory, sink);
        match format {
            Format::Text => play(&mut Text::new(out, catalogue)),
            Format::Jsonl => play(&mut jsonl::JsonLines::new(out, catalogue)),
            Format::Html => play(&mut Html::new(out, catalogue, &name)),
        }?;
        Ok(out.flush()?)
    };
    match (&args.output, format) {
        (Some(path), _) if path != "-" => replace::replace(path, &args.file, &write)?,
        (_, Format::Text) => write(&mut terminal::stdout())?,
        _ => write(&mut BufWriter::new(io::stdout().lock()))?,
    }
    Ok(Status::Success)
}

/// Sends the steps in `range` to `sink`, and then the answer.
pub(crate) fn play(
    instance: &Instance,
    range: &RangeInclusive<usize>,
    budget: Option<u64>,
    sink: &mut dyn Sink,
) -> Result<()> {
    let mut last = None;
    for (number, step) in instance.steps(budget)?.enumerate() {
        if number > *range.end() {
            // The rules could take long to reach an end that nobody asked to see.
            let sentences = vec![format!("The steps after step {} are not shown.", range.end())];
            return sink.end(&Ending { answer: instance.solve(budget)?, sentences });
        }
        if range.contains(&number) {
            sink.step(number, &*step)?;
        }
        last = Some((number, step));
    }
    let (number, step) = last.context("the trace has no steps")?;
    if number < *range.start() {
        bail!("--steps starts at {}, but the last step is {number}", range.start());
    }
    sink.end(&step.ending())
}
