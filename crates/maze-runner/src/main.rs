//! The `maze-runner` command.

fn main() -> std::process::ExitCode {
    grid_workbench::main::<maze_runner::MazeRunner>()
}
