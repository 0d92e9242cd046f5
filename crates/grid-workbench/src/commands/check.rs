//! `check`: is an input legal under the contest's limits?

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use grid_judge::erased::AnyPuzzle;
use grid_render::legality::Legality;

use super::options::LayoutArg;
use super::status::Status;
use crate::input;
use crate::terminal::{self, Terminal};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    layout: LayoutArg,
}

pub(super) fn run(puzzle: &dyn AnyPuzzle, args: &Args, terminal: Terminal) -> Result<Status> {
    let (mut out, layout) = (terminal::stdout(), args.layout.get());
    let mut status = Status::Success;
    for path in input::or_stdin(&args.files) {
        let mut text = Vec::new();
        let read = input::read(path, terminal)
            .and_then(|it| Ok((input::parse(&it, puzzle, layout, terminal)?, it)));
        status = status.max(match read {
            Ok((instances, input)) => {
                let legality = Legality::of(&input.bytes, &instances, layout);
                legality.show(terminal.screen(&mut text), &input.name)?;
                if legality.is_legal { Status::Success } else { Status::No }
            }
            Err(error) => {
                terminal.say_error(error);
                Status::Trouble
            }
        });
        terminal::allow_closed_pipe(out.write_all(&text).and_then(|()| out.flush()))?;
    }
    Ok(status)
}
