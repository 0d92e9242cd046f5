//! The tests that every puzzle gets, driven by its fixtures.

fn main() -> std::process::ExitCode {
    grid_testkit::run::<maze_runner::MazeRunner>(env!("CARGO_BIN_EXE_maze-runner"), |instance| {
        maze_runner::rules::solve(instance).to_string()
    })
}
