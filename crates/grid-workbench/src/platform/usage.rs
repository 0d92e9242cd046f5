//! The measured resource usage of a running program.

use std::time::Duration;

/// How often a running program's usage is sampled.
pub(crate) const TICK: Duration = Duration::from_millis(10);

/// Resource usage, summed over a program's processes.
#[derive(Default)]
pub(crate) struct Usage {
    /// CPU time since the program started.
    pub cpu: Duration,
    /// Whether some thread is running, or waits only for a core or the disk.
    pub is_busy: bool,
    /// Current resident memory, in bytes.
    pub memory: u64,
}
