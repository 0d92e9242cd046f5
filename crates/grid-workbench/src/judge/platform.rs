//! Everything about processes that differs between platforms. Linux is what is tested.

use std::io;
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap};
use wait4::Wait4;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Whether Ctrl-C, or a request to terminate, has arrived.
pub(super) fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// Sets up this process, once, to run other people's programs.
pub(super) fn prepare() -> anyhow::Result<()> {
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?;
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
pub(super) fn shell(script: &str) -> [&str; 3] {
    if cfg!(windows) { ["cmd", "/C", script] } else { ["sh", "-c", script] }
}

/// How a process ended, for a learner.
pub(super) fn describe(status: ExitStatus) -> String {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        let cause = match signal {
            4 | 5 => "an illegal instruction: perhaps a function that ends without `return`",
            6 => "an abort: a failed assertion, an uncaught exception or a damaged heap",
            8 => "a division by zero",
            11 => "a segmentation fault: an index out of range, or recursion too deep",
            _ => return format!("was ended by signal {signal}"),
        };
        return format!("crashed with {cause}");
    }
    format!("exited with status {}", status.code().unwrap_or(-1))
}

/// A running program and all that it starts. Dropping it ends them all.
pub(super) struct Tree {
    child: Box<dyn ChildWrapper>,
    ended: bool,
    #[cfg(target_os = "linux")]
    watch: linux::Watch,
}

impl Tree {
    pub(super) fn spawn(command: Command, time_limit: Duration) -> io::Result<Self> {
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
            child,
            ended: false,
        })
    }

    /// Waits a few milliseconds at most. Once the program has ended, gives its status and its peak
    /// memory in bytes, which is 0 if that is too little to measure.
    pub(super) fn wait_briefly(&mut self) -> io::Result<Option<(ExitStatus, u64)>> {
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
    pub(super) fn memory(&mut self) -> u64 {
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
pub(super) fn end_strays() {
    #[cfg(target_os = "linux")]
    linux::end_adopted_children();
}

#[cfg(target_os = "linux")]
mod linux;
