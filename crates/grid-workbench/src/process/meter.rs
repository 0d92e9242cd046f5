//! Measures a run so that a busy machine does not count against it.
//!
//! Its time is the CPU time that it used, and the time for which it slept. Only waiting for a core
//! is free.

use std::time::Duration;

use crate::platform::{Stopwatch, TICK, Tree};

/// Whatever the reason, the clock ends a run after this many time limits and this much more.
const BACKSTOP: (u32, Duration) = (10, Duration::from_secs(5));

pub(super) struct Meter {
    clock: Stopwatch,
    backstop: Duration,
    sampled_at: Duration,
    /// A warm process has used some before this run.
    cpu_at_first_sample: Option<Duration>,
    cpu: Duration,
    asleep: Duration,
    /// The most seen, in bytes.
    pub memory: u64,
}

impl Meter {
    pub(super) fn start(time_limit: Duration) -> Self {
        Self {
            clock: Stopwatch::start(),
            backstop: time_limit * BACKSTOP.0 + BACKSTOP.1,
            sampled_at: Duration::ZERO,
            cpu_at_first_sample: None,
            cpu: Duration::ZERO,
            asleep: Duration::ZERO,
            memory: 0,
        }
    }

    /// Looks at `tree`, unless that was done within a tick.
    pub(super) fn sample(&mut self, tree: &mut Tree) {
        let now = self.clock.elapsed();
        let Some(gap) = now.checked_sub(self.sampled_at).filter(|&gap| gap >= TICK) else { return };
        let usage = tree.usage();
        let before = *self.cpu_at_first_sample.get_or_insert(usage.cpu);
        self.cpu = self.cpu.max(usage.cpu.saturating_sub(before));
        self.asleep += if usage.is_busy { Duration::ZERO } else { gap };
        (self.memory, self.sampled_at) = (self.memory.max(usage.memory), now);
    }

    pub(super) fn time(&self) -> Duration {
        let now = self.clock.elapsed();
        // The ticks before the first sample and after the last are not seen. Threads that run side
        // by side count once.
        if now > self.backstop { now } else { now.min(self.cpu + self.asleep + 2 * TICK) }
    }
}
