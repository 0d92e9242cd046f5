//! The rules as reports cite them, numbered as in `docs/maze-runner.md`.

use grid_core::phrase;

pub(crate) const RULE_1: &str = phrase!("rule-1");
pub(crate) const RULE_1_VERTICAL: &str = phrase!("rule-1-vertical");
pub(crate) const RULE_1_SHARING: &str = phrase!("rule-1-sharing");
pub(crate) const RULE_2: &str = phrase!("rule-2");
pub(crate) const RULE_3: &str = phrase!("rule-3");
pub(crate) const RULE_3_TIES: &str = phrase!("rule-3-ties");
pub(crate) const RULE_4: &str = phrase!("rule-4");
pub(crate) const RULE_4_WALLS: &str = phrase!("rule-4-walls");
pub(crate) const RULE_1_COUNT: &str = phrase!("rule-1-count");
pub(crate) const RULE_3_SMALLEST: &str = phrase!("rule-3-smallest");
pub(crate) const RULE_4_AFTER_3: &str = phrase!("rule-4-after-3");
