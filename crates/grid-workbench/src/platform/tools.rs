//! The names and flags of a platform's compilers, and the commands that install them.

pub(crate) struct Tools {
    /// The names that Python may have, likeliest first.
    pub pythons: &'static [&'static str],
    /// Whether Python's main stack has a small, fixed size, so that deep recursion needs a wrapper.
    pub has_shallow_python: bool,
    /// What GCC and Clang need to link a program.
    pub c_flags: &'static [&'static str],
    pub rust_flags: &'static [&'static str],
    pub install: InstallCommands,
}

pub(crate) struct InstallCommands {
    pub python: &'static str,
    /// This installs a C compiler as well.
    pub cpp: &'static str,
    pub java: &'static str,
    pub rust: &'static str,
}

/// The stack size for judged programs, in bytes. Online judges allow deep recursion.
pub(super) const STACK_SIZE: u32 = 256 << 20;
