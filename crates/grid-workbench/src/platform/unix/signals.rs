//! The keys and signals that end or suspend the judge.
//!
//! A judged program has its own process group, which Ctrl-C and Ctrl-Z do not reach, so this module
//! acts on them for it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process_group};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP};

use crate::platform::system::is_ignored;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
/// Locked while the judge is suspended, so that no `Stopwatch` is read before the length of the
/// suspension has been recorded.
static RUNNING: Mutex<Running> =
    Mutex::new(Running { groups: Vec::new(), suspended: Duration::ZERO });

struct Running {
    groups: Vec<Pid>,
    suspended: Duration,
}

fn running() -> MutexGuard<'static, Running> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Whether Ctrl-C, or another request to end, has arrived.
pub(crate) fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// Measures elapsed time, not counting any time for which the judge is suspended.
pub(crate) struct Stopwatch(Instant, Duration);

impl Stopwatch {
    pub(crate) fn start() -> Self {
        let running = running();
        Self(Instant::now(), running.suspended)
    }

    pub(crate) fn elapsed(&self) -> Duration {
        let running = running();
        (self.0.elapsed() + self.1).saturating_sub(running.suspended)
    }
}

/// While this value lives, its process group is suspended and resumed along with the judge.
pub(super) struct Follower(Pid);

impl Follower {
    pub(super) fn new(group: Pid) -> Self {
        running().groups.push(group);
        Self(group)
    }
}

pub(super) fn has_followers() -> bool {
    !running().groups.is_empty()
}

impl Drop for Follower {
    fn drop(&mut self) {
        running().groups.retain(|&group| group != self.0);
    }
}

pub(super) fn listen() -> anyhow::Result<()> {
    let hang_up = (!is_ignored(SIGHUP)).then_some(SIGHUP);
    let wanted = [SIGINT, SIGQUIT, SIGTERM, SIGTSTP].into_iter().chain(hang_up);
    let mut signals = signal_hook::iterator::Signals::new(wanted)?;
    std::thread::spawn(move || {
        for signal in &mut signals {
            if signal == SIGTSTP { suspend() } else { INTERRUPTED.store(true, Ordering::Relaxed) }
        }
    });
    Ok(())
}

/// Stops the programs and this process, and returns when the shell has continued it.
fn suspend() {
    let (mut running, since) = (running(), Instant::now());
    let send = |signal| {
        for &group in &running.groups {
            // This fails only if the group has ended.
            let _ = kill_process_group(group, signal);
        }
    };
    send(Signal::STOP);
    let _ = signal_hook::low_level::raise(SIGSTOP);
    send(Signal::CONT);
    running.suspended += since.elapsed();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stopwatch_leaves_out_a_suspension() {
        let stopwatch = Stopwatch::start();
        running().suspended += Duration::from_hours(24);
        assert_eq!(stopwatch.elapsed(), Duration::ZERO);
    }
}
