//! What a running program is seen to use.

use std::time::Duration;

/// How often a running program is looked at.
pub(crate) const TICK: Duration = Duration::from_millis(10);

/// The sum over a program's processes.
#[derive(Default)]
pub(crate) struct Usage {
    /// Since it started.
    pub cpu: Duration,
    /// Whether some thread is running, or waits only for a core or the disk.
    pub is_busy: bool,
    /// In bytes, now.
    pub memory: u64,
}
