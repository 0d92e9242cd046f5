//! How long shrinking and diagnosis may wait for a run, and how many they may make.

use std::time::Duration;

use crate::run::{Run, Verdict};

/// The runs that are left for shrinking or for a diagnosis.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    pub runs: usize,
    /// The limit of each run, short enough that an endless loop costs little.
    pub time_limit: Duration,
    /// A run that finishes within this time is charged as one run.
    ordinary: Duration,
    /// A slower run is charged as one run for each `unit` of time that it takes.
    unit: Duration,
    /// Each time-out halves the limit, down to this, since a program that hangs once hangs often.
    least_limit: Duration,
}

/// No run is given less time than this, or than this many times what the slowest has taken.
const LEAST_WAIT: Duration = Duration::from_millis(60);
const LEAST_SLACK: u32 = 3;

impl Budget {
    /// The budget for a wrong answer or a crash. Only a run that hits a limit costs more than one,
    /// so noise in the timing cannot change which cases are tried.
    pub(crate) fn by_count(runs: usize, earlier: &[Run], limit: Duration) -> Self {
        const SLACK: u32 = 10;
        const USUAL_WAIT: Duration = Duration::from_millis(500);
        let slowest = times(earlier.iter()).max().unwrap_or_default();
        let time_limit = (slowest * SLACK).max(USUAL_WAIT).min(limit);
        let least_limit = (slowest * LEAST_SLACK).max(LEAST_WAIT).min(limit);
        Self { runs, time_limit, ordinary: time_limit, unit: USUAL_WAIT / SLACK, least_limit }
    }

    /// The budget for a `time_out`, where each failing run takes its whole time limit. Runs are
    /// charged by their time, so the budget lasts a few seconds, or longer for a program that is
    /// slow to start.
    pub(crate) fn by_time(runs: usize, earlier: &[Run], time_out: &Run, limit: Duration) -> Self {
        const LEAST_WAITS: usize = 3;
        const LEAST_UNIT: Duration = Duration::from_millis(10);
        let start_up = times(earlier.iter()).min().unwrap_or_default();
        let no_larger =
            earlier.iter().filter(|it| it.case.input.len() <= time_out.case.input.len());
        let slowest = times(no_larger).max().unwrap_or(start_up);
        let unit = (start_up / 4).max(LEAST_UNIT);
        let time_limit = (slowest * LEAST_SLACK).max(LEAST_WAIT).min(limit);
        let budget = Self { runs, time_limit, ordinary: unit, unit, least_limit: time_limit };
        // A budget that pays for only one or two time-outs would delay the report and find nothing.
        let is_useless = runs < LEAST_WAITS * budget.units(time_limit);
        Self { runs: if is_useless { 0 } else { runs }, ..budget }
    }

    pub(crate) fn spend(&mut self, runs: &[Run]) {
        let cost = |run: &Run| match run.verdict {
            Verdict::TimeLimit => self.units(self.time_limit.max(self.ordinary)),
            _ if run.verdict.is_slow() || run.time > self.ordinary => self.units(run.time),
            _ => 1,
        };
        self.runs = self.runs.saturating_sub(runs.iter().map(cost).sum());
        if runs.iter().any(|run| run.verdict == Verdict::TimeLimit) {
            self.time_limit = self.least_limit.max(self.time_limit / 2);
        }
    }

    fn units(&self, time: Duration) -> usize {
        (time.div_duration_f64(self.unit).ceil() as usize).max(1)
    }
}

/// The times of those `runs` that did not hit the time or memory limit.
pub(crate) fn times<'a>(runs: impl Iterator<Item = &'a Run>) -> impl Iterator<Item = Duration> {
    runs.filter(|run| !run.verdict.is_slow()).map(|run| run.time)
}
