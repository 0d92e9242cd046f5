//! Measures a run so that a busy machine does not count against it.
//!
//! Its time is the CPU time that it used, and the time for which it slept. Only waiting for a core
//! is free.

use std::time::Duration;

use crate::platform::{TICK, Usage};

/// Whatever the reason, the clock ends a run after this many time limits and this much more.
const BACKSTOP: (u32, Duration) = (10, Duration::from_secs(5));

pub(super) struct Meter {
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
    pub(super) fn new(time_limit: Duration) -> Self {
        Self {
            backstop: time_limit * BACKSTOP.0 + BACKSTOP.1,
            sampled_at: Duration::ZERO,
            cpu_at_first_sample: None,
            cpu: Duration::ZERO,
            asleep: Duration::ZERO,
            memory: 0,
        }
    }

    /// Looks at the run's `usage` at `now` since its start, unless that was done within a tick.
    pub(super) fn sample(&mut self, now: Duration, usage: impl FnOnce() -> Usage) {
        let Some(gap) = now.checked_sub(self.sampled_at).filter(|&gap| gap >= TICK) else { return };
        let usage = usage();
        let before = *self.cpu_at_first_sample.get_or_insert(usage.cpu);
        self.cpu = self.cpu.max(usage.cpu.saturating_sub(before));
        self.asleep += if usage.is_busy { Duration::ZERO } else { gap };
        (self.memory, self.sampled_at) = (self.memory.max(usage.memory), now);
    }

    /// The time that counts, at `now` since the run's start.
    pub(super) fn time(&self, now: Duration) -> Duration {
        // The ticks before the first sample and after the last are not seen. Threads that run side
        // by side count once.
        if now > self.backstop { now } else { now.min(self.cpu + self.asleep + 2 * TICK) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    /// The time that counts after `seconds` with a limit of one, and this share of a core.
    fn time_after(seconds: u32, is_busy: bool, share: f64) -> Duration {
        let mut meter = Meter::new(SECOND);
        for now in (1..).map(|tick| tick * TICK).take_while(|&now| now <= seconds * SECOND) {
            meter.sample(now, || Usage { cpu: now.mul_f64(share), is_busy, memory: 0 });
        }
        meter.time(seconds * SECOND)
    }

    #[test]
    fn waiting_for_a_core_does_not_count_but_sleeping_does() {
        assert_eq!(time_after(10, true, 0.0), 2 * TICK);
        assert_eq!(time_after(10, true, 0.5), 5 * SECOND + 3 * TICK / 2);
        assert_eq!(time_after(10, false, 0.0), 10 * SECOND);
    }

    #[test]
    fn a_run_that_never_gets_a_core_still_ends() {
        assert_eq!(time_after(16, true, 0.0), 16 * SECOND);
    }
}
