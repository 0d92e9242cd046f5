//! Sees past what a learner does at home and a real judge does not take, to get at the logic.
//!
//! Only a copy of the source is changed, and a habit is reported only once a run has shown it. Debug
//! prints need no change: the search overlooks them, and `prints` finds their lines.

mod files;
mod mentions;
mod prints;
mod spaces;
mod trial;

pub use self::mentions::NamedFiles;
pub use self::prints::locate_debug_prints;
pub use self::spaces::with_plain_spaces;
pub use self::trial::Trial;
