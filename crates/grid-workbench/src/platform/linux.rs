//! What Linux adds: waking the moment a program ends, its usage as it runs, and adopting orphans.

mod procfs;

use std::fs::File;
use std::io::{self, ErrorKind, PipeReader, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use itertools::Itertools;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{self, Pid, PidfdFlags, Resource, Rlimit, Signal, WaitOptions};

use self::procfs::{Process, peak_memory, processes};
use super::usage::{TICK, Usage};

/// Listing a group reads all of `/proc`, so while it is busy that is done on one tick in this many.
const TICKS_PER_LISTING: usize = 10;
/// The most that a pipe can hold.
const PIPE_CAPACITY: u64 = 1 << 20;

pub(super) struct Watch {
    leader: u32,
    /// Missing on old kernels and in some containers.
    pidfd: Option<OwnedFd>,
    /// The program's standard output until it is closed, and where that goes.
    relay: Option<(PipeReader, File)>,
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
        Self { leader, pidfd, relay: None, members: vec![leader], ticks: 0 }
    }

    pub(super) fn relay(&mut self, pipe: PipeReader, file: File) -> io::Result<()> {
        rustix::io::ioctl_fionbio(&pipe, true)?;
        self.relay = Some((pipe, file));
        Ok(())
    }

    /// Returns early when the program ends or prints.
    pub(super) fn wait_briefly(&self) {
        let wait = if self.pidfd.is_some() { TICK } else { TICK / 10 };
        let pipe = self.relay.iter().map(|(pipe, _)| pipe.as_fd());
        let sources = self.pidfd.iter().map(AsFd::as_fd).chain(pipe);
        let mut events =
            sources.map(|it| PollFd::from_borrowed_fd(it, PollFlags::IN)).collect_vec();
        // An interrupted wait is only a short one.
        let _ = poll(&mut events, Timespec::try_from(wait).ok().as_ref());
    }

    pub(super) fn pass_output_on(&mut self) -> io::Result<()> {
        let Some((pipe, file)) = &mut self.relay else { return Ok(()) };
        let mut bytes = Vec::new();
        let read = pipe.take(PIPE_CAPACITY).read_to_end(&mut bytes);
        file.write_all(&bytes)?;
        match read {
            Ok(count) if (count as u64) < PIPE_CAPACITY => self.relay = None,
            Err(error) if error.kind() != ErrorKind::WouldBlock => return Err(error),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn usage(&mut self) -> Usage {
        self.ticks += 1;
        let usage = self.usage_of_members();
        // An idle program may be waiting for a process that is not listed yet.
        if usage.is_busy && !self.ticks.is_multiple_of(TICKS_PER_LISTING) {
            return usage;
        }
        self.members = processes().filter(|it| it.group == self.leader).map(|it| it.id).collect();
        self.usage_of_members()
    }

    fn usage_of_members(&self) -> Usage {
        let members = self.members.iter().filter_map(|&id| Process::read(id));
        members.fold(Usage::default(), |sum, member| Usage {
            cpu: sum.cpu + member.cpu,
            is_busy: sum.is_busy || member.is_busy(),
            memory: sum.memory + member.memory,
        })
    }

    pub(super) fn peak_memory(&self) -> u64 {
        peak_memory(self.leader).unwrap_or(0)
    }
}

/// A child's `ru_maxrss` starts from its parent's peak, so up to that it says nothing.
pub(super) fn unless_inherited(peak: u64) -> u64 {
    static OWN_PEAK: AtomicU64 = AtomicU64::new(0);
    if peak > OWN_PEAK.load(Ordering::Relaxed) {
        // The kernel's counters lag a little behind each other.
        let own = peak_memory(std::process::id()).unwrap_or(0) + (1 << 20);
        OWN_PEAK.store(own, Ordering::Relaxed);
    }
    if peak > OWN_PEAK.load(Ordering::Relaxed) { peak } else { 0 }
}

/// Children from before this program began, such as the `tee` in `judge > >(tee log)`.
static INHERITED: OnceLock<Vec<u32>> = OnceLock::new();

/// Makes this process the parent of every orphan that a program leaves.
pub(super) fn adopt_orphans() -> io::Result<()> {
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
