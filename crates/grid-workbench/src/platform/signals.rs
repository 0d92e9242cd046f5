//! The keys and signals that end or suspend the judge.
//!
//! A judged program has a process group of its own, which the terminal's keys do not reach, so
//! they are passed on from here.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
/// Locked for as long as the judge is suspended, so no clock is read before that time is known.
static RUNNING: Mutex<Running> =
    Mutex::new(Running { groups: Vec::new(), suspended: Duration::ZERO });

struct Running {
    groups: Vec<u32>,
    suspended: Duration,
}

fn running() -> MutexGuard<'static, Running> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Whether Ctrl-C, or another request to end, has arrived.
pub(crate) fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// Measures time, less that for which the judge is suspended.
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

/// A process group that is suspended with the judge, until this is dropped.
pub(super) struct Follower(u32);

impl Follower {
    pub(super) fn new(group: u32) -> Self {
        running().groups.push(group);
        Self(group)
    }
}

#[cfg(target_os = "linux")]
pub(super) fn has_followers() -> bool {
    !running().groups.is_empty()
}

impl Drop for Follower {
    fn drop(&mut self) {
        running().groups.retain(|&group| group != self.0);
    }
}

#[cfg(not(unix))]
pub(super) fn listen() -> anyhow::Result<()> {
    Ok(ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?)
}

#[cfg(unix)]
pub(super) fn listen() -> anyhow::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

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

/// Whether this process was told to ignore `signal`, as `nohup` does. Only Linux says.
#[cfg(unix)]
fn is_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let mask = mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
    mask.is_some_and(|mask| mask >> (signal - 1) & 1 == 1)
}

/// Stops the programs and this process, and returns when the shell has continued it.
#[cfg(unix)]
fn suspend() {
    use rustix::process::{Pid, Signal, kill_process_group};

    let (mut running, since) = (running(), Instant::now());
    let send = |signal| {
        for group in running.groups.iter().filter_map(|&group| Pid::from_raw(group as i32)) {
            // This fails only if the group has ended.
            let _ = kill_process_group(group, signal);
        }
    };
    send(Signal::STOP);
    let _ = signal_hook::low_level::raise(signal_hook::consts::SIGSTOP);
    send(Signal::CONT);
    running.suspended += since.elapsed();
}
