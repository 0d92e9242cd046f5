//! The `knights` command.

fn main() -> std::process::ExitCode {
    grid_workbench::main_with::<knights::Knights>(&knights::CATALOGUE)
}
