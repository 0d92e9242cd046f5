//! The `maze-runner` command.

fn main() -> std::process::ExitCode {
    grid_workbench::main_with::<maze_runner::MazeRunner>(&maze_runner::CATALOGUE)
}
