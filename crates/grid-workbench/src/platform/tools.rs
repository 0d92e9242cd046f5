//! What a platform calls its compilers, and how a learner gets them there.

pub(crate) struct Tools {
    /// The names that Python may have, likeliest first.
    pub pythons: &'static [&'static str],
    /// Whether the size of its stack was fixed when it was built.
    pub has_shallow_python: bool,
    /// What GCC and Clang need to link a program.
    pub c_flags: &'static [&'static str],
    pub rust_flags: &'static [&'static str],
    pub install: InstallCommands,
}

pub(crate) struct InstallCommands {
    pub python: &'static str,
    /// It brings C as well.
    pub cpp: &'static str,
    pub java: &'static str,
    pub rust: &'static str,
}

/// In bytes. Judges allow deep recursion.
pub(super) const STACK_SIZE: u32 = 256 << 20;
