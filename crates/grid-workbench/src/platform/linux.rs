//! What Linux adds to `unix`.

mod orphans;
mod procfs;
mod watch;

use std::ops::DerefMut;

pub(super) use self::orphans::{adopt_orphans, end_adopted_children};
pub(super) use self::procfs::is_ignored;
pub(super) use self::watch::{Relay, Watch, unless_inherited};
use super::tools::{InstallCommands, Tools};

pub(crate) const TOOLS: Tools = Tools {
    pythons: &["python3", "python"],
    has_shallow_python: false,
    c_flags: &["-lm"],
    rust_flags: &[],
    install: InstallCommands {
        python: "sudo apt install python3",
        cpp: "sudo apt install g++",
        java: "sudo apt install default-jdk",
        rust: "sudo apt install rustc",
    },
};

/// At least `len` bytes in huge pages, if there are such and `len` is worth one.
///
/// With small pages, the faults on a fresh buffer take longer than the reading that fills it.
pub(crate) fn huge_buffer(len: usize) -> Option<impl DerefMut<Target = [u8]>> {
    const HUGE_PAGE: usize = 2 << 20;
    let len = (len >= HUGE_PAGE / 2).then(|| len.next_multiple_of(HUGE_PAGE))?;
    let buffer = memmap2::MmapMut::map_anon(len).ok()?;
    buffer.advise(memmap2::Advice::HugePage).ok().map(|()| buffer)
}
