//! Measures a run so that a busy machine does not count against it.
//!
//! A run's time is its CPU time plus the time that it slept. Waiting for a core is not counted.

use std::time::Duration;

use crate::platform::{TICK, Usage};

/// A wall-clock cap on any run, however busy the machine: this many time limits, plus this long.
const BACKSTOP: (u32, Duration) = (10, Duration::from_secs(5));

pub(super) struct Meter {
    backstop: Duration,
    sampled_at: Duration,
    /// Subtracted from later samples, since a warm process has used CPU time before this run.
    cpu_at_first_sample: Option<Duration>,
    cpu: Duration,
    asleep: Duration,
    /// The highest memory use sampled, in bytes.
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

    /// Samples `usage` at `now`, the time since the run's start, at most once a tick.
    pub(super) fn sample(&mut self, now: Duration, usage: impl FnOnce() -> Usage) {
        let Some(gap) = now.checked_sub(self.sampled_at).filter(|&gap| gap >= TICK) else { return };
        let usage = usage();
        let before = *self.cpu_at_first_sample.get_or_insert(usage.cpu);
        self.cpu = self.cpu.max(usage.cpu.saturating_sub(before));
        self.asleep += if usage.is_busy { Duration::ZERO } else { gap };
        (self.memory, self.sampled_at) = (self.memory.max(usage.memory), now);
    }

    /// The time charged to the run at `now`, the wall-clock time since its start.
    pub(super) fn time(&self, now: Duration) -> Duration {
        // Add two ticks for the time before the first sample and after the last. The cap at `now`
        // keeps parallel threads from counting twice.
        if now > self.backstop { now } else { now.min(self.cpu + self.asleep + 2 * TICK) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    /// The time charged after `seconds`, with a one-second limit and this `share` of a core.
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
