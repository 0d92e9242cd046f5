//! Everything that differs between platforms. Linux is what is tested.

mod buffer;
#[cfg(target_os = "linux")]
mod linux;
mod signals;
mod tree;
mod usage;

use std::io;
use std::path::Path;
use std::process::ExitStatus;

use grid_core::{Message, message};
use grid_judge::Crash;

pub(crate) use self::buffer::{huge_buffer, stdin_size};
pub(crate) use self::signals::{Stopwatch, interrupted};
pub(crate) use self::tree::Tree;
pub(crate) use self::usage::TICK;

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

/// Makes `to` stand for the file or folder `from`, without copying it.
pub(crate) fn link(from: &Path, to: &Path) -> io::Result<()> {
    #[cfg(unix)]
    return std::os::unix::fs::symlink(from, to);
    #[cfg(not(unix))]
    std::fs::hard_link(from, to)
}

/// Ends what programs detached from their group, unless a [`Tree`] is still alive.
pub(crate) fn end_strays() {
    #[cfg(target_os = "linux")]
    if !signals::has_followers() {
        linux::end_adopted_children();
    }
}
