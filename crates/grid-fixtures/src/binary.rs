//! Runs a solver's binary as a user would.

use std::ffi::OsStr;
use std::io::{self, Read, Seek, Write};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::deadline::{DEADLINE, Task, wait_until};

/// What cargo said when it built the binaries. It runs only once, since on macOS each run copies them
/// anew, under the tests that are using them.
#[cfg(feature = "json")]
static BUILD_LOG: std::sync::LazyLock<String> = std::sync::LazyLock::new(|| {
    // These targets select the same features as `make test`, so nothing is built twice.
    let words = "build --workspace --test golden --test usage --bin puppet --message-format=json";
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(words.split(' ')).current_dir(crate::files::workspace());
    Output::from(cargo.output().unwrap()).success()
});

/// The path of a binary.
#[derive(Clone, Copy, Debug)]
pub struct Binary(pub &'static str);

/// A process, which is killed if its test fails before it has ended.
pub struct Running(pub Child);

/// The result of running a binary.
#[derive(Debug, PartialEq, Eq)]
pub struct Output {
    /// Its exit status, or -1 for a signal.
    pub status: i32,
    /// Its standard output.
    pub stdout: String,
    /// Its standard error.
    pub stderr: String,
}

impl Binary {
    /// The workspace's binary called `name`, for a test in another package than its own.
    ///
    /// Cargo is not available under Wine, so there `$BIN_DIR` holds prebuilt binaries.
    #[cfg(feature = "json")]
    pub fn build(name: &str) -> Self {
        use serde_json::Value;

        if let Ok(folder) = std::env::var("BIN_DIR") {
            let file = format!("{name}{}", std::env::consts::EXE_SUFFIX);
            return Self(
                format!("{folder}/{file}").replace('/', std::path::MAIN_SEPARATOR_STR).leak(),
            );
        }
        let mut artifacts = BUILD_LOG.lines().map(|line| line.parse::<Value>().unwrap());
        let is_wanted =
            |it: &Value| it["target"]["name"] == name && it["target"]["kind"][0] == "bin";
        let path = artifacts.find(is_wanted).unwrap()["executable"].take();
        Self(path.as_str().unwrap().to_owned().leak())
    }

    /// A command with these arguments, set to English and with no forced colour. Its standard input
    /// is empty, and its output is captured.
    pub fn command(self, args: &[impl AsRef<OsStr>]) -> Command {
        let mut command = Command::new(self.0);
        command.args(args).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.env_remove("CLICOLOR_FORCE").env_remove("LC_ALL").env("LC_MESSAGES", "C");
        command
    }

    /// Starts the binary with `stdin` as its input.
    pub fn start(self, args: &[&str], stdin: impl AsRef<[u8]>) -> Running {
        let mut input = tempfile::tempfile().unwrap();
        input.write_all(stdin.as_ref()).unwrap();
        input.rewind().unwrap();
        Running::start(self.command(args).stdin(input))
    }

    /// Runs the binary to completion with `stdin` as its input.
    pub fn run(self, args: &[&str], stdin: impl AsRef<[u8]>) -> Output {
        self.start(args, stdin).finish()
    }
}

impl Running {
    /// Starts a `command` from [`Binary::command`].
    pub fn start(command: &mut Command) -> Self {
        Self(command.spawn().unwrap())
    }

    /// Waits for the process to end, and fails the test if it outlasts the deadline.
    pub fn finish(self) -> Output {
        self.finish_within(DEADLINE).unwrap()
    }

    pub(crate) fn finish_within(mut self, limit: Duration) -> Result<Output, String> {
        let (stdout, stderr) = (read(self.0.stdout.take()), read(self.0.stderr.take()));
        let (stdout, stderr) = (stdout.wait(limit)?, stderr.wait(limit)?);
        wait_until("the process ends", || self.0.try_wait().unwrap().is_some());
        Ok(Output { status: self.0.wait().unwrap().code().unwrap_or(-1), stdout, stderr })
    }
}

fn read(pipe: Option<impl Read + Send + 'static>) -> Task<String> {
    Task::start(|| pipe.map(|pipe| io::read_to_string(pipe).unwrap()).unwrap_or_default())
}

impl Drop for Running {
    fn drop(&mut self) {
        // This fails only if the process has ended.
        let _ = self.0.kill();
    }
}

impl From<std::process::Output> for Output {
    fn from(output: std::process::Output) -> Self {
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Self { status: output.status.code().unwrap_or(-1), stdout, stderr }
    }
}

impl Output {
    /// Runs a `command` from [`Binary::command`] to its end.
    pub fn of(command: &mut Command) -> Self {
        Running::start(command).finish()
    }

    /// Asserts that the run succeeded, and returns its standard output.
    pub fn success(self) -> String {
        assert_eq!(self.status, 0, "{self:#?}");
        self.stdout
    }

    /// Asserts that the run exited with status 2, and that its standard error contains `cause`.
    #[track_caller]
    pub fn assert_refused(&self, cause: &str) {
        assert!(self.status == 2 && self.stderr.contains(cause), "{self:#?}");
    }

    /// Standard output as JSON.
    #[cfg(feature = "json")]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:#?}"))
    }
}
