//! The tests that every puzzle gets. They are here, so that a leaf's own need no judge.

use std::process::ExitCode;

use grid_testkit::{Binary, trials};
use itertools::chain;

fn main() -> ExitCode {
    let all = chain!(
        trials::<knights::Knights>(Binary::build("knights"), |duel| {
            knights::rules::solve(duel).to_string()
        }),
        trials::<maze_runner::MazeRunner>(Binary::build("maze-runner"), |game| {
            maze_runner::rules::solve(game).to_string()
        }),
        trials::<moon_keys::MoonKeys>(Binary::build("moon-keys"), |maze| {
            moon_keys::rules::solve(maze).unwrap().to_string()
        }),
    );
    grid_fixtures::golden::run(all.collect())
}
