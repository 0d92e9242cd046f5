//! Everything that differs between platforms, with a file for each.
//!
//! Each platform's module defines every name that is listed here. Linux and macOS share `unix`.

mod tools;
mod usage;

cfg_select! {
    windows => {
        mod windows;
        use self::{windows as family, windows as system};
    }
    target_os = "linux" => {
        mod linux;
        mod unix;
        use self::{linux as system, unix as family};
    }
    _ => {
        mod macos;
        mod unix;
        use self::{macos as system, unix as family};
    }
}

pub(crate) use self::family::{
    STDIN_PATH, Stopwatch, Tree, breaks_linker, crash, deepen_stack, end_strays, has_own_window,
    interrupted, is_file_held, link, names_a_stream, prepare, shell, spare_temporary_folder,
};
pub(crate) use self::system::TOOLS;
pub(crate) use self::usage::{TICK, Usage};

/// Whether opening `/dev/stdin` opens the file anew, with a position of its own.
pub(crate) const REOPENS_STDIN: bool = cfg!(target_os = "linux");
