//! The rules as reports cite them, numbered as in `docs/maze-runner.md`.

pub(crate) const RULE_1: &str = "Rule 1: a runner steps to an empty neighbour that is nearer the exit, whatever lies further on.";
pub(crate) const RULE_1_VERTICAL: &str = "Rule 1: a vertical step beats a horizontal one.";
pub(crate) const RULE_1_SHARING: &str =
    "Rules 1 and 4: runners may share a cell, and each of them steps, counts and turns.";
pub(crate) const RULE_2: &str = "Rule 2: when the last runner leaves, the game ends with no turn.";
pub(crate) const RULE_3: &str =
    "Rule 3: the square may lie anywhere inside the maze, and may be the whole of it.";
pub(crate) const RULE_3_TIES: &str =
    "Rule 3: of the smallest squares, take the smallest top row, then the smallest left column.";
pub(crate) const RULE_4: &str = "Rule 4: the square turns 90 degrees clockwise, once, with its walls, its runners and the exit.";
pub(crate) const RULE_4_WALLS: &str =
    "Rule 4: each wall in the square loses 1 strength, and at 0 is an empty cell.";
