//! Everything that differs between platforms. Linux is what is tested.

mod buffer;
#[cfg(target_os = "linux")]
mod linux;
mod signals;

use std::io;
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::Duration;

use grid_core::{Message, message};
use grid_judge::Crash;
use process_wrap::std::{ChildWrapper, CommandWrap};
use wait4::Wait4;

pub(crate) use self::buffer::{huge_buffer, stdin_size};
pub(crate) use self::signals::{Stopwatch, interrupted};

/// Standard input by name, where it has one.
pub(crate) const STDIN_PATH: &str = "/dev/stdin";
/// Whether a command's words can be split as a POSIX shell would, and run without a shell.
pub(crate) const HAS_POSIX_WORDS: bool = !cfg!(windows);

/// Sets up this process, once, to run other people's programs.
pub(crate) fn prepare() -> anyhow::Result<()> {
    signals::listen()?;
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        // Judges allow deep recursion. Children inherit these limits, which spares each run the
        // slow fork that setting them in the child would need. They are only a courtesy.
        for (resource, wanted) in [(Resource::Stack, 256 << 20), (Resource::Core, 0)] {
            let maximum = getrlimit(resource).maximum;
            let current = Some(maximum.map_or(wanted, |maximum| maximum.min(wanted)));
            let _ = setrlimit(resource, Rlimit { current, maximum });
        }
    }
    #[cfg(target_os = "linux")]
    linux::adopt_orphans()?;
    Ok(())
}

/// The words that make the system's shell run `script`.
pub(crate) fn shell(script: &str) -> [&str; 3] {
    if cfg!(windows) { ["cmd", "/C", script] } else { ["sh", "-c", script] }
}

/// What ends typed input.
pub(crate) fn end_of_input_keys() -> Message {
    if cfg!(windows) { message!("keys-windows") } else { message!("keys-unix") }
}

/// Whether `path` stands for a stream that is open already.
pub(crate) fn names_a_stream(path: &Path) -> bool {
    ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"].iter().any(|it| path.starts_with(it))
}

/// How a process that did not succeed ended.
pub(crate) fn crash(status: ExitStatus) -> Crash {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return match signal {
            4 | 5 => Crash::IllegalInstruction,
            6 => Crash::Abort,
            8 => Crash::DivisionByZero,
            11 => Crash::SegmentationFault,
            _ => Crash::Signal(signal),
        };
    }
    Crash::Status(status.code().unwrap_or(-1))
}

/// A running program and all that it starts. Dropping it ends them all.
pub(crate) struct Tree {
    child: Box<dyn ChildWrapper>,
    ended: bool,
    _follower: signals::Follower,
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
            _follower: signals::Follower::new(child.id()),
            child,
            ended: false,
        })
    }

    /// Waits a few milliseconds at most. Once the program has ended, gives its status and its peak
    /// memory in bytes, which is 0 if that is too little to measure.
    pub(crate) fn wait_briefly(&mut self) -> io::Result<Option<(ExitStatus, u64)>> {
        #[cfg(target_os = "linux")]
        self.watch.wait_briefly();
        #[cfg(not(target_os = "linux"))]
        std::thread::sleep(Duration::from_millis(1));
        // SAFETY: the wrappers' own `wait` is never called once this has reaped the child.
        #[expect(unsafe_code, reason = "only the bare child can report its resource usage")]
        let child = unsafe { self.child.try_inner_child_mut() };
        let Some(end) = child.ok_or(io::ErrorKind::Unsupported)?.try_wait4()? else {
            return Ok(None);
        };
        self.ended = true;
        let peak = end.rusage.maxrss;
        #[cfg(target_os = "linux")]
        let peak = linux::unless_inherited(peak);
        Ok(Some((end.status, peak)))
    }

    /// The memory in use now, in bytes, where the platform tells.
    pub(crate) fn memory(&mut self) -> u64 {
        #[cfg(target_os = "linux")]
        return self.watch.memory();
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

/// Ends what programs detached from their group. No [`Tree`] may be alive.
pub(crate) fn end_strays() {
    #[cfg(target_os = "linux")]
    linux::end_adopted_children();
}
