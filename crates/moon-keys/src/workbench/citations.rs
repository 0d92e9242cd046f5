//! The rules as reports cite them, numbered as in `docs/moon-keys.md`.

use grid_core::phrase;

pub(crate) const RULE_1: &str = phrase!("rule-1");
pub(crate) const RULE_2: &str = phrase!("rule-2");
pub(crate) const RULE_3: &str = phrase!("rule-3");
pub(crate) const RULE_3_ORDER: &str = phrase!("rule-3-order");
pub(crate) const RULE_4: &str = phrase!("rule-4");
