//! Kills the processes that a judged program detached from its process group.

use std::io;
use std::sync::OnceLock;

use rustix::process::{self, Pid, Signal, WaitOptions};

use super::procfs::processes;

/// Children that this process had at its start, such as the `tee` in `judge > >(tee log)`. They
/// must not be killed.
static INHERITED: OnceLock<Vec<u32>> = OnceLock::new();

/// Makes this process the parent of every orphan that a program leaves.
pub(crate) fn adopt_orphans() -> io::Result<()> {
    INHERITED.get_or_init(|| children().collect());
    Ok(process::set_child_subreaper(Some(process::getpid()))?)
}

fn children() -> impl Iterator<Item = u32> {
    processes().filter(|it| it.parent == std::process::id()).map(|it| it.id)
}

pub(crate) fn end_adopted_children() {
    // `wait` fails once there is no child at all.
    while let Ok(reaped) = process::wait(WaitOptions::NOHANG) {
        if reaped.is_some() {
            continue;
        }
        let adopted = children().filter(|id| INHERITED.get().is_some_and(|it| !it.contains(id)));
        let children = adopted.filter_map(|id| Pid::from_raw(id as i32));
        let killed: Vec<Pid> =
            children.filter(|&pid| process::kill_process(pid, Signal::KILL).is_ok()).collect();
        if killed.is_empty() {
            return;
        }
        for pid in killed {
            let _ = process::waitpid(Some(pid), WaitOptions::empty());
        }
    }
}
