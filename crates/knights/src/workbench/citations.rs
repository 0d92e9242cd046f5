//! The rules as reports cite them, numbered as in `docs/knights.md`.

pub(crate) const RULE_1: &str = "Rule 1: an order to a fallen knight does nothing.";
pub(crate) const RULE_2_CONTACT: &str =
    "Rule 2: a knight pushes every knight that its new rectangle would overlap, by even one cell.";
pub(crate) const RULE_2_ONCE: &str =
    "Rules 2 and 4: each knight moves and is hurt once, however many cells or knights push it.";
pub(crate) const RULE_3: &str =
    "Rule 3: if any cell of any knight in the push would land on a wall, nobody moves or is hurt.";
pub(crate) const RULE_3_EDGE: &str =
    "Rule 3: rows and columns 1 to L are the board, and everything outside them is wall.";
pub(crate) const RULE_4: &str =
    "Rule 4: each pushed knight loses one health for every trap under its whole new rectangle.";
pub(crate) const RULE_4_ORDERED: &str = "Rule 4: the ordered knight loses nothing.";
pub(crate) const RULE_5: &str =
    "Rule 5: at 0 health or less a knight falls, and then blocks nobody.";
pub(crate) const RULE_6: &str =
    "Rule 6: the answer is all the damage of the knights still standing.";
