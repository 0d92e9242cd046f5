//! The rules as reports cite them, numbered as in `docs/knights.md`.

use grid_core::phrase;

pub(crate) const RULE_1: &str = phrase!("rule-1");
pub(crate) const RULE_2_CONTACT: &str = phrase!("rule-2-contact");
pub(crate) const RULE_2_PUSH: &str = phrase!("rule-2-push");
pub(crate) const RULE_2_ONCE: &str = phrase!("rule-2-once");
pub(crate) const RULE_3: &str = phrase!("rule-3");
pub(crate) const RULE_3_EDGE: &str = phrase!("rule-3-edge");
pub(crate) const RULE_4: &str = phrase!("rule-4");
pub(crate) const RULE_4_ORDERED: &str = phrase!("rule-4-ordered");
pub(crate) const RULE_5: &str = phrase!("rule-5");
pub(crate) const RULE_6: &str = phrase!("rule-6");
