//! `mistakes`: the known misreadings, each with a small input that shows it.

use std::io::Write;

use anyhow::Result;
use grid_core::message;
use grid_judge::erased::AnyPuzzle;
use grid_judge::{MistakeExample, mistake_examples};
use grid_render::locale::{tr, tr_phrase};
use grid_render::style::{BOLD, paint, write_block};

use super::status::Status;
use crate::terminal;

pub(super) fn run(puzzle: &dyn AnyPuzzle) -> Result<Status> {
    let mut out = terminal::stdout();
    for MistakeExample { mistake, shown_by, .. } in mistake_examples(puzzle)? {
        let [text, rule] = [mistake.text, mistake.rule].map(tr_phrase);
        writeln!(out, "{}\n  {text}\n  {rule}", paint(BOLD, mistake.id))?;
        if let Some((case, answer)) = shown_by {
            let [wrong, right] = [&answer, &*case.expected].map(|it| it.trim().replace('\n', " "));
            writeln!(out, "  {}", tr(message!("mistake-example", wrong, right)))?;
            write_block(&mut out, &case.input, usize::MAX)?;
        }
        writeln!(out)?;
        out.flush()?;
    }
    Ok(Status::Success)
}
