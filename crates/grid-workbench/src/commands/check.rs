//! `check`: is an input legal under the contest's limits?

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use grid_core::message;
use grid_judge::Layout;
use grid_judge::erased::{AnyPuzzle, Instance};

use super::options::LayoutArg;
use super::status::Status;
use crate::input::{self, Input};
use crate::locale::tr;
use crate::terminal::{self, BAD, GOOD, paint};

/// A million knights can break one limit, so the rest are only counted.
const MOST_LISTED: usize = 10;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    layout: LayoutArg,
}

pub(super) fn run(puzzle: &dyn AnyPuzzle, args: &Args) -> Result<Status> {
    let (mut out, layout) = (terminal::stdout(), args.layout.get());
    let mut status = Status::Success;
    for path in input::or_stdin(&args.files) {
        let mut text = Vec::new();
        let read = Input::read(path).and_then(|it| Ok((it.parse(puzzle, layout)?, it)));
        status = status.max(match read {
            Ok((instances, input)) => report(&mut text, &input, &instances, layout)?,
            Err(error) => {
                terminal::say_error(&error);
                Status::Trouble
            }
        });
        terminal::allow_closed_pipe(out.write_all(&text).and_then(|()| out.flush()))?;
    }
    Ok(status)
}

fn report(
    out: &mut dyn Write,
    input: &Input,
    instances: &[Instance],
    layout: Layout,
) -> Result<Status> {
    let mut violations = layout.violations(instances).peekable();
    if violations.peek().is_some() {
        writeln!(out, "{}: {}", input.name, paint(BAD, message!("not-legal")))?;
        for violation in violations.by_ref().take(MOST_LISTED) {
            writeln!(out, "  {}", tr(violation.message()))?;
        }
        if let count @ 1.. = violations.count() {
            writeln!(out, "  {}", tr(message!("and-more", count)))?;
        }
        return Ok(Status::No);
    }
    writeln!(out, "{}: {}", input.name, paint(GOOD, message!("legal")))?;
    let (given, plain) = (String::from_utf8_lossy(&input.bytes), layout.input(instances));
    if !given.trim_ascii_end().lines().map(str::trim_ascii_end).eq(plain.lines()) {
        writeln!(out, "  {}", tr(message!("odd-layout")))?;
    }
    Ok(Status::Success)
}
