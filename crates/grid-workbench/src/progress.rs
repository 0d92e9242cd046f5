//! A line of progress on standard error, which only a terminal shows.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use grid_core::{Message, message};
use grid_render::locale::tr;
use grid_render::stage::Stage;
use unicode_width::UnicodeWidthStr;

const TICK: Duration = Duration::from_millis(100);

/// Counts the steps of some work, from any thread.
#[derive(Default)]
pub(crate) struct Progress(AtomicU64);

/// Counts work that no line is shown for.
pub(crate) static UNSHOWN: Progress = Progress(AtomicU64::new(0));

impl Progress {
    pub(crate) fn step(&self) {
        self.0.fetch_add(1, Relaxed);
    }

    /// Does `work`, which is a `stage` of a judging.
    pub(crate) fn during<T>(&self, stage: Stage, work: impl FnOnce() -> T) -> T {
        self.show(Duration::ZERO, &|runs| stage.label(runs), work)
    }

    /// Does `work`. If it lasts longer than `delay`, a line shows what `label` makes of its steps,
    /// and the time so far.
    pub(crate) fn show<T>(
        &self,
        delay: Duration,
        label: &(dyn Fn(u64) -> Message + Sync),
        work: impl FnOnce() -> T,
    ) -> T {
        if !io::stderr().is_terminal() {
            return work();
        }
        self.0.store(0, Relaxed);
        let started = Instant::now();
        thread::scope(|scope| {
            // Dropping the sender wakes the thread at once, so short work is not held up.
            let (_working, done) = mpsc::channel::<()>();
            scope.spawn(move || {
                let goes_on = |wait| done.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
                let (mut wait, mut width) = (delay + TICK, 0);
                while goes_on(wait) {
                    let (doing, seconds) =
                        (label(self.0.load(Relaxed)), started.elapsed().as_secs());
                    let line = tr(message!("progress", doing, seconds));
                    // The counts only grow, so each line covers the one before.
                    let _ = write!(io::stderr(), "\r{line}");
                    (wait, width) = (TICK, line.width());
                }
                if width > 0 {
                    let _ = write!(io::stderr(), "\r{:width$}\r", "");
                }
            });
            work()
        })
    }
}
