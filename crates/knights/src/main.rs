//! The `knights` command.

fn main() -> std::process::ExitCode {
    grid_workbench::main::<knights::Knights>()
}
