//! `check`: is an input legal under the contest's limits?

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::input::{self, Input};
use super::{LayoutArg, Status};
use crate::case::Layout;
use crate::erased::{AnyPuzzle, Instance};
use crate::terminal::{self, BAD, GOOD, paint};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Inputs to check; `-` or none means standard input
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
    let violations = layout.violations(instances);
    if !violations.is_empty() {
        writeln!(out, "{}: {}", input.name, paint(BAD, "not legal"))?;
        violations.iter().try_for_each(|violation| writeln!(out, "  {violation}"))?;
        return Ok(Status::No);
    }
    writeln!(out, "{}: {}", input.name, paint(GOOD, "legal"))?;
    let (given, plain) = (String::from_utf8_lossy(&input.bytes), layout.input(instances));
    if !given.trim_ascii_end().lines().map(str::trim_ascii_end).eq(plain.lines()) {
        writeln!(out, "  note: it is not laid out as a judge would; your program may misread it")?;
    }
    Ok(Status::Success)
}
