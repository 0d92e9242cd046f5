//! A running program and all the processes that it starts, as a job object.

use std::any::Any;
use std::fs::File;
use std::os::windows::io::AsHandle;
use std::process::{ChildStdin, ChildStdout, Command, ExitStatus};
use std::time::Duration;
use std::{io, thread};

use process_wrap::std::{CommandWrap, CreationFlags, JobObject, JobObjectChild, KillOnDrop};
use process_wrap::std::ChildWrapper;
use windows_sys::Win32::System::Threading::CREATE_NEW_PROCESS_GROUP;

use super::win32;
use crate::platform::usage::{TICK, Usage};

/// A running program. All its processes are killed when this is dropped or the judge exits.
pub(crate) struct Tree(Box<JobObjectChild>);

impl Tree {
    pub(crate) fn spawn(
        mut command: Command,
        output: Option<File>,
        _time_limit: Duration,
    ) -> io::Result<Self> {
        if let Some(output) = output {
            command.stdout(output);
        }
        let mut command = CommandWrap::from(command);
        // Ctrl-C does not reach a new process group, so it cannot be mistaken for a crash.
        command.wrap(CreationFlags(CREATE_NEW_PROCESS_GROUP)).wrap(KillOnDrop).wrap(JobObject);
        let outermost: Box<dyn Any> = command.spawn()?;
        outermost.downcast().map(Self).map_err(|_| io::ErrorKind::Unsupported.into())
    }

    pub(crate) fn take_pipes(&mut self) -> Option<(ChildStdin, ChildStdout)> {
        self.0.stdin().take().zip(self.0.stdout().take())
    }

    pub(crate) fn wait_briefly(&mut self) -> io::Result<Option<(ExitStatus, u64)>> {
        thread::sleep(TICK / 10);
        // Check only the first process. The job object would also wait for its children.
        let status = self.0.inner_mut().try_wait()?;
        Ok(status.map(|status| (status, self.peak_memory())))
    }

    /// Reports only memory. Windows does not say whether a program is waiting for a core, so runs
    /// are timed by the wall clock.
    pub(crate) fn usage(&mut self) -> Usage {
        // The job's own figure would include memory that was never touched, which judges leave out.
        let members = win32::members(self.0.job_handle().as_handle());
        let resident = members.map(|it| win32::memory_counters(it.as_handle()).WorkingSetSize);
        Usage { memory: resident.sum::<usize>() as u64, ..Usage::default() }
    }

    pub(crate) fn peak_memory(&self) -> u64 {
        let first = self.0.process_handle();
        first.map_or(0, |it| win32::memory_counters(it).PeakWorkingSetSize as u64)
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        // `kill` also waits for the processes, whose folder cannot be removed while they are alive.
        let _ = self.0.kill();
    }
}
