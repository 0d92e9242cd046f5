//! Reads a process's state and resource usage from `/proc`.

use std::fs;
use std::path::Path;
use std::time::Duration;

use itertools::Itertools;
use rustix::param::{clock_ticks_per_second, page_size};

pub(super) struct Process {
    pub id: u32,
    pub parent: u32,
    pub group: u32,
    /// CPU time, including that of the children that the process has waited for.
    pub cpu: Duration,
    /// Resident bytes.
    pub memory: u64,
}

impl Process {
    pub(super) fn read(id: u32) -> Option<Self> {
        let stat = stat(Path::new(&format!("/proc/{id}")))?;
        let fields = stat.split(' ').collect_vec();
        // Fields are numbered as in proc_pid_stat(5). `fields` starts at field 3, the state.
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let ticks: u64 = (14..=17).map(field).sum::<Option<_>>()?;
        Some(Self {
            id,
            parent: field(4)? as u32,
            group: field(5)? as u32,
            cpu: Duration::from_millis(1000 * ticks / clock_ticks_per_second()),
            memory: field(24)? * page_size() as u64,
        })
    }

    /// Whether any of its threads is runnable, or waits for the disk.
    pub(super) fn is_busy(&self) -> bool {
        let threads = fs::read_dir(format!("/proc/{}/task", self.id)).into_iter().flatten();
        threads.flatten().filter_map(|it| stat(&it.path())).any(|it| it.starts_with(['R', 'D']))
    }
}

pub(super) fn processes() -> impl Iterator<Item = Process> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(|entry| Process::read(entry.file_name().to_str()?.parse().ok()?))
}

/// The peak resident memory of process `id`, in bytes.
pub(super) fn peak_memory(id: u32) -> Option<u64> {
    let status = fs::read(format!("/proc/{id}/status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    let value = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(value.split_whitespace().next()?.parse::<u64>().ok()? << 10)
}

/// Whether this process was told to ignore `signal`, as `nohup` does.
pub(crate) fn is_ignored(signal: i32) -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let mask = mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
    mask.is_some_and(|mask| mask >> (signal - 1) & 1 == 1)
}

/// Reads a `stat` file from the state field on. The process name before that may contain `)`.
fn stat(folder: &Path) -> Option<String> {
    let stat = fs::read(folder.join("stat")).ok()?;
    Some(String::from_utf8_lossy(&stat).rsplit_once(") ")?.1.into())
}

#[cfg(test)]
mod tests {
    use grid_testkit::deadline::wait_until;
    use grid_testkit::{Binary, Running};

    use super::*;

    #[test]
    fn a_process_that_wants_a_core_is_busy_and_one_that_sleeps_is_not() {
        for (script, is_busy) in [("while :; do :; done", true), ("exec sleep 600", false)] {
            let running = Running::start(&mut Binary("sh").command(&["-c", script]));
            wait_until(script, || {
                let process = Process::read(running.0.id()).unwrap();
                process.is_busy() == is_busy && (!is_busy || process.cpu > Duration::ZERO)
            });
        }
    }
}
