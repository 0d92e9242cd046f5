//! A running program and all that it starts.

use std::fs::File;
use std::io;
use std::process::{ChildStdin, ChildStdout, Command, ExitStatus};
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap};
use wait4::Wait4;

#[cfg(target_os = "linux")]
use super::linux;
use super::signals::Follower;
use super::usage::Usage;

/// Dropping it ends every process of the program.
pub(crate) struct Tree {
    child: Box<dyn ChildWrapper>,
    ended: bool,
    _follower: Follower,
    #[cfg(target_os = "linux")]
    watch: linux::Watch,
}

impl Tree {
    pub(crate) fn spawn(command: Command, time_limit: Duration) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let child = command.spawn()?;
        #[cfg(not(target_os = "linux"))]
        let _ = time_limit;
        Ok(Self {
            #[cfg(target_os = "linux")]
            watch: linux::Watch::new(child.id(), time_limit),
            _follower: Follower::new(child.id()),
            child,
            ended: false,
        })
    }

    /// Starts a program whose standard output ends up in `output`.
    pub(crate) fn spawn_into(
        output: File,
        mut command: Command,
        time_limit: Duration,
    ) -> io::Result<Self> {
        // On Linux, opening /dev/stdout anew would empty a file, so a pipe goes in between.
        #[cfg(target_os = "linux")]
        {
            let (reader, writer) = io::pipe()?;
            command.stdout(writer);
            let mut tree = Self::spawn(command, time_limit)?;
            tree.watch.relay(reader, output)?;
            Ok(tree)
        }
        #[cfg(not(target_os = "linux"))]
        {
            command.stdout(output);
            Self::spawn(command, time_limit)
        }
    }

    /// The program's standard input and output, if its command made them pipes.
    pub(crate) fn take_pipes(&mut self) -> Option<(ChildStdin, ChildStdout)> {
        self.child.stdin().take().zip(self.child.stdout().take())
    }

    /// Waits a tick at most. Once the program has ended, gives its status and its peak memory in
    /// bytes, which is 0 if that is too little to measure.
    pub(crate) fn wait_briefly(&mut self) -> io::Result<Option<(ExitStatus, u64)>> {
        #[cfg(target_os = "linux")]
        self.watch.wait_briefly();
        #[cfg(not(target_os = "linux"))]
        std::thread::sleep(Duration::from_millis(1));
        // SAFETY: the wrappers' own `wait` is never called once this has reaped the child.
        #[expect(unsafe_code, reason = "only the bare child can report its resource usage")]
        let child = unsafe { self.child.try_inner_child_mut() };
        let end = child.ok_or(io::ErrorKind::Unsupported)?.try_wait4()?;
        self.ended = end.is_some();
        #[cfg(target_os = "linux")]
        self.watch.pass_output_on()?;
        let Some(end) = end else { return Ok(None) };
        let peak = end.rusage.maxrss;
        #[cfg(target_os = "linux")]
        let peak = linux::unless_inherited(peak);
        Ok(Some((end.status, peak)))
    }

    /// What it uses, where the platform tells. Elsewhere it seems idle, so the clock counts.
    pub(crate) fn usage(&mut self) -> Usage {
        #[cfg(target_os = "linux")]
        return self.watch.usage();
        #[cfg(not(target_os = "linux"))]
        Usage::default()
    }

    /// The most memory that its first process has had so far, in bytes, where the platform tells.
    pub(crate) fn peak_memory(&self) -> u64 {
        #[cfg(target_os = "linux")]
        return self.watch.peak_memory();
        #[cfg(not(target_os = "linux"))]
        0
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        // This fails only if the group is empty already.
        let _ = self.child.start_kill();
        if !self.ended {
            let _ = self.child.wait();
        }
    }
}
