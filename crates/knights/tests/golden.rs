//! The binary and `rules` against `fixtures/knights`, and the refusals beside it.

use grid_fixtures::{Binary, golden};

fn main() -> std::process::ExitCode {
    let rules = |instance: &_| knights::rules::solve(instance).to_string();
    golden::run(golden::trials("knights", Binary(env!("CARGO_BIN_EXE_knights")), rules))
}
