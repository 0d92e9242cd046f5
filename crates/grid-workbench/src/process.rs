//! Runs one command within limits.
//!
//! The command's standard streams are backed by files, so nothing can deadlock, even if the program
//! never reads its input.

mod meter;

use std::fs::{File, FileTimes};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::Command;
use std::time::UNIX_EPOCH;

use grid_core::text::decode_lossy;
use grid_judge::{End, Execution, Limits};
use tempfile::TempDir;

use self::meter::Meter;
use crate::platform::{self, Stopwatch, Tree};

/// How many bytes are kept from the end of standard error.
const STDERR_KEPT: u64 = 64 << 10;
/// Standard error has no output limit, so its file is emptied at this size to save disk space.
const STDERR_SPILL: u64 = 32 << 20;

/// How a run ended by itself, and its peak memory in bytes.
pub(crate) type Exit = (End, u64);

/// The files of one job, reused from run to run.
pub(crate) struct Streams {
    stdin: File,
    stdout: File,
    stderr: File,
    /// The folder that holds the three files, named `stdin`, `stdout` and `stderr`.
    pub folder: TempDir,
}

impl Streams {
    pub(crate) fn new(parent: &Path) -> io::Result<Self> {
        let folder = TempDir::new_in(parent)?;
        let file = |name| File::create_new(folder.path().join(name));
        Ok(Self { stdin: file("stdin")?, stdout: file("stdout")?, stderr: file("stderr")?, folder })
    }

    /// Runs `command` on `input`. `None` means that it was interrupted, or is `unwanted` by now.
    pub(crate) fn execute(
        &mut self,
        mut command: Command,
        input: &[u8],
        limits: Limits,
        unwanted: &dyn Fn() -> bool,
    ) -> io::Result<Option<Execution>> {
        self.load(input)?;
        self.stdin.set_times(FileTimes::new().set_accessed(UNIX_EPOCH))?;
        command.stdin(self.stdin.try_clone()?).stderr(self.stderr.try_clone()?);
        let mut tree = Tree::spawn(command, Some(self.stdout.try_clone()?), limits.time)?;
        let wait = |tree: &mut Tree| {
            Ok(tree.wait_briefly()?.map(|(status, peak)| {
                if status.success() {
                    (End::Finished, peak)
                } else {
                    (End::Crashed(platform::crash(status)), peak)
                }
            }))
        };
        let execution = self.supervise(&mut tree, limits, unwanted, wait)?;
        drop(tree);
        // The program shared this file's position, so it has moved if the program read anything.
        // If it opened /dev/stdin instead, only the time of the last access has changed.
        let was_accessed =
            platform::REOPENS_STDIN && self.stdin.metadata()?.accessed()? > UNIX_EPOCH;
        let read_input = self.stdin.stream_position()? > 0 || was_accessed;
        Ok(execution.map(|execution| Execution { read_input, ..execution }))
    }

    /// Gets the files ready for a run on `input`.
    pub(crate) fn load(&mut self, input: &[u8]) -> io::Result<()> {
        refill(&mut self.stdin, input)?;
        refill(&mut self.stdout, b"")?;
        refill(&mut self.stderr, b"")
    }

    /// Enforces `limits` on the run in `tree`, until `wait_briefly` reports that the run is over.
    pub(crate) fn supervise(
        &mut self,
        tree: &mut Tree,
        limits: Limits,
        unwanted: &dyn Fn() -> bool,
        mut wait_briefly: impl FnMut(&mut Tree) -> io::Result<Option<Exit>>,
    ) -> io::Result<Option<Execution>> {
        let (clock, mut meter) = (Stopwatch::start(), Meter::new(limits.time));
        let (end, time) = loop {
            let exit = wait_briefly(tree)?;
            if platform::interrupted() || unwanted() {
                return Ok(None);
            }
            match exit {
                Some((_, peak)) => meter.memory = meter.memory.max(peak),
                None => meter.sample(clock.elapsed(), || tree.usage()),
            }
            let time = meter.time(clock.elapsed());
            match exit {
                _ if self.stdout.metadata()?.len() > limits.output => {
                    break (End::TooMuchOutput, time);
                }
                _ if meter.memory > limits.memory => break (End::OutOfMemory, time),
                _ if time > limits.time => break (End::OutOfTime, time),
                Some((end, _)) => break (end, time),
                None if self.stderr.metadata()?.len() > STDERR_SPILL => {
                    refill(&mut self.stderr, b"")?;
                }
                None => {}
            }
        };
        let stderr_start = self.stderr.metadata()?.len().saturating_sub(STDERR_KEPT);
        Ok(Some(Execution {
            end,
            stdout: read(&mut self.stdout, 0, limits.output)?,
            stderr: read(&mut self.stderr, stderr_start, STDERR_KEPT)?,
            time,
            memory: meter.memory,
            ..Execution::default()
        }))
    }
}

fn refill(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    file.rewind()?;
    file.write_all(bytes)?;
    file.set_len(bytes.len() as u64)?;
    file.rewind()
}

fn read(file: &mut File, from: u64, at_most: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(from))?;
    file.take(at_most).read_to_end(&mut bytes)?;
    Ok(printed_text(bytes))
}

/// Decodes what a program or a compiler printed. Valid UTF-8 is never reinterpreted as UTF-16,
/// since that would hide zero bytes which a real judge rejects.
pub(crate) fn printed_text(bytes: Vec<u8>) -> String {
    let text = String::from_utf8(bytes).unwrap_or_else(|error| decode_lossy(error.as_bytes()));
    text.replace("\r\n", "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_printed_line_has_its_own_encoding() {
        let output = ["\u{feff}한글\r\n".as_bytes(), b"\xc7\xd1\xb1\xdb\r\n\xff"].concat();
        assert_eq!(printed_text(output), "\u{feff}한글\n한글\n\u{fffd}");
    }
}
