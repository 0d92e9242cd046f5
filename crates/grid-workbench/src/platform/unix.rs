//! What Linux and macOS share.

pub(crate) mod shell;
mod signals;
mod tree;

use std::io;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;

use grid_judge::Crash;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use signal_hook::consts::{SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP};

pub(crate) use self::signals::{Stopwatch, interrupted};
pub(crate) use self::tree::Tree;
use super::system;
use super::tools::STACK_SIZE;

/// The path that refers to standard input.
pub(crate) const STDIN_PATH: &str = "/dev/stdin";

/// Sets up this process, once, to run other people's programs.
pub(crate) fn prepare() -> anyhow::Result<()> {
    signals::listen()?;
    // Set the limits here and let children inherit them, since setting them in each child would
    // need a slow fork. Failing to set them is not an error.
    for (resource, wanted) in [(Resource::Stack, STACK_SIZE.into()), (Resource::Core, 0)] {
        let maximum = getrlimit(resource).maximum;
        let current = Some(maximum.map_or(wanted, |maximum| maximum.min(wanted)));
        let _ = setrlimit(resource, Rlimit { current, maximum });
    }
    Ok(system::adopt_orphans()?)
}

/// Kills processes that left their program's group. Does nothing while any [`Tree`] is alive.
pub(crate) fn end_strays() {
    if !signals::has_followers() {
        system::end_adopted_children();
    }
}

/// Gives a newly built program a large stack. On Unix, `setrlimit` or the linker already has.
#[expect(clippy::unnecessary_wraps, reason = "it can fail on Windows")]
pub(crate) fn deepen_stack(_program: &Path) -> io::Result<()> {
    Ok(())
}

/// The kind of crash that an unsuccessful exit `status` stands for.
pub(crate) fn crash(status: ExitStatus) -> Crash {
    match status.signal() {
        Some(SIGILL | SIGTRAP) => Crash::IllegalInstruction,
        Some(SIGABRT) => Crash::Abort,
        Some(SIGFPE) => Crash::DivisionByZero,
        // On macOS, a bad access often raises SIGBUS.
        Some(SIGSEGV | SIGBUS) => Crash::SegmentationFault,
        Some(signal) => Crash::Signal(signal),
        None => Crash::Status(status.code().unwrap_or(-1)),
    }
}

/// Where to build if compilers cannot work in the temporary folder. On Unix they always can.
pub(crate) fn spare_temporary_folder() -> Option<PathBuf> {
    None
}

/// Whether `error` may mean that an antivirus has the file open. That blocks nothing on Unix.
pub(crate) fn is_file_held(_error: &io::Error) -> bool {
    false
}

/// Whether GCC's linker fails when it is installed at `path`. On Unix it works anywhere.
pub(crate) fn breaks_linker(_path: &Path) -> bool {
    false
}

/// Creates `to` as a link to the file or folder `from`.
pub(crate) fn link(from: &Path, to: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(from, to)
}

/// Whether the terminal's window closes when this process ends. Here it stays open.
pub(crate) fn has_own_window() -> bool {
    false
}

/// Whether `path` refers to a stream that is already open, such as `/dev/stdout`.
pub(crate) fn names_a_stream(path: &Path) -> bool {
    ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"].iter().any(|it| path.starts_with(it))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn either_signal_for_a_bad_access_is_a_segmentation_fault() {
        for signal in [SIGSEGV, SIGBUS] {
            assert_eq!(crash(ExitStatus::from_raw(signal)), Crash::SegmentationFault);
        }
    }
}
