//! What Linux adds to `unix`.

mod orphans;
mod procfs;
mod watch;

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
