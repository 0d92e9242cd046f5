//! The `maze-runner` command. Without the `cli` feature it only solves.

use std::process::ExitCode;

#[global_allocator]
static ALLOCATOR: grid_io::Allocator = grid_io::Allocator;

#[cfg(feature = "cli")]
fn main() -> ExitCode {
    grid_workbench::main_with::<maze_runner::MazeRunner>(&maze_runner::CATALOGUE)
}

#[cfg(not(feature = "cli"))]
fn main() -> ExitCode {
    let solver = grid_io::Solver {
        name: env!("CARGO_PKG_NAME"),
        version: env!("CARGO_PKG_VERSION"),
        catalogue: &maze_runner::CATALOGUE,
        solve: |game, _| Ok(maze_runner::solve(game).to_string()),
    };
    solver.main()
}
