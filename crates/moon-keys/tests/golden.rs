//! The binary and `rules` against `fixtures/moon-keys`, and the refusals beside it.

use grid_fixtures::{Binary, golden};

fn main() -> std::process::ExitCode {
    let rules = |maze: &_| moon_keys::rules::solve(maze).unwrap().to_string();
    let mut trials = golden::trials("moon-keys", Binary(env!("CARGO_BIN_EXE_moon-keys")), rules);
    trials.push(golden::work("moon-keys", |maze| moon_keys::describe_work(maze).unwrap()));
    golden::run(trials)
}
