//! What Linux adds: waking the moment a program ends, memory while it runs, and adopting orphans.

use std::fs;
use std::os::fd::OwnedFd;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{self, Pid, PidfdFlags, Resource, Rlimit, Signal, WaitOptions};

const TICK: Timespec = Timespec { tv_sec: 0, tv_nsec: 10_000_000 };
/// Listing a group reads all of `/proc`, so it is done on one tick in this many.
const TICKS_PER_LISTING: usize = 10;

pub(super) struct Watch {
    leader: u32,
    /// Missing on old kernels and in some containers.
    pidfd: Option<OwnedFd>,
    members: Vec<u32>,
    ticks: usize,
}

impl Watch {
    pub(super) fn new(leader: u32, time_limit: Duration) -> Self {
        let pid = Pid::from_raw(leader as i32);
        if pid.is_some() {
            // Should the judge itself be killed outright, a spinning program still ends.
            let seconds = Some(16 * (time_limit.as_secs() + 1));
            let _ =
                process::prlimit(pid, Resource::Cpu, Rlimit { current: seconds, maximum: seconds });
        }
        let pidfd = pid.and_then(|pid| process::pidfd_open(pid, PidfdFlags::empty()).ok());
        Self { leader, pidfd, members: vec![leader], ticks: 0 }
    }

    pub(super) fn wait_briefly(&self) {
        match &self.pidfd {
            // An interrupted wait is only a short one.
            Some(pidfd) => drop(poll(&mut [PollFd::new(pidfd, PollFlags::IN)], Some(&TICK))),
            None => std::thread::sleep(Duration::from_millis(1)),
        }
    }

    pub(super) fn memory(&mut self) -> u64 {
        self.ticks += 1;
        if self.ticks.is_multiple_of(TICKS_PER_LISTING) {
            let members = processes().filter(|it| it.group == self.leader);
            self.members = members.map(|it| it.id).collect();
        }
        self.members.iter().filter_map(|id| status_bytes(&id.to_string(), "VmRSS:")).sum()
    }
}

/// A child's `ru_maxrss` starts from its parent's peak, so up to that it says nothing.
pub(super) fn unless_inherited(peak: u64) -> u64 {
    static OWN_PEAK: AtomicU64 = AtomicU64::new(0);
    if peak > OWN_PEAK.load(Ordering::Relaxed) {
        // The kernel's counters lag a little behind each other.
        let own = status_bytes("self", "VmHWM:").unwrap_or(0) + (1 << 20);
        OWN_PEAK.store(own, Ordering::Relaxed);
    }
    if peak > OWN_PEAK.load(Ordering::Relaxed) { peak } else { 0 }
}

/// Children from before this program began, such as the `tee` in `judge > >(tee log)`.
static INHERITED: OnceLock<Vec<u32>> = OnceLock::new();

/// Makes this process the parent of every orphan that a program leaves.
pub(super) fn adopt_orphans() -> std::io::Result<()> {
    INHERITED.get_or_init(|| children().collect());
    Ok(process::set_child_subreaper(Some(process::getpid()))?)
}

fn children() -> impl Iterator<Item = u32> {
    processes().filter(|it| it.parent == std::process::id()).map(|it| it.id)
}

pub(super) fn end_adopted_children() {
    // `wait` fails once there is no child at all.
    while let Ok(reaped) = process::wait(WaitOptions::NOHANG) {
        if reaped.is_some() {
            continue;
        }
        let adopted = children().filter(|id| INHERITED.get().is_some_and(|it| !it.contains(id)));
        let children = adopted.filter_map(|id| Pid::from_raw(id as i32));
        let killed: Vec<Pid> =
            children.filter(|&pid| process::kill_process(pid, Signal::KILL).is_ok()).collect();
        if killed.is_empty() {
            return;
        }
        for pid in killed {
            let _ = process::waitpid(Some(pid), WaitOptions::empty());
        }
    }
}

struct Process {
    id: u32,
    parent: u32,
    group: u32,
}

fn processes() -> impl Iterator<Item = Process> {
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(|entry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        let stat = fs::read(entry.path().join("stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        // The name before these fields may hold anything, even a parenthesis.
        let mut fields = stat.rsplit_once(") ")?.1.split(' ').skip(1);
        Some(Process {
            id,
            parent: fields.next()?.parse().ok()?,
            group: fields.next()?.parse().ok()?,
        })
    })
}

fn status_bytes(process: &str, field: &str) -> Option<u64> {
    let status = fs::read(format!("/proc/{process}/status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    let value = status.lines().find_map(|line| line.strip_prefix(field))?;
    Some(value.split_whitespace().next()?.parse::<u64>().ok()? << 10)
}
