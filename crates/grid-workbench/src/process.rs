//! Runs one command within limits.
//!
//! Its three streams are unnamed files rather than pipes, so nothing can deadlock, and a program
//! that never reads its input is no trouble.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use grid_judge::{End, Execution};

use crate::platform::{self, Stopwatch, Tree};

/// How much of standard error is kept, from its end.
const STDERR_KEPT: u64 = 64 << 10;
/// Standard error has no limit, so it is emptied at this size to spare the disk.
const STDERR_SPILL: u64 = 32 << 20;

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub time: Duration,
    pub memory: u64,
    pub output: u64,
}

/// The files of one job, reused from run to run.
pub(crate) struct Streams {
    stdin: File,
    stdout: File,
    stderr: File,
}

impl Streams {
    pub(crate) fn new(folder: &Path) -> io::Result<Self> {
        let file = || tempfile::tempfile_in(folder);
        Ok(Self { stdin: file()?, stdout: file()?, stderr: file()? })
    }

    /// Runs `command` on `input`. `None` means that it was interrupted, or is `unwanted` by now.
    pub(crate) fn execute(
        &mut self,
        mut command: Command,
        input: &[u8],
        limits: Limits,
        unwanted: &dyn Fn() -> bool,
    ) -> io::Result<Option<Execution>> {
        refill(&mut self.stdin, input)?;
        refill(&mut self.stdout, b"")?;
        refill(&mut self.stderr, b"")?;
        command.stdin(self.stdin.try_clone()?);
        command.stdout(self.stdout.try_clone()?).stderr(self.stderr.try_clone()?);

        let started = Stopwatch::start();
        let mut tree = Tree::spawn(command, limits.time)?;
        let mut memory = 0;
        let (end, time) = loop {
            let exit = tree.wait_briefly()?;
            let time = started.elapsed();
            if platform::interrupted() || unwanted() {
                return Ok(None);
            }
            memory = memory.max(exit.map_or_else(|| tree.memory(), |(_, peak)| peak));
            match exit {
                _ if self.stdout.metadata()?.len() > limits.output => {
                    break (End::TooMuchOutput, time);
                }
                _ if memory > limits.memory => break (End::OutOfMemory, time),
                _ if time > limits.time => break (End::OutOfTime, time),
                Some((status, _)) if status.success() => break (End::Finished, time),
                Some((status, _)) => break (End::Crashed(platform::crash(status)), time),
                None if self.stderr.metadata()?.len() > STDERR_SPILL => {
                    refill(&mut self.stderr, b"")?;
                }
                None => {}
            }
        };
        drop(tree);

        let stderr_start = self.stderr.metadata()?.len().saturating_sub(STDERR_KEPT);
        Ok(Some(Execution {
            end,
            stdout: read(&mut self.stdout, 0, limits.output)?,
            stderr: read(&mut self.stderr, stderr_start, STDERR_KEPT)?,
            time,
            memory,
            // The program shared this file's position.
            read_input: self.stdin.stream_position()? > 0,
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
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
