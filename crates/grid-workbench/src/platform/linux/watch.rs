//! Monitors a running program: samples its resource usage, and wakes as soon as it ends.

use std::fs::File;
use std::io::{self, ErrorKind, PipeReader, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::process::Command;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use itertools::Itertools;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{self, Pid, PidfdFlags, Resource, Rlimit};

use super::procfs::{Process, peak_memory, processes};
use crate::platform::usage::{TICK, Usage};

/// Listing a process group reads all of `/proc`, so a busy one is listed once in this many ticks.
const TICKS_PER_LISTING: usize = 10;
/// The most that a pipe can hold.
const PIPE_CAPACITY: u64 = 1 << 20;

/// Copies a program's standard output from a pipe to a file. If the program wrote to the file
/// directly, reopening `/dev/stdout` would truncate it.
pub(crate) struct Relay(PipeReader, File);

impl Relay {
    pub(crate) fn new(command: &mut Command, output: File) -> io::Result<Self> {
        let (reader, writer) = io::pipe()?;
        rustix::io::ioctl_fionbio(&reader, true)?;
        command.stdout(writer);
        Ok(Self(reader, output))
    }
}

pub(crate) struct Watch {
    leader: u32,
    /// Missing on old kernels and in some containers.
    pidfd: Option<OwnedFd>,
    /// `None` if the output is not relayed, or once the program has closed it.
    relay: Option<Relay>,
    members: Vec<u32>,
    ticks: usize,
}

impl Watch {
    pub(crate) fn new(pid: Pid, relay: Option<Relay>, time_limit: Duration) -> Self {
        // This CPU limit ends a program in an endless loop even if the judge itself is killed.
        let seconds = Some(16 * (time_limit.as_secs() + 1));
        let limit = Rlimit { current: seconds, maximum: seconds };
        let _ = process::prlimit(Some(pid), Resource::Cpu, limit);
        let pidfd = process::pidfd_open(pid, PidfdFlags::empty()).ok();
        let leader = pid.as_raw_pid() as u32;
        Self { leader, pidfd, relay, members: vec![leader], ticks: 0 }
    }

    /// Waits at most one tick, and returns early when the program ends or prints.
    pub(crate) fn wait_briefly(&self) {
        let wait = if self.pidfd.is_some() { TICK } else { TICK / 10 };
        let pipe = self.relay.iter().map(|Relay(pipe, _)| pipe.as_fd());
        let sources = self.pidfd.iter().map(AsFd::as_fd).chain(pipe);
        let mut events =
            sources.map(|it| PollFd::from_borrowed_fd(it, PollFlags::IN)).collect_vec();
        // A signal only ends the wait early, so the error can be ignored.
        let _ = poll(&mut events, Timespec::try_from(wait).ok().as_ref());
    }

    pub(crate) fn pass_output_on(&mut self) -> io::Result<()> {
        let Some(Relay(pipe, file)) = &mut self.relay else { return Ok(()) };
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

    pub(crate) fn usage(&mut self) -> Usage {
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

    pub(crate) fn peak_memory(&self) -> u64 {
        peak_memory(self.leader).unwrap_or(0)
    }
}

/// Returns a child's `peak` memory, or 0 if it may be inherited. A child's `ru_maxrss` starts at
/// its parent's peak, so only a higher value is the child's own.
pub(crate) fn unless_inherited(peak: u64) -> u64 {
    static OWN_PEAK: AtomicU64 = AtomicU64::new(0);
    if peak > OWN_PEAK.load(Ordering::Relaxed) {
        // Add 1 MiB of slack, since the kernel's counters lag a little behind each other.
        let own = peak_memory(std::process::id()).unwrap_or(0) + (1 << 20);
        OWN_PEAK.store(own, Ordering::Relaxed);
    }
    if peak > OWN_PEAK.load(Ordering::Relaxed) { peak } else { 0 }
}
