//! Prints the input of a fixture, so that a recipe can be given to any program.
//!
//! Usage: `print-input fixtures/PUZZLE/NAME.recipe`, or `NAME.in`.

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use grid_fixtures::Fixture;

fn main() -> ExitCode {
    print_input().map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::from(2)
        },
        |()| ExitCode::SUCCESS,
    )
}

fn print_input() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("expected a fixture's file")?;
    let fixture =
        Fixture::at(std::path::absolute(path)?).ok_or("expected NAME.recipe or NAME.in")?;
    Ok(io::stdout().write_all(&fixture.input()?)?)
}
