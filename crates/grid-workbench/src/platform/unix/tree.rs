//! A running program and all the processes that it starts, as a process group.

use std::fs::File;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process_group};
use wait4::Wait4;

use super::signals::Follower;
use crate::platform::system::{Relay, Watch, unless_inherited};
use crate::platform::usage::Usage;

/// A running program. Dropping this kills all its processes.
pub(crate) struct Tree {
    leader: Child,
    ended: bool,
    watch: Watch,
    _follower: Follower,
}

impl Tree {
    /// Starts a program. Its standard output ends up in `output`, if there is one.
    pub(crate) fn spawn(
        mut command: Command,
        output: Option<File>,
        time_limit: Duration,
    ) -> io::Result<Self> {
        let relay = output.map(|output| Relay::new(&mut command, output)).transpose()?;
        let leader = command.process_group(0).spawn()?;
        let group = Pid::from_child(&leader);
        let watch = Watch::new(group, relay, time_limit);
        Ok(Self { leader, ended: false, watch, _follower: Follower::new(group) })
    }

    /// The program's standard input and output, if its command made them pipes.
    pub(crate) fn take_pipes(&mut self) -> Option<(ChildStdin, ChildStdout)> {
        self.leader.stdin.take().zip(self.leader.stdout.take())
    }

    /// Waits at most one tick. If the program has ended, returns its status and its peak memory in
    /// bytes, which is 0 if too small to measure.
    pub(crate) fn wait_briefly(&mut self) -> io::Result<Option<(ExitStatus, u64)>> {
        self.watch.wait_briefly();
        let end = self.leader.try_wait4()?;
        self.ended = end.is_some();
        self.watch.pass_output_on()?;
        Ok(end.map(|end| (end.status, unless_inherited(end.rusage.maxrss))))
    }

    pub(crate) fn usage(&mut self) -> Usage {
        self.watch.usage()
    }

    /// The peak memory of the program's first process so far, in bytes.
    pub(crate) fn peak_memory(&self) -> u64 {
        self.watch.peak_memory()
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        // This fails only if the group is empty already.
        let _ = kill_process_group(Pid::from_child(&self.leader), Signal::KILL);
        if !self.ended {
            // The leader may have left its group.
            let _ = self.leader.kill();
            let _ = self.leader.wait();
        }
    }
}
