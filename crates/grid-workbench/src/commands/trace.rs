//! `trace`: shows each step of a run as text, as JSON Lines, or as a replay page.

use std::ffi::OsStr;
use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use grid_core::{Message, message};
use grid_io::args::parse_bytes;
use grid_judge::Layout;
use grid_judge::erased::AnyPuzzle;
use grid_render::internal::NOTICE;
use grid_render::trace::{ALL_STEPS, Html, JsonLines, Sink, Text, play};
use itertools::Itertools;

use super::options::LayoutArg;
use super::status::Status;
use crate::input;
use crate::replace::replace;
use crate::terminal::{self, Terminal};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    layout: LayoutArg,
    #[arg(long, value_name = "N")]
    case: Option<NonZeroUsize>,
    #[arg(long)]
    format: Option<Format>,
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long, value_name = "FROM..TO", value_parser = parse_steps)]
    steps: Option<RangeInclusive<usize>>,
    #[arg(long, value_name = "SIZE", value_parser = parse_bytes)]
    max_memory: Option<u64>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Jsonl,
    Html,
}

fn parse_steps(text: &str) -> Result<RangeInclusive<usize>, Message> {
    let (from, to) = text.split_once("..").unwrap_or((text, text));
    let end = |text: &str, open| if text.is_empty() { Ok(open) } else { text.parse() };
    match (end(from, 0), end(to, usize::MAX)) {
        (Ok(from), Ok(to)) if from <= to => Ok(from..=to),
        (Ok(_), Ok(_)) => Err(message!("backward-range")),
        _ => Err(message!("expected-steps")),
    }
}

pub(super) fn run(puzzle: &dyn AnyPuzzle, args: &Args, terminal: Terminal) -> Result<Status> {
    let layout = if args.case.is_some() { Layout::Exam } else { args.layout.get() };
    let (name, mut cases) = {
        let input = input::read(&args.file, terminal)?;
        let cases = (1_usize..).zip(input::parse(&input, puzzle, layout, terminal)?).collect_vec();
        (input.name, cases)
    };
    if let Some(wanted) = args.case.map(NonZeroUsize::get) {
        ensure!(wanted <= cases.len(), message!("no-such-case", wanted, last = cases.len()));
        cases.retain(|&(number, _)| number == wanted);
    }
    let extension = args.output.as_deref().and_then(Path::extension).map(OsStr::to_ascii_lowercase);
    let format = args.format.unwrap_or(match extension.as_ref().and_then(|it| it.to_str()) {
        Some("html" | "htm") => Format::Html,
        Some("jsonl") => Format::Jsonl,
        _ => Format::Text,
    });
    let (info, range) = (puzzle.info(), args.steps.clone().unwrap_or(ALL_STEPS));
    let count = cases.len();
    ensure!(count == 1 || !matches!(format, Format::Html), message!("page-needs-case", count));
    let write = |out: &mut dyn Write| {
        for (number, instance) in &cases {
            if layout == Layout::Exam && matches!(format, Format::Text) {
                if *number != cases[0].0 {
                    writeln!(out)?;
                }
                terminal.screen(out).line(NOTICE, &message!("case-heading", number = *number))?;
            }
            let play = |sink: &mut dyn Sink| play(instance, &range, args.max_memory, sink);
            match format {
                Format::Text => play(&mut Text::on(terminal.screen(out), info)),
                Format::Jsonl => play(&mut JsonLines::new(out, info)),
                Format::Html => play(&mut Html::on(terminal.screen(out), info, &name)),
            }?;
        }
        Ok(out.flush()?)
    };
    match (&args.output, format) {
        (Some(path), _) if path != "-" => replace(path, &args.file, &write)?,
        (_, Format::Text) => write(&mut terminal::stdout())?,
        _ => write(&mut BufWriter::new(io::stdout().lock()))?,
    }
    Ok(Status::Success)
}
