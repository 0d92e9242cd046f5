//! Joins this puzzle to the command line.

/// This puzzle, for [`grid_workbench::main`].
pub struct MoonKeys;

impl grid_workbench::Puzzle for MoonKeys {
    type Instance = crate::Instance;

    fn solve(instance: &Self::Instance) -> grid_workbench::Result<String> {
        Ok(crate::solve(instance)?.to_string())
    }
}
