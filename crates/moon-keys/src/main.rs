//! The `moon-keys` command. Without the `cli` feature it only solves.

use std::process::ExitCode;

#[global_allocator]
static ALLOCATOR: grid_io::Allocator = grid_io::Allocator;

#[cfg(feature = "cli")]
fn main() -> ExitCode {
    grid_workbench::main_with::<moon_keys::MoonKeys>(&moon_keys::CATALOGUE)
}

#[cfg(not(feature = "cli"))]
fn main() -> ExitCode {
    let solver = grid_io::Solver {
        name: env!("CARGO_PKG_NAME"),
        version: env!("CARGO_PKG_VERSION"),
        catalogue: &moon_keys::CATALOGUE,
        solve: |maze, budget| {
            let answer = moon_keys::solve_within(maze, budget.unwrap_or(moon_keys::DEFAULT_BUDGET));
            Ok(answer.map_err(moon_keys::OverBudget::message)?.to_string())
        },
    };
    solver.main()
}
