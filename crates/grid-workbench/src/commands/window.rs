//! Handles a start by double click, whose console window closes as soon as the program ends.

use std::io;

use grid_core::{Message, message};

use crate::platform::shell;
use crate::terminal::Terminal;

/// Explains that this is a command-line program, and shows how to run it.
pub(super) fn introduce(name: &str, (purpose, example): (Message, &str), terminal: Terminal) {
    terminal.say(purpose);
    terminal.say(message!("use-a-terminal"));
    let command = shell::own_command(name);
    terminal.say(format!("\n    {command} {example}\n    {command} --help"));
}

/// Waits for Enter, so that the user can read the window before it closes.
pub(super) fn hold_open(terminal: Terminal) {
    terminal.say("");
    terminal.say(message!("press-enter"));
    // If standard input cannot be read, just exit.
    let _ = io::stdin().read_line(&mut String::new());
}
