//! The `knights` command. Without the `cli` feature it only solves.

use std::process::ExitCode;

#[global_allocator]
static ALLOCATOR: grid_io::Allocator = grid_io::Allocator;

#[cfg(feature = "cli")]
fn main() -> ExitCode {
    grid_workbench::main_with::<knights::Knights>(&knights::CATALOGUE)
}

#[cfg(not(feature = "cli"))]
fn main() -> ExitCode {
    let solver = grid_io::Solver {
        name: env!("CARGO_PKG_NAME"),
        version: env!("CARGO_PKG_VERSION"),
        catalogue: &knights::CATALOGUE,
        solve: |duel, _| Ok(knights::solve(duel).to_string()),
    };
    solver.main()
}
