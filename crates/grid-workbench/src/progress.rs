//! A progress line on standard error, shown only if that is a terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use grid_core::{Message, message};
use unicode_width::UnicodeWidthStr;

use crate::terminal::Terminal;

const TICK: Duration = Duration::from_millis(100);

/// Counts the steps of some work, from any thread.
#[derive(Default)]
pub struct Progress(Arc<AtomicU64>);

/// A line that is being shown. Dropping it erases the line.
pub struct Line {
    stop: Sender<()>,
    drawer: Option<JoinHandle<()>>,
}

impl Progress {
    pub(crate) fn step(&self) {
        self.0.fetch_add(1, Relaxed);
    }

    /// Resets the count. After `delay`, shows a line with `label(count)` and the elapsed time.
    pub fn show(
        &self,
        terminal: Terminal,
        delay: Duration,
        label: impl Fn(u64) -> Message + Send + 'static,
    ) -> Option<Line> {
        if !io::stderr().is_terminal() {
            return None;
        }
        self.0.store(0, Relaxed);
        let (steps, started) = (self.0.clone(), Instant::now());
        let (stop, stopped) = mpsc::channel();
        let drawer = thread::spawn(move || {
            let (mut wait, mut width) = (delay + TICK, 0);
            while stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                let (doing, seconds) = (label(steps.load(Relaxed)), started.elapsed().as_secs());
                let line = terminal.text(message!("progress", doing, seconds));
                // The counts only grow, so each line fully overwrites the previous one.
                let _ = write!(io::stderr(), "\r{line}");
                (wait, width) = (TICK, line.width());
            }
            if width > 0 {
                let _ = write!(io::stderr(), "\r{:width$}\r", "");
            }
        });
        Some(Line { stop, drawer: Some(drawer) })
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        let _ = self.stop.send(());
        self.drawer.take().map(JoinHandle::join);
    }
}
