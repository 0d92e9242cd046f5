//! Talks to a harness: an interpreter or a JVM that runs the program afresh on each request.
//!
//! The harnesses are in the crate's `support` folder. Each is given the folder of the job's streams,
//! and prints `ready`. For each byte that it is then sent, it runs the program on those streams and
//! prints a line: the exit status and whether input was read, as in `0 1`, or `unfit` if the program
//! did something that could outlast the run.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use grid_judge::{Crash, End, Execution, Limits};

use crate::platform::{TICK, Tree};
use crate::process::Streams;

const LONGEST_START: Duration = Duration::from_secs(20);
/// How long an unwanted run may continue. Letting it finish is cheaper than a new harness.
const GRACE: Duration = Duration::from_millis(100);

pub(super) struct Harness {
    tree: Tree,
    requests: ChildStdin,
    replies: Receiver<String>,
}

pub(super) enum Outcome {
    Ran(Execution),
    /// The run was interrupted, or was no longer wanted.
    Abandoned,
    /// The program cannot run warm.
    Unfit,
    /// The program ended the whole process, as `System.exit` does.
    Died,
}

impl Harness {
    /// Starts a harness. `None` means that it never printed `ready`.
    pub(super) fn start(
        mut command: Command,
        streams: &Streams,
        limits: Limits,
    ) -> io::Result<Option<Self>> {
        command.arg(streams.folder.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut tree = Tree::spawn(command, None, limits.time)?;
        let (requests, output) = tree.take_pipes().ok_or(io::ErrorKind::BrokenPipe)?;
        let (sender, replies) = mpsc::sync_channel(1);
        let mut lines = BufReader::new(output).lines().map_while(Result::ok);
        thread::spawn(move || lines.try_for_each(|line| sender.send(line)));
        let is_ready = replies.recv_timeout(LONGEST_START).is_ok_and(|line| line == "ready");
        Ok(is_ready.then_some(Self { tree, requests, replies }))
    }

    /// Runs the program once. The harness can be used again only if that run ended by itself.
    pub(super) fn run(
        &mut self,
        streams: &mut Streams,
        input: &str,
        limits: Limits,
        unwanted: &dyn Fn() -> bool,
    ) -> io::Result<Outcome> {
        streams.load(input.as_bytes())?;
        if self.requests.write_all(b"\n").is_err() {
            return Ok(Outcome::Died);
        }
        let (started, mut read_input, mut failure) = (Instant::now(), false, None);
        let wait = |tree: &mut Tree| {
            let mut end = End::Finished;
            match self.replies.recv_timeout(TICK).map(|line| parse_reply(&line)) {
                Err(RecvTimeoutError::Timeout) => return Ok(None),
                Err(RecvTimeoutError::Disconnected) => failure = Some(Outcome::Died),
                Ok(None) => failure = Some(Outcome::Unfit),
                Ok(Some(reply)) => (end, read_input) = reply,
            }
            Ok(Some((end, tree.peak_memory())))
        };
        let unwanted = || unwanted() && started.elapsed() > GRACE;
        let execution = streams.supervise(&mut self.tree, limits, &unwanted, wait)?;
        // The measured memory includes the harness's own, so report none.
        let ran = |it| Outcome::Ran(Execution { read_input, memory: 0, warm: true, ..it });
        Ok(failure.or(execution.map(ran)).unwrap_or(Outcome::Abandoned))
    }
}

fn parse_reply(line: &str) -> Option<(End, bool)> {
    let (status, read_input) = line.split_once(' ')?;
    let end = match status.parse().ok()? {
        0 => End::Finished,
        status => End::Crashed(Crash::Status(status)),
    };
    Some((end, read_input == "1"))
}
