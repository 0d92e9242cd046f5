//! A running program and all the processes that it starts, as a job object.

use std::fs::File;
use std::os::windows::io::{AsHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus};
use std::time::Duration;
use std::{io, thread};

use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED};

use super::win32;
use crate::platform::usage::{TICK, Usage};

/// A running program. All its processes are killed when this is dropped or the judge exits.
pub(crate) struct Tree {
    first: Child,
    job: OwnedHandle,
}

impl Tree {
    pub(crate) fn spawn(
        mut command: Command,
        output: Option<File>,
        _time_limit: Duration,
    ) -> io::Result<Self> {
        if let Some(output) = output {
            command.stdout(output);
        }
        // Ctrl-C does not reach a new process group, so it cannot be mistaken for a crash. The
        // program starts suspended, so that it cannot start another before it is in the job.
        command.creation_flags(CREATE_NEW_PROCESS_GROUP | CREATE_SUSPENDED);
        let tree = Self { job: win32::new_job()?, first: command.spawn()? };
        win32::resume_in_job(tree.first.as_handle(), tree.job.as_handle())?;
        Ok(tree)
    }

    pub(crate) fn take_pipes(&mut self) -> Option<(ChildStdin, ChildStdout)> {
        self.first.stdin.take().zip(self.first.stdout.take())
    }

    pub(crate) fn wait_briefly(&mut self) -> io::Result<Option<(ExitStatus, u64)>> {
        thread::sleep(TICK / 10);
        Ok(self.first.try_wait()?.map(|status| (status, self.peak_memory())))
    }

    /// Reports only memory. Windows does not say whether a program is waiting for a core, so runs
    /// are timed by the wall clock.
    pub(crate) fn usage(&mut self) -> Usage {
        // The job's own figure would include memory that was never touched, which judges leave out.
        let members = win32::members(self.job.as_handle());
        let resident = members.map(|it| win32::memory_counters(it.as_handle()).WorkingSetSize);
        Usage { memory: resident.sum::<usize>() as u64, ..Usage::default() }
    }

    pub(crate) fn peak_memory(&self) -> u64 {
        win32::memory_counters(self.first.as_handle()).PeakWorkingSetSize as u64
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        win32::end_job(self.job.as_handle());
        // It is not in the job if adding it failed.
        let _ = self.first.kill();
        let _ = self.first.wait();
    }
}
