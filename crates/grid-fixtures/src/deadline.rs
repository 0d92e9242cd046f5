//! Waiting with a deadline, so that no test hangs for ever.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// Far longer than any test takes on a busy machine. Only a failing test waits for all of it.
pub const DEADLINE: Duration = Duration::from_mins(5);

/// Waits until `holds` returns true, and fails the test if the deadline passes first.
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < DEADLINE, "waited in vain until {what}");
        thread::sleep(Duration::from_millis(1));
    }
}

/// Work on its own thread. The thread is abandoned if the work does not end.
pub struct Task<T>(Receiver<T>);

impl<T: Send + 'static> Task<T> {
    /// Starts `work`.
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || sender.send(work()).is_ok());
        Self(receiver)
    }

    /// The result of the work.
    ///
    /// # Errors
    ///
    /// If the work panicked, or has not ended within `limit`.
    pub fn wait(self, limit: Duration) -> Result<T, String> {
        self.0.recv_timeout(limit).map_err(|error| match error {
            RecvTimeoutError::Timeout => format!("no end within {} s", limit.as_secs()),
            RecvTimeoutError::Disconnected => "a panic".into(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_that_never_ends_or_panics_is_an_error() {
        let (_held, never) = mpsc::channel::<()>();
        let stuck = Task::start(move || never.recv().is_ok());
        assert_eq!(stuck.wait(Duration::ZERO), Err("no end within 0 s".into()));
        assert_eq!(Task::<()>::start(|| panic!()).wait(DEADLINE), Err("a panic".into()));
        assert_eq!(Task::start(|| 7).wait(DEADLINE), Ok(7));
    }
}
