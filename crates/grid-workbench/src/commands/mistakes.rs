//! `mistakes`: lists the known misreadings of the rules, each with a small input that exposes it.

use std::io::Write;

use anyhow::Result;
use grid_core::message;
use grid_judge::erased::AnyPuzzle;
use grid_judge::{MistakeExample, mistake_examples};
use grid_render::internal::{BOLD, styled};

use super::status::Status;
use crate::terminal::{self, Terminal};

pub(super) fn run(puzzle: &dyn AnyPuzzle, terminal: Terminal) -> Result<Status> {
    let mut out = terminal::stdout();
    for MistakeExample { mistake, shown_by, .. } in mistake_examples(puzzle)? {
        let [text, rule] = [mistake.text, mistake.rule].map(|it| terminal.locale().phrase(it));
        writeln!(out, "{}\n  {text}\n  {rule}", styled(BOLD, mistake.id))?;
        if let Some((case, answer)) = shown_by {
            let [wrong, right] = [&answer, &*case.expected].map(|it| it.trim().replace('\n', " "));
            writeln!(out, "  {}", terminal.text(message!("mistake-example", wrong, right)))?;
            terminal.screen(&mut out).block(&case.input, usize::MAX)?;
        }
        writeln!(out)?;
        out.flush()?;
    }
    Ok(Status::Success)
}
