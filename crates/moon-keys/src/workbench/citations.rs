//! The rules as reports cite them, numbered as in `docs/moon-keys.md`.

pub(crate) const RULE_1: &str =
    "Rule 1: a key is kept for good and opens any number of doors; a second copy changes nothing.";
pub(crate) const RULE_2: &str =
    "Rule 2: a door opens only for a route that has itself picked up the key of that letter.";
pub(crate) const RULE_3: &str = "Rule 3: any cell, the start too, may be entered again, so a visit is a cell and the keys held.";
pub(crate) const RULE_3_ORDER: &str = "Rule 3: there is no only route to a key. The best route may take keys in any order, or skip them.";
pub(crate) const RULE_4: &str = "Rule 4: the answer is the fewest moves to any exit, or -1.";
