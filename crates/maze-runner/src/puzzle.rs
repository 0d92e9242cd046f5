//! Joins this puzzle to the command line.

/// This puzzle, for [`grid_workbench::main`].
pub struct MazeRunner;

impl grid_workbench::Puzzle for MazeRunner {
    type Instance = crate::Instance;

    fn solve(instance: &Self::Instance) -> grid_workbench::Result<String> {
        Ok(crate::solve(instance).to_string())
    }
}
