//! A clock for tests of the real binary, so that they need not sleep or race the machine.
//!
//! With `GRID_MOCK_CLOCK` set, a run takes only the time that its program claims: the sum of the
//! lines `mock-clock SECONDS` on its standard error.

use std::env;
use std::time::Duration;

use grid_judge::{End, Execution};

/// The real time limit of a run while the mock clock is on.
pub(super) const REAL_LIMIT: Duration = Duration::from_mins(10);

pub(super) fn is_on() -> bool {
    env::var_os("GRID_MOCK_CLOCK").is_some()
}

/// Gives `execution` the time that its program claimed, and makes it a time-out if over `limit`.
pub(super) fn apply(execution: Execution, limit: Duration) -> Execution {
    let claim = |line: &str| {
        Duration::try_from_secs_f64(line.strip_prefix("mock-clock ")?.parse().ok()?).ok()
    };
    let claims = execution.stderr.lines().filter_map(claim);
    match claims.fold(Duration::ZERO, Duration::saturating_add) {
        time if time > limit => Execution { end: End::OutOfTime, time: limit, ..execution },
        time => Execution { time, ..execution },
    }
}
