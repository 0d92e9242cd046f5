//! What macOS adds to `unix`. Any other Unix gets this too, but its memory is not watched.
//!
//! The system does not report whether a program is waiting for a core, so runs are timed by the
//! wall clock.

#![expect(clippy::unnecessary_wraps, clippy::unused_self, reason = "these match Linux's")]

use std::fs::File;
use std::process::Command;
use std::time::Duration;
use std::{io, thread};

use rustix::process::Pid;

use super::tools::{InstallCommands, Tools};
use super::usage::{TICK, Usage};

pub(crate) const TOOLS: Tools = Tools {
    pythons: &["python3", "python"],
    has_shallow_python: IS_APPLE,
    // `setrlimit` cannot raise the stack past 64 MiB on macOS, so the linker sets `STACK_SIZE`.
    c_flags: if IS_APPLE { &["-Wl,-stack_size,0x10000000"] } else { &["-lm"] },
    rust_flags: if IS_APPLE { &["-Clink-arg=-Wl,-stack_size,0x10000000"] } else { &[] },
    install: InstallCommands {
        python: "xcode-select --install",
        cpp: "xcode-select --install",
        java: "brew install --cask temurin",
        rust: "brew install rust",
    },
};
const IS_APPLE: bool = cfg!(target_os = "macos");

/// No relay is needed here: a program writes directly to its output file.
pub(super) struct Relay;

impl Relay {
    pub(super) fn new(command: &mut Command, output: File) -> io::Result<Self> {
        command.stdout(output);
        Ok(Self)
    }
}

pub(super) struct Watch {
    group: Pid,
}

impl Watch {
    pub(super) fn new(group: Pid, _relay: Option<Relay>, _time_limit: Duration) -> Self {
        Self { group }
    }

    pub(super) fn wait_briefly(&self) {
        thread::sleep(TICK / 10);
    }

    pub(super) fn pass_output_on(&mut self) -> io::Result<()> {
        Ok(())
    }

    pub(super) fn usage(&mut self) -> Usage {
        Usage { memory: resident_memory(self.group), ..Usage::default() }
    }

    /// Returns the current memory use, since the peak is not available while a program runs.
    pub(super) fn peak_memory(&self) -> u64 {
        resident_memory(self.group)
    }
}

/// The total resident memory of a process `group`, in bytes.
#[cfg(target_os = "macos")]
#[expect(unsafe_code, reason = "the safe wrappers of libproc build only with Apple's headers")]
fn resident_memory(group: Pid) -> u64 {
    let mut members: [libc::pid_t; 64] = [0; _];
    let room = size_of_val(&members) as i32;
    // SAFETY: the call writes at most `room` bytes, and leaves the other ids at 0.
    unsafe { libc::proc_listpgrppids(group.as_raw_pid(), members.as_mut_ptr().cast(), room) };
    let resident = |member| {
        let mut task = std::mem::MaybeUninit::<libc::proc_taskinfo>::uninit();
        let (place, size) = (task.as_mut_ptr().cast(), size_of_val(&task) as i32);
        // SAFETY: the call writes at most `size` bytes, and `task` is read only if it wrote all.
        unsafe {
            let written = libc::proc_pidinfo(member, libc::PROC_PIDTASKINFO, 0, place, size);
            (written == size).then(|| task.assume_init().pti_resident_size)
        }
    };
    members.into_iter().filter(|&member| member != 0).filter_map(resident).sum()
}

#[cfg(not(target_os = "macos"))]
fn resident_memory(_group: Pid) -> u64 {
    0
}

/// Returns `peak` unchanged, since a child does not inherit its parent's peak memory here.
pub(super) fn unless_inherited(peak: u64) -> u64 {
    peak
}

/// Does nothing: orphans cannot be adopted here, so a process that leaves its group survives.
pub(super) fn adopt_orphans() -> io::Result<()> {
    Ok(())
}

pub(super) fn end_adopted_children() {}

pub(super) fn is_ignored(_signal: i32) -> bool {
    false
}
