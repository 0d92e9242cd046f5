//! The platform layer for Windows.

pub(crate) mod shell;
mod stack;
mod tree;
mod win32;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{env, fs};

use grid_judge::Crash;
use windows_sys::Win32::Foundation as status;

pub(crate) use self::stack::deepen_stack;
pub(crate) use self::tree::Tree;
use super::tools::{InstallCommands, Tools};

pub(crate) const TOOLS: Tools = Tools {
    // `py` is first, since `python3` and often `python` may only open the Microsoft Store.
    pythons: &["py", "python", "python3"],
    has_shallow_python: true,
    // Link statically: Git and Anaconda put their own libstdc++ on the PATH, which can stop a
    // program from starting.
    c_flags: &["-static"],
    rust_flags: &[],
    install: InstallCommands {
        python: "winget install Python.Python.3.13",
        // It would otherwise go into the user's profile, whose name may break its linker.
        cpp: r"winget install BrechtSanders.WinLibs.POSIX.UCRT --location C:\winlibs",
        java: "winget install EclipseAdoptium.Temurin.21.JDK",
        rust: "winget install Rustlang.Rustup",
    },
};

/// Windows has no path for standard input. The empty path matches no file.
pub(crate) const STDIN_PATH: &str = "";

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub(crate) fn prepare() -> anyhow::Result<()> {
    win32::suppress_error_dialogs();
    Ok(ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?)
}

pub(crate) fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// Measures elapsed time. Windows has no key that suspends the judge, so nothing is subtracted.
pub(crate) struct Stopwatch(Instant);

impl Stopwatch {
    pub(crate) fn start() -> Self {
        Self(Instant::now())
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }
}

/// Does nothing, since no process can leave the job object of its [`Tree`].
pub(crate) fn end_strays() {}

/// The kind of crash that `status` stands for. A fatal exception's code becomes the exit status.
pub(crate) fn crash(status: ExitStatus) -> Crash {
    /// What Visual C++ raises for `throw`.
    const UNCAUGHT_THROW: i32 = 0xE06D_7363_u32.cast_signed();
    match status.code().unwrap_or(-1) {
        status::STATUS_ACCESS_VIOLATION => Crash::SegmentationFault,
        status::STATUS_STACK_OVERFLOW => Crash::StackOverflow,
        status::STATUS_INTEGER_DIVIDE_BY_ZERO => Crash::DivisionByZero,
        status::STATUS_ILLEGAL_INSTRUCTION | status::STATUS_BREAKPOINT => Crash::IllegalInstruction,
        // `abort` reports a buffer overrun, whatever its cause.
        status::STATUS_STACK_BUFFER_OVERRUN
        | status::STATUS_FATAL_APP_EXIT
        | status::STATUS_HEAP_CORRUPTION
        | UNCAUGHT_THROW => Crash::Abort,
        // Windows' own error codes all start with 0xC, unlike the status from `return -1`.
        code if code.cast_unsigned() >> 28 == 0xC => Crash::Exception(code.cast_unsigned()),
        code => Crash::Status(code),
    }
}

/// Another folder to build in, if the temporary folder's path, which includes the user's name, is
/// not ASCII. GCC and Java fail on a path outside the system's code page, and the tools within some
/// GCC builds disagree on which code page that is.
pub(crate) fn spare_temporary_folder() -> Option<PathBuf> {
    let is_at_risk = !env::temp_dir().as_os_str().is_ascii();
    env::var_os("ProgramData").filter(|_| is_at_risk).map(PathBuf::from)
}

/// Whether `error` may mean that an antivirus has the file open, as it does with each new one.
pub(crate) fn is_file_held(error: &io::Error) -> bool {
    let code = error.raw_os_error().map(i32::cast_unsigned);
    matches!(code, Some(status::ERROR_ACCESS_DENIED | status::ERROR_SHARING_VIOLATION))
}

/// Whether GCC's linker may fail when it is installed at `path`, as it does under a Hangul user name.
pub(crate) fn breaks_linker(path: &Path) -> bool {
    !path.as_os_str().as_encoded_bytes().iter().all(u8::is_ascii_graphic)
}

/// Creates a hard link, which works only for a file on the same drive. A symbolic link would need
/// administrator rights.
pub(crate) fn link(from: &Path, to: &Path) -> io::Result<()> {
    fs::hard_link(from, to)
}

/// A double click opens a console for this process alone. In a terminal the shell shares it.
pub(crate) fn has_own_window() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal() && win32::console_processes() == 1
}

pub(crate) fn names_a_stream(path: &Path) -> bool {
    ["con", "nul"].iter().any(|device| path.as_os_str().eq_ignore_ascii_case(device))
}

#[cfg(test)]
mod tests {
    use std::os::windows::fs::OpenOptionsExt;
    use std::os::windows::process::ExitStatusExt;

    use super::*;

    #[test]
    fn a_file_that_is_held_for_a_moment_is_waited_for() {
        let folder = tempfile::tempdir().unwrap();
        let [old, new] = ["old", "new"].map(|name| folder.path().join(name));
        let mut holder = fs::File::options().write(true).create_new(true).share_mode(0).open(&old).ok();
        let mut attempts = 0;
        let renamed = crate::files::retry_while_held(|| {
            attempts += 1;
            let result = fs::rename(&old, &new);
            holder = None;
            result
        });
        assert!(renamed.is_ok() && attempts == 2, "{renamed:?} after {attempts}");
    }

    #[test]
    fn hangul_and_spaces_break_a_linker() {
        let paths = [r"C:\Users\홍길동\g++.exe", r"C:\My Tools\g++.exe", r"C:\winlibs\g++.exe"];
        assert_eq!(paths.map(|it| breaks_linker(it.as_ref())), [true, true, false]);
    }

    #[test]
    fn an_exception_is_told_from_a_status() {
        for (code, expected) in [
            (0xC000_0005, Crash::SegmentationFault),
            (0xC000_00FD, Crash::StackOverflow),
            (0xC000_0409, Crash::Abort),
            (0xC000_0095, Crash::Exception(0xC000_0095)),
            (u32::MAX, Crash::Status(-1)),
            (3, Crash::Status(3)),
        ] {
            assert_eq!(crash(ExitStatus::from_raw(code)), expected);
        }
    }
}
