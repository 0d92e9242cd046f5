//! Reads an input, and parses it as a puzzle's instances.

use std::path::{self, Path};

use grid_core::{Message, message};
pub(crate) use grid_io::input::{Input, Kept, or_stdin};
use grid_judge::Layout;
use grid_judge::erased::{AnyPuzzle, Instance};
use grid_judge::source::{Draft, Language};

use crate::terminal::Terminal;

/// Reads `path`, where `-` is standard input.
pub(crate) fn read(path: &Path, terminal: Terminal) -> Result<Input, Message> {
    Input::read(path, Kept::Long, |prompt| terminal.say(prompt))
}

/// Reads the source file at `path`.
pub fn source(path: &Path, terminal: Terminal) -> anyhow::Result<Draft> {
    let draft = Draft::new(path, &read(path, terminal)?.bytes)?;
    // Compilers run in other folders, so they need an absolute path.
    Ok(Draft { path: path::absolute(path)?, ..draft })
}

pub(crate) fn parse(
    input: &Input,
    puzzle: &dyn AnyPuzzle,
    layout: Layout,
    terminal: Terminal,
) -> Result<Vec<Instance>, Message> {
    let mut instances = Vec::new();
    for_each(input, puzzle, layout, terminal, &mut |instance| instances.push(instance))?;
    Ok(instances)
}

/// Calls `visit` with each instance as it is read, even if a later one turns out to be invalid.
pub(crate) fn for_each(
    input: &Input,
    puzzle: &dyn AnyPuzzle,
    layout: Layout,
    terminal: Terminal,
    visit: &mut dyn FnMut(Instance),
) -> Result<(), Message> {
    let note = puzzle.for_each_instance(&input.bytes, layout, visit).map_err(|mut error| {
        if Language::of(Path::new(&input.name)).is_ok() {
            let (binary, file) = (puzzle.info().name, input.name.clone());
            error = error.with_help(message!("judge-instead", binary, file));
        }
        error.report_in(&input.name, terminal.locale())
    })?;
    if let Some(note) = note {
        terminal.say(input.note(note));
    }
    Ok(())
}
