//! A window that was opened for this program alone, as by a double click, closes when it ends.

use std::io;

use grid_core::message;
use grid_judge::erased::PuzzleInfo;

use crate::platform::shell;
use crate::terminal::Terminal;

/// Says that this is a command, and how to give it.
pub(super) fn introduce(puzzle: &PuzzleInfo, terminal: Terminal) {
    terminal.say(message!("double-click", title = puzzle.title));
    terminal.say(message!("use-a-terminal"));
    let command = shell::own_command(puzzle.name);
    terminal.say(format!("\n    {command} judge my.py\n    {command} --help"));
}

/// Gives the user time to read.
pub(super) fn hold_open(terminal: Terminal) {
    terminal.say("");
    terminal.say(message!("press-enter"));
    // Without a keyboard there is nobody to wait for.
    let _ = io::stdin().read_line(&mut String::new());
}
