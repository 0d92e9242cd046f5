//! The binary and `rules` against `fixtures/maze-runner`, and the refusals beside it.

use grid_fixtures::{Binary, golden};

fn main() -> std::process::ExitCode {
    let rules = |instance: &_| maze_runner::rules::solve(instance).to_string();
    golden::run(golden::trials("maze-runner", Binary(env!("CARGO_BIN_EXE_maze-runner")), rules))
}
